import { type ReactNode, useState } from 'react';
import { Confirm } from '../components/dialog.tsx';
import type { Closable } from '../input/use-keys.ts';

export interface Dialogs extends Closable {
  readonly open: (dialog: ReactNode) => void;
  /** Either answer closes the question. */
  readonly confirm: (title: string, text: string, yes: () => void) => void;
}

/** A dialog that a screen shows in its own place, until it is closed. */
export function useDialog(): [shown: ReactNode, dialogs: Dialogs] {
  const [shown, open] = useState<ReactNode>();
  const close = (): void => open(undefined);
  const confirm: Dialogs['confirm'] = (title, text, yes) => {
    const agree = (): void => {
      close();
      yes();
    };
    open(<Confirm title={title} text={text} yes={agree} close={close} />);
  };
  return [shown, { open, close, confirm }];
}
