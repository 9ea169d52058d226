import { isSlow } from '../agents/levels.ts';
import { InputError } from '../engine/errors.ts';
import type { Traits } from '../engine/game.ts';
import { clamp } from '../engine/lists.ts';
import { nameOfComputer } from '../engine/players.ts';
import { gameNamed } from '../games/index.ts';
import { type Experiment, hasPrograms } from './simulate.ts';
import { addTallies, emptyTally, type Tally } from './tally.ts';
import type { Workers } from './workers.ts';

export const MOST_GAMES: number = 100_000_000;

/** A batch is at most some 50 ms of work, so that a run shows its progress and stops promptly. */
const TURNS_PER_BATCH = { cheap: 1_000_000, costly: 10_000 } as const;

/** Each batch starts its programs afresh, and they may be slow. */
const MOST_WITH_PROGRAMS: number = 25;
const MOST_LATE_GAMES: number = 6;

function traitsIn({ game, options }: Pick<Experiment, 'game' | 'options'>): Traits {
  return gameNamed(game).traits(options);
}

export function usualGames(experiment: Pick<Experiment, 'game' | 'options'>): number {
  return traitsIn(experiment).costly ? 1000 : 100_000;
}

/** Batches start small and grow, so the first figures come at once and the last ones come cheaply. */
function batchSize(experiment: Experiment, tally: Tally, from: number): number {
  const { choices, costly } = traitsIn(experiment);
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
