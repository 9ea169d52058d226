import type { ReactNode } from 'react';
import { sentence } from '../../../engine/text.ts';
import { NEVER_HIDDEN, ODDS_HIDDEN } from '../../../room/access.ts';
import { Screen } from '../../components/screen.tsx';
import { Line } from '../../components/text.tsx';
import { useScreenContext, useShared } from '../../context/screen.ts';

/** A student's own lab closes while the teacher hides the odds. */
export function UnlessOddsHidden({ children }: { readonly children: ReactNode }): ReactNode {
  const { host, go } = useScreenContext();
  const { inClass } = host;
  if (!useShared(inClass?.classroom.lesson.oddsHiddenFor(inClass.me) ?? NEVER_HIDDEN)) return children;
  return (
    <Screen
      title="Odds lab"
      bindings={[
        { key: 'close', run: () => go({ to: 'menu' }) },
        { key: 'quit', run: host.quit },
      ]}
    >
      <Line> {sentence(ODDS_HIDDEN)}</Line>
    </Screen>
  );
}
