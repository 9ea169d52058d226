import { type ReactNode, useState } from 'react';
import { ASK_AGAIN, ASK_LISTED } from '../../../classroom/roll-call.ts';
import { InputError } from '../../../engine/errors.ts';
import { cleanName } from '../../../engine/players.ts';
import { Prompt } from '../../components/dialog.tsx';
import { useClass } from '../../context/screen.ts';
import type { Closable } from '../../input/use-keys.ts';

/** Asks a student who they are on the class list. */
export function ListedNamePrompt({
  close,
  done = close,
}: Closable & { readonly done?: () => void }): ReactNode {
  const { classroom, me } = useClass();
  const [hasTried, setHasTried] = useState(false);
  const submit = (typed: string): void => {
    if (!typed) throw new InputError('type your name first');
    // From here on, the prompt's own problem says what is wrong.
    setHasTried(true);
    classroom.rename(me, cleanName(typed));
    done();
  };
  const text = me.place.get().waitsFor === 'name' && !hasTried ? ASK_AGAIN : ASK_LISTED;
  return <Prompt title="Your name" text={text} submit={submit} close={close} />;
}
