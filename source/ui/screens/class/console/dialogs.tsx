import { type ReactNode, useState } from 'react';
import type { Usage } from '../../../../classroom/limits.ts';
import type { Topic } from '../../../../engine/game.ts';
import { LIST_DELAY_MS } from '../../../../presentation/class/describe.ts';
import { holderOf } from '../../../../presentation/class/hidden-names.ts';
import { shorten } from '../../../../presentation/fit.ts';
import { type KeyName, shown } from '../../../../presentation/keys.ts';
import { Confirm, Picker } from '../../../components/dialog.tsx';
import { Screen, useBodySize } from '../../../components/screen.tsx';
import type { Invitation } from '../../../context/host.ts';
import { useClass, useHost, useScreenContext, useShared } from '../../../context/screen.ts';
import type { Closable } from '../../../input/use-keys.ts';
import { HelpScreen, type Page } from '../../menus/help.tsx';
import { commonEntries } from '../../menus/menu-screen.tsx';
import { useNamesHidden } from '../hidden-names.ts';
import { InvitationWithCode } from '../invitation-code.tsx';
import { NamePrompt, nameEntry } from '../prompts.tsx';
import { useRequests } from '../requests.ts';

export function TeacherMenu({ close }: Closable): ReactNode {
  const { me } = useClass();
  const { go } = useScreenContext();
  const [naming, setNaming] = useState(false);
  if (naming) return <NamePrompt close={close} />;
  const entries = [nameEntry(me, () => setNaming(true)), ...commonEntries(go)];
  return <Picker title="Menu" heading="The class carries on meanwhile" items={entries} close={close} />;
}

/** Who holds several connections or tables, and one key to free them. */
export function FreePlaces({ close }: Closable): ReactNode {
  const { classroom, me } = useClass();
  useShared(classroom, LIST_DELAY_MS);
  const [toConfirm, setToConfirm] = useState<Usage>();
  const namesHidden = useNamesHidden();
  const free = (usage: Usage): void => {
    classroom.free(me, usage);
    close();
  };
  if (toConfirm) {
    const deed = toConfirm.members.length > 0 ? 'Disconnect them all?' : 'Close all their games?';
    const who = namesHidden ? `${toConfirm.names.length} names` : shorten(toConfirm.names.join(', '), 180);
    const text = `This may be your whole class: ${who}. ${deed}`;
    return <Confirm title="Free places" text={text} yes={() => free(toConfirm)} close={close} />;
  }
  const items = classroom.usageByClient().map((usage) => ({
    id: `${usage.who} ${usage.members.length > 0}`,
    label: holderOf(usage, namesHidden),
    about: usage.what,
    run: () => (usage.names.length > 1 ? setToConfirm(usage) : free(usage)),
  }));
  const heading = 'Whose connections or abandoned games shall end?';
  return <Picker title="Free places" heading={heading} items={items} close={close} />;
}

export function HowToJoin({ invitation, close }: Closable & { readonly invitation: Invitation }): ReactNode {
  const { members } = useShared(useClass().classroom, LIST_DELAY_MS);
  const requests = useRequests();
  return (
    <Screen
      title="How to join"
      message={requests.message}
      facts={[`${members.length - 1} connected`]}
      bindings={[...requests.bindings, { key: 'close', run: close }]}
      otherKey={close}
    >
      <InvitationWithCode invitation={invitation} {...useBodySize()} />
    </Screen>
  );
}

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
      hideNames: 'hide the names on this screen, or show them',
      free: 'free the places of somebody who holds several',
      large: 'how to join, on the whole screen',
      menu: 'your name, the odds lab and settings',
      quit: 'end the class',
    }),
  ],
};

export function ConsoleHelp({ close }: Closable): ReactNode {
  return <HelpScreen firstPage={PAGE} close={close} quit={useHost().quit} />;
}
