import { useEffect, useMemo, useReducer } from 'react';
import type { Scene } from '../../room/room.ts';
import { useSurroundings } from '../context.ts';

/** In milliseconds. */
const FRAME: number = 40;

/** How far the latest turn's animation has got, from 0 to 1. It follows the clock, so late frames are dropped. */
export function useProgress(animation: Scene['animation']): number {
  const { host, settings } = useSurroundings();
  const { clock } = host;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const shown = useMemo(
    () => (animation && settings.animation && !clock.isBusy() ? animation : undefined),
    [animation, settings.animation, clock],
  );
  const progress = shown ? Math.min(1, (clock.now() - shown.start) / shown.length) : 1;
  useEffect(() => (progress < 1 ? clock.whenIdle(FRAME, tick) : undefined));
  return progress;
}
