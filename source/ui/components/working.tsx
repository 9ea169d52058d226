import Spinner from 'ink-spinner';
import type { ReactNode } from 'react';
import { useScreenContext } from '../context/screen.ts';
import { Span } from './text.tsx';

/** A spinner. It stands still when animation is off or the machine is busy, since each turn of it is a frame. */
export function Working(): ReactNode {
  const { host, settings, active } = useScreenContext();
  const turns = active && settings.animation && !host.clock.isBusy();
  return <Span tone="accent">{turns ? <Spinner type={settings.ascii ? 'line' : 'dots'} /> : '▸'} </Span>;
}
