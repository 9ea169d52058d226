import {
  type ContestResult,
  type Entrant,
  levelEntrant,
  playContest,
  programEntrant,
} from '../agents/entrant.ts';
import type { Program } from '../agents/program.ts';
import { childSeed } from '../engine/chance.ts';
import { range } from '../engine/lists.ts';
import { nameOfComputer } from '../engine/players.ts';
import { gameNamed } from '../games/index.ts';
import { type Batch, counterFor, type Workers } from './simulate.ts';
import { addForfeits, addResult, type Tally, tallyFor } from './tally.ts';

type Open = (file: string) => Promise<Program>;

function withForfeit(tally: Tally, { forfeit }: ContestResult, sides: number): Tally {
  if (!forfeit) return tally;
  const { message, stderr, kind } = forfeit.error;
  const one = { count: 1, late: kind === 'late' ? 1 : 0, cause: message, stderr };
  return { ...tally, forfeits: addForfeits(tally.forfeits, { [forfeit.seat % sides]: one }) };
}

async function playBatch(batch: Batch, open: Open, workers: Workers, signal?: AbortSignal): Promise<Tally> {
  const { seats, options, seed, bots = [], from, count } = batch;
  const game = gameNamed(batch.game);
  const entrantAt = async (seat: number): Promise<Entrant> => {
    const bot = bots[seat % bots.length];
    return typeof bot === 'string'
      ? levelEntrant(bot, workers)
      : programEntrant(await open(bot.file), nameOfComputer(bot));
  };
  const entrants = await Promise.all(range(seats).map(entrantAt));
  const moved: Record<number, boolean> = {};
  let tally: Tally = { ...tallyFor(game), moved };
  const countFigures = counterFor(game, tally.histograms);
  const observe: typeof countFigures = (change) => {
    signal?.throwIfAborted();
    countFigures?.(change);
  };
  try {
    for (let number = from; number < from + count; number++) {
      const first = number % bots.length;
      const own = childSeed(seed, number);
      const result = await playContest({ game, options, seed: own, entrants, first, observe });
      addResult(tally, result);
      for (const seat of result.moved) moved[seat % bots.length] = true;
      tally = withForfeit(tally, result, bots.length);
    }
    return tally;
  } finally {
    await Promise.all(entrants.map((entrant) => entrant.stop()));
  }
}

/** Plays batches with programs in them. No more run at once than there are threads, lest they make each other late. */
export function contestLab(open: Open, workers: Workers): Workers['simulate'] {
  const queues: Promise<unknown>[] = range(workers.threads).map(() => Promise.resolve());
  let batches = 0;
  return (batch, signal) => {
    const queue = batches++ % queues.length;
    const tally = queues[queue].then(() => playBatch(batch, open, workers, signal));
    queues[queue] = tally.catch(() => {});
    return tally;
  };
}
