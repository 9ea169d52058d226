import { childSeed } from '../engine/chance.ts';
import { winShares } from './report.ts';
import { runExperiment } from './run.ts';
import type { Study } from './simulate.ts';
import { emptyTally } from './tally.ts';
import type { Workers } from './workers.ts';

export const SHORT_RUNS: number = 100;

/** For each run, each side's share of the wins. */
export type ShortRuns = readonly (readonly number[])[];

/** Plays a study over and over, with new games each time. */
export async function* repeatStudy(
  { experiment, games }: Study,
  workers: Workers,
): AsyncGenerator<ShortRuns> {
  let runs: ShortRuns = [];
  while (runs.length < SHORT_RUNS) {
    const seed = childSeed(experiment.seed, runs.length);
    let tally = emptyTally();
    // Yielding in the middle of a run lets the caller stop a long one.
    for await (tally of runExperiment({ ...experiment, seed }, games, workers)) yield runs;
    runs = [...runs, winShares(experiment, tally)];
  }
  yield runs;
}
