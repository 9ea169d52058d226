import type { ReactNode } from 'react';
import { isNarrow, SMALLEST, sizeInWords, wrap } from '../../presentation/fit.ts';
import { Screen } from '../components/screen.tsx';
import { SetAside } from '../components/set-aside.tsx';
import { Lines } from '../components/text.tsx';
import { useHost, useSize } from '../context/screen.ts';

interface WideOnlyProps {
  readonly title: string;
  /** Absent where there is nothing to go back to. */
  readonly close?: () => void;
  readonly children: ReactNode;
}

/** For a screen of the teacher's or an analyst's, which has no narrow layout. */
export function WideOnly({ title, close, children }: WideOnlyProps): ReactNode {
  const size = useSize();
  const { quit } = useHost();
  const text = `Make the terminal wider: this screen needs ${sizeInWords(SMALLEST)}, and has ${sizeInWords(size)}. Everything goes on meanwhile.`;
  const notice = isNarrow(size) && (
    <Screen
      title={title}
      justify="center"
      align="center"
      bindings={[close && { key: 'close', run: close }, { key: 'quit', run: quit }]}
    >
      <Lines lines={wrap(text, size.columns - 4)} tone="warn" />
    </Screen>
  );
  return <SetAside notice={notice}>{children}</SetAside>;
}
