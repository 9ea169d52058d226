import { range } from '../engine/lists.ts';
import { winShares } from './report.ts';
import { runExperiment } from './run.ts';
import type { Study } from './simulate.ts';
import type { Tally } from './tally.ts';
import type { Workers } from './workers.ts';

const POINTS_PER_DECADE: number = 24;

/** Each side's share of the wins after the first so many games. */
export interface Point {
  readonly games: number;
  readonly shares: readonly number[];
}

export interface Traced {
  readonly tally: Tally;
  readonly trace: readonly Point[];
}

/** Evenly spaced on a log scale, and the last game. */
function stopsUpTo(games: number): number[] {
  const steps = range(Math.ceil(Math.log10(games) * POINTS_PER_DECADE));
  return [...new Set([...steps.map((step) => Math.round(10 ** (step / POINTS_PER_DECADE))), games])];
}

/** Plays a study, and notes the shares at fixed counts of games, which do not depend on the threads. */
export async function* runTraced({ experiment, games }: Study, workers: Workers): AsyncGenerator<Traced> {
  const stops = stopsUpTo(games);
  let trace: Point[] = [];
  for await (const tally of runExperiment(experiment, games, workers, stops)) {
    if (stops.includes(tally.games))
      trace = [...trace, { games: tally.games, shares: winShares(experiment, tally) }];
    yield { tally, trace };
  }
}
