import type { ReactNode } from 'react';
import { readCode } from '../../classroom/codes.ts';
import { InputError } from '../../engine/errors.ts';
import type { ClassContext } from '../host.ts';
import { Prompt } from '../widgets/dialog.tsx';

const REJOIN: string = 'rejoin code that was at the top of your screen.';

export function CodePrompt({
  inClass: { classroom, me },
  close,
}: {
  readonly inClass: ClassContext;
  readonly close: () => void;
}): ReactNode {
  const atDoor = me.place.get().waitsFor !== undefined;
  const submit = (code: string): void => {
    if (atDoor && !readCode(code).rejoin) throw new InputError("a table's own code does not open the door");
    classroom.join(me, code);
    close();
  };
  const text = atDoor ? `Type the ${REJOIN}` : `Type a table's four letters, or the longer ${REJOIN}`;
  return <Prompt title="Enter a code" text={text} submit={submit} close={close} />;
}
