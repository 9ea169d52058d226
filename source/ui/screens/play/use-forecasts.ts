import { useEffect, useMemo } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import { type Match, type Turn, traitsOf, turnsUpTo } from '../../../engine/match.ts';
import { effortFor, type Forecast, forecast } from '../../../lab/forecast.ts';
import { useHost } from '../../context/screen.ts';
import { useRedraw } from './use-animation.ts';

const MOST_POINTS: number = 48;
const ROUGH_POINTS: number = 8;
/** In milliseconds. */
const REDRAW: number = 150;

export interface Forecasts {
  readonly now?: Forecast;
  /** For turns spread evenly over the game, the present one last. One not yet worked out repeats the one before. */
  readonly past: readonly (Forecast | undefined)[];
  readonly working: boolean;
}

/** The odds at one turn, for all the screens that have one viewer's knowledge. */
interface SharedForecast {
  best?: Forecast;
  /** While some screen is working them out. It resolves when that screen stops, for whatever reason. */
  work?: Promise<unknown>;
}

const known: WeakMap<Turn, Map<Viewer, SharedForecast>> = new WeakMap();

/** Another viewer knows other cards, and so shares nothing. */
function sharedForecast(turn: Turn, viewer: Viewer): SharedForecast {
  const byViewer = known.get(turn) ?? new Map<Viewer, SharedForecast>();
  const shared = byViewer.get(viewer) ?? {};
  known.set(turn, byViewer.set(viewer, shared));
  return shared;
}

/** Every 2nd, 4th or 8th turn, so that the points already worked out stay in use as the game grows. */
function pointsUpTo(turn: Turn): Turn[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(turn.number / MOST_POINTS)));
  return turnsUpTo(turn).filter((each) => each.number % stride === 0 || each === turn);
}

/**
 * A rough present and a rough graph come first, then the present in full, then the graph's detail. With `refines`,
 * every point then gets the present's effort, so that a turn has one figure wherever it is seen from.
 */
function jobsFor(
  points: readonly Turn[],
  effort: ReturnType<typeof effortFor>,
  refines: boolean,
): [point: Turn, games: number][] {
  const now = points[points.length - 1];
  // The largest power of two in a turn's number: every 16th turn comes before every 8th.
  const rank = (point: Turn): number => (point === now ? 2 ** 32 : point.number & -point.number || 2 ** 31);
  const rough = points
    .toSorted((a, b) => rank(b) - rank(a))
    .map((point): [Turn, number] => [point, effort.past]);
  const full = rough.slice(1).map(([point]): [Turn, number] => [point, effort.now]);
  return [...rough.toSpliced(ROUGH_POINTS, 0, [now, effort.now]), ...(refines ? full : [])];
}

/** The odds now and so far, filled in as they are worked out, here or on another screen with the same viewer. */
export function useForecasts(match: Match, turn: Turn, viewer: Viewer): Forecasts {
  const { workers, clock, fail, inClass } = useHost();
  const redraw = useRedraw();
  const bestAt = (point: Turn): Forecast | undefined => sharedForecast(point, viewer).best;
  const lacks = (point: Turn, games: number): boolean => (bestAt(point)?.effort ?? 0) < games;
  const points = useMemo(() => pointsUpTo(turn), [turn]);
  const effort = effortFor(match);
  // Cheap games are finer than the graph can show from the start, and a class's threads are for everybody.
  const refines = traitsOf(match).costly && !inClass;
  const missing = jobsFor(points, effort, refines).filter(([point, games]) => lacks(point, games));

  // biome-ignore lint/correctness/useExhaustiveDependencies: the work starts again only at another turn or viewer
  useEffect(() => {
    let stopped = false;
    let drawnAt = -Infinity;
    const idle = (): Promise<void> => new Promise((resolve) => clock.whenIdle(0, resolve));
    const show = (): void => {
      if (clock.now() - drawnAt < REDRAW) return;
      drawnAt = clock.now();
      redraw();
    };
    const improve = async (point: Turn, games: number): Promise<void> => {
      for await (const better of forecast(match, point, viewer, games, workers)) {
        // A handful of games would only make the figures jump about.
        if (better.effort >= (bestAt(point)?.effort ?? effort.past))
          sharedForecast(point, viewer).best = better;
        if (stopped) return;
        show();
      }
    };
    const work = async (): Promise<void> => {
      for (const [point, games] of missing) {
        const shared = sharedForecast(point, viewer);
        while (shared.work) await shared.work.then(idle);
        if (stopped) return;
        if (lacks(point, games)) {
          const own = improve(point, games).finally(() => (shared.work = undefined));
          shared.work = Promise.allSettled([own]);
          await own;
        } else show();
        // Exact figures are worked out on this thread, which keys and other clients need too.
        if (shared.best?.games === Infinity) await idle();
        if (stopped) return;
      }
      redraw();
    };
    if (missing.length > 0) work().catch(fail);
    return () => {
      stopped = true;
    };
  }, [points, viewer]);

  const found = points.map(bestAt);
  const past = found.map((_, index) => found.slice(0, index + 1).findLast(Boolean));
  return { now: bestAt(turn), past, working: missing.length > 0 };
}
