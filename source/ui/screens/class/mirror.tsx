import { type ReactNode, useEffect } from 'react';
import { Line } from '../../components/text.tsx';
import type { SharedScreen } from '../../context/host.ts';
import { useScreenContext, useSize } from '../../context/screen.ts';
import { type Bindings, useKeys } from '../../input/use-keys.ts';

interface MirrorProps extends SharedScreen {
  readonly bindings: Bindings;
  readonly otherKey?: (pressed: string) => void;
}

/** Draws nothing and only takes keys: the frame comes from a screen that many share. */
export function Mirror({ bindings, otherKey, ...shared }: MirrorProps): ReactNode {
  const { host, active } = useScreenContext();
  const { columns, rows } = useSize();
  const mirror = host.inClass?.mirror;
  // biome-ignore lint/correctness/useExhaustiveDependencies: screens of one name are the same
  useEffect(
    () => (active ? mirror?.(shared, { columns, rows }) : undefined),
    [mirror, shared.name, columns, rows, active, host.rejoinCode?.()],
  );
  useKeys(bindings, otherKey);
  return <Line />;
}
