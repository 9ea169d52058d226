import type { ReactNode } from 'react';
import { type LabState, labTitle } from '../../../lab/state.ts';
import { rejoinFact, Screen, useBodySize } from '../../components/screen.tsx';
import { useHost } from '../../context/screen.ts';
import type { Bindings } from '../../input/use-keys.ts';
import { LabView, labFacts, labMessage } from './view.tsx';

/** The whole screen of somebody who follows another's lab. */
export function ShownLab({
  state,
  bindings,
}: {
  readonly state: LabState;
  readonly bindings: Bindings;
}): ReactNode {
  const code = useHost().rejoinCode?.();
  return (
    <Screen
      title={labTitle(state)}
      facts={[...labFacts(state), code && rejoinFact(code)]}
      message={labMessage(state)}
      bindings={bindings}
    >
      <LabView state={state} {...useBodySize()} />
    </Screen>
  );
}
