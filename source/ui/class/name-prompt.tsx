import type { ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import { readPlayer } from '../../engine/players.ts';
import { shorten } from '../fit.ts';
import type { ClassContext } from '../host.ts';
import type { Entry } from '../screens/menu-screen.tsx';
import { Prompt } from '../widgets/dialog.tsx';

export function NamePrompt({
  inClass: { classroom, me },
  close,
}: {
  readonly inClass: ClassContext;
  readonly close: () => void;
}): ReactNode {
  const submit = (typed: string): void => {
    const { name, bot } = readPlayer(typed || me.name, 0);
    if (bot) throw new InputError('that name is kept for computers');
    classroom.rename(me, name);
    close();
  };
  return (
    <Prompt
      title="Your name"
      text="What shall the others call you?"
      placeholder={me.name}
      submit={submit}
      close={close}
    />
  );
}

export function nameEntry({ me }: ClassContext, run: () => void): Entry {
  return { id: 'name', label: 'Change name', about: `you are ${shorten(me.name, 30)}`, run };
}
