import { type ReactNode, useState } from 'react';
import { LOCKED } from '../../../classroom/join-queue.ts';
import { shorten, wrap } from '../../../presentation/fit.ts';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { Stack, useBanner } from '../../components/stack.tsx';
import { Lines } from '../../components/text.tsx';
import type { ClassContext } from '../../context/host.ts';
import { useHost } from '../../context/screen.ts';
import { CodePrompt, NamePrompt } from './prompts.tsx';

/** For somebody who is connected, but not yet in the class. */
export function InJoinQueue({ inClass }: { readonly inClass: ClassContext }): ReactNode {
  const { me } = inClass;
  const { quit } = useHost();
  const { columns, rows } = useBodySize();
  const [hasCode, setHasCode] = useState(false);
  const banner = useBanner('LOCKED', 'accent', { columns, rows: rows - 4 });
  if (me.place.get().waitsFor === 'name') return <NamePrompt inClass={inClass} close={() => {}} />;
  if (hasCode) return <CodePrompt inClass={inClass} close={() => setHasCode(false)} />;
  const lines = wrap(LOCKED, columns - 2);
  return (
    <Screen
      title="At the door"
      facts={[shorten(me.name, 30)]}
      message={{ text: 'With a rejoin code you need not wait.', tone: 'muted' }}
      bindings={[
        { key: 'code', label: 'enter a rejoin code', run: () => setHasCode(true) },
        { key: 'quit', run: quit },
      ]}
    >
      <Stack widestGap={3} parts={[banner, [lines.length, <Lines key="why" lines={lines} />]]} />
    </Screen>
  );
}
