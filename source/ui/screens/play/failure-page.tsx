import type { ReactNode } from 'react';
import { errorLines } from '../../../agents/program.ts';
import { shorten, wrap } from '../../../presentation/fit.ts';
import type { Failure } from '../../../room/program-seats.ts';
import { Dialog, useDialogWidth } from '../../components/dialog.tsx';
import { useBodySize } from '../../components/screen.tsx';
import { Lines } from '../../components/text.tsx';

interface FailurePageProps {
  readonly failure: Failure;
  readonly close: () => void;
}

/** Why a program is out of the game, with as many of its last errors as fit. */
export function FailurePage({ failure, close }: FailurePageProps): ReactNode {
  const { headline, cause, stderr, ending } = failure;
  const { inner } = useDialogWidth();
  const rows = useBodySize().rows - 2;
  const words = [...wrap(headline, inner, 2), '', ...wrap(cause, inner, rows - 3)];
  const spare = rows - words.length - 2;
  const errors = errorLines(spare > 0 ? stderr.slice(-spare) : []).map((line) => shorten(line, inner));
  const lines = errors.length > 0 ? [...words, '', ...errors] : words;
  return (
    <Dialog
      title={ending?.winners.length === 0 ? 'Nobody wins' : 'A program failed'}
      tone="warn"
      rows={lines.length}
      bindings={[{ key: 'submit', label: 'go on', run: close }]}
      close={close}
    >
      <Lines lines={lines} />
    </Dialog>
  );
}
