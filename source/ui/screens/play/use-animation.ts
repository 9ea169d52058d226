import { useEffect, useMemo, useReducer } from 'react';
import { paceOf } from '../../../room/pace.ts';
import type { RoomState } from '../../../room/room.ts';
import { useScreenContext } from '../../context/screen.ts';

/** In milliseconds. */
const FRAME: number = 40;

export type Animation = RoomState['animation'];

export function useRedraw(): () => void {
  return useReducer((times: number) => times + 1, 0)[1];
}

/** The latest turn's animation, while it runs on this screen. The screen is rendered again only at its end. */
export function useAnimation(animation: Animation): Animation {
  const { host, settings } = useScreenContext();
  const { clock } = host;
  const redraw = useRedraw();
  // At a shared table, one's own settings can make it shorter, and a busy server leaves it out.
  const longest = paceOf(settings).animation;
  const shown = useMemo(
    () =>
      animation && !clock.isBusy()
        ? { ...animation, length: Math.min(animation.length, longest) }
        : undefined,
    [animation, longest, clock],
  );
  const left = shown && !clock.isBusy() ? shown.start + shown.length - clock.now() : 0;
  useEffect(() => (left > 0 ? clock.whenIdle(left, redraw) : undefined));
  return left > 0 ? shown : undefined;
}

/** How far it has got, from 0 to 1. It follows the clock, so late frames are dropped. */
export function useProgress(animation: Animation): number {
  const { clock } = useScreenContext().host;
  const redraw = useRedraw();
  const progress =
    animation && !clock.isBusy() ? Math.min(1, (clock.now() - animation.start) / animation.length) : 1;
  useEffect(() => (progress < 1 ? clock.whenIdle(FRAME, redraw) : undefined));
  return progress;
}
