import type { Viewer } from '../../../engine/game.ts';
import type { Turn } from '../../../engine/match.ts';
import type { Forecast } from '../../../lab/forecast.ts';

/** The odds at one turn, for all the screens that have one viewer's knowledge. */
export interface SharedForecast {
  best?: Forecast;
  /** While some screen is working them out. It resolves when that screen stops, for whatever reason. */
  work?: Promise<unknown>;
}

const known: WeakMap<Turn, Map<Viewer, SharedForecast>> = new WeakMap();

/** Another viewer knows other cards, and so shares nothing. */
export function sharedForecast(turn: Turn, viewer: Viewer): SharedForecast {
  const byViewer = known.get(turn) ?? new Map<Viewer, SharedForecast>();
  const shared = byViewer.get(viewer) ?? {};
  known.set(turn, byViewer.set(viewer, shared));
  return shared;
}
