import type { ReactNode } from 'react';
import { readCode } from '../../../classroom/codes.ts';
import { InputError } from '../../../engine/errors.ts';
import { Prompt } from '../../components/dialog.tsx';
import type { ClassContext } from '../../context/host.ts';

const REJOIN: string = 'rejoin code that was at the top of your screen.';

export function CodePrompt({
  inClass: { classroom, me },
  close,
}: {
  readonly inClass: ClassContext;
  readonly close: () => void;
}): ReactNode {
  const isQueued = me.place.get().waitsFor !== undefined;
  const submit = (code: string): void => {
    if (isQueued && !readCode(code).rejoin) throw new InputError("a table's own code does not open the door");
    classroom.join(me, code);
    close();
  };
  const text = isQueued ? `Type the ${REJOIN}` : `Type a table's four letters, or the longer ${REJOIN}`;
  return <Prompt title="Enter a code" text={text} submit={submit} close={close} />;
}
