import { isSlow } from '../agents/levels.ts';
import { childSeed } from '../engine/chance.ts';
import { InputError } from '../engine/errors.ts';
import { clamp, range } from '../engine/lists.ts';
import { nameOfComputer } from '../engine/players.ts';
import { gameNamed } from '../games/index.ts';
import { winShares } from './report.ts';
import { type Experiment, hasPrograms, type Study, type Workers } from './simulate.ts';
import { addTallies, emptyTally, type Tally } from './tally.ts';

export const MOST_GAMES: number = 100_000_000;

/** A batch is at most some 50 ms of work, so that a run shows its progress and stops promptly. */
const TURNS_PER_BATCH = { cheap: 1_000_000, costly: 10_000 } as const;

/** Each batch starts its programs afresh, and they may be slow. */
const MOST_WITH_PROGRAMS: number = 25;
const MOST_LATE_GAMES: number = 6;

export function usualGames({ game, options }: Pick<Experiment, 'game' | 'options'>): number {
  return gameNamed(game).traits(options).costly ? 1000 : 100_000;
}

/** Batches start small and grow, so the first figures come at once and the last ones come cheaply. */
function batchSize(experiment: Experiment, tally: Tally, from: number): number {
  const { choices, costly } = gameNamed(experiment.game).traits(experiment.options);
  if (choices && experiment.bots?.some((bot) => typeof bot === 'string' && isSlow(bot))) return 1;
  // Not by the tally, which lags by the number of threads: a program may remember its earlier games.
  if (hasPrograms(experiment)) return clamp(from, 1, MOST_WITH_PROGRAMS);
  const longest = Number(Object.keys(tally.lengths).at(-1) ?? 1);
  const most = TURNS_PER_BATCH[costly ? 'costly' : 'cheap'] / longest;
  return Math.floor(clamp(tally.games, 1, Math.max(most, 1)));
}

/** A program that never answers would make a run last for hours. */
function checkAnswering({ bots = [] }: Experiment, { games, forfeits }: Tally): void {
  bots.forEach((bot, side) => {
    if (games < MOST_LATE_GAMES || forfeits?.[side]?.late !== games) return;
    throw new InputError(
      `${nameOfComputer(bot)} forfeited all of the first ${games} games: ${forfeits[side].cause}.`,
    );
  });
}

/**
 * Plays an experiment and yields the tally as it grows. Each is of the games from 0 up, with no gap.
 * Among them is the tally at each of `stops`, which are in rising order.
 */
export async function* runExperiment(
  experiment: Experiment,
  games: number,
  workers: Workers,
  stops: readonly number[] = [],
): AsyncGenerator<Tally> {
  const running: Promise<Tally>[] = [];
  let tally = emptyTally();
  let from = 0;
  while (tally.games < games) {
    checkAnswering(experiment, tally);
    // Two batches a thread, so that none stands idle between them.
    while (from < games && running.length < 2 * workers.threads) {
      const end = stops.find((stop) => stop > from) ?? games;
      const count = Math.min(batchSize(experiment, tally, from), end - from);
      const batch = workers.simulate({ ...experiment, from, count });
      // A caller that stops early never awaits the rest.
      batch.catch(() => {});
      running.push(batch);
      from += count;
    }
    tally = addTallies(tally, await (running.shift() as Promise<Tally>));
    yield tally;
  }
}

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
