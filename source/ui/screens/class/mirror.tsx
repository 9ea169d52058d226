import { type ReactNode, useEffect } from 'react';
import { Line } from '../../components/text.tsx';
import type { SharedScreen } from '../../context/host.ts';
import { useScreenContext, useSize } from '../../context/screen.ts';
import { type Bindings, useKeys } from '../../input/use-keys.ts';

/** Draws nothing and only takes keys: the picture comes from a screen that many share. */
export function Mirror({
  picture,
  bindings,
}: {
  readonly picture: SharedScreen;
  readonly bindings: Bindings;
}): ReactNode {
  const { host, active } = useScreenContext();
  const { columns, rows } = useSize();
  const mirror = host.inClass?.mirror;
  // biome-ignore lint/correctness/useExhaustiveDependencies: pictures of one name are the same
  useEffect(
    () => (active ? mirror?.(picture, { columns, rows }) : undefined),
    [mirror, picture.name, columns, rows, active, host.rejoinCode?.()],
  );
  useKeys(bindings);
  return <Line />;
}
