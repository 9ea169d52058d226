import { useEffect, useMemo, useReducer } from 'react';
import { paceOf } from '../../../room/pace.ts';
import type { RoomState } from '../../../room/room.ts';
import { useScreenContext } from '../../context/screen.ts';

/** In milliseconds. */
const FRAME: number = 40;

/** How far the latest turn's animation has got, from 0 to 1. It follows the clock, so late frames are dropped. */
export function useProgress(animation: RoomState['animation']): number {
  const { host, settings } = useScreenContext();
  const { clock } = host;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const shown = useMemo(() => (clock.isBusy() ? undefined : animation), [animation, clock]);
  // At a shared table, one's own settings can make it shorter, and a server that gets busy ends it.
  const length = clock.isBusy() ? 0 : Math.min(shown?.length ?? 0, paceOf(settings).animation);
  const progress = shown && length > 0 ? Math.min(1, (clock.now() - shown.start) / length) : 1;
  useEffect(() => (progress < 1 ? clock.whenIdle(FRAME, tick) : undefined));
  return progress;
}
