import type { ReactNode } from 'react';
import type { Topic } from '../../../../engine/game.ts';
import { type KeyName, shown } from '../../../../presentation/keys.ts';
import { useHost } from '../../../context/screen.ts';
import { HelpScreen, type Page } from '../../menus/help.tsx';

function topic(heading: string, keys: Partial<Record<KeyName, string>>): Topic {
  return { heading, text: Object.entries(keys).map(([name, does]) => [shown(name as KeyName), does]) };
}

const PAGE: Page = {
  title: 'Class',
  guide: [
    topic('The lesson', {
      next: 'the next step',
      step: 'any step',
      ask: 'ask a question',
      seatEveryone: 'seat everyone, or end the round',
      everyone: "put this on everyone's screen, or end that",
      pause: 'pause everyone, or carry on',
      hideOdds: 'hide all odds, or reveal them',
    }),
    topic('Tables, at Join and Play', {
      newTable: 'open a table of your own',
      submit: 'join the selected table, or watch it if it is full',
      watch: 'watch it',
      remove: 'close it',
      showTables: "put all the tables on everyone's screen",
    }),
    topic('The room', {
      switch: 'people: rename, remove, undo a claim, lock the room',
      free: 'free the places of somebody who holds several',
      large: 'how to join, on the whole screen',
      menu: 'your name, the odds lab and settings',
      quit: 'end the class',
    }),
  ],
};

export function ConsoleHelp({ close }: { readonly close: () => void }): ReactNode {
  return <HelpScreen firstPage={PAGE} close={close} quit={useHost().quit} />;
}
