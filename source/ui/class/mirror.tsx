import { type ReactNode, useEffect } from 'react';
import { useScreenContext, useSize } from '../context.ts';
import type { Picture } from '../host.ts';
import { type Bindings, useKeys } from '../use-keys.ts';
import { Line } from '../widgets/text.tsx';

/** Draws nothing and only takes keys: the picture comes from a screen that many share. */
export function Mirror({
  picture,
  bindings,
}: {
  readonly picture: Picture;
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
