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
import { type Batch, counterFor } from './simulate.ts';
import { addForfeits, addResult, type Tally, tallyFor } from './tally.ts';
import type { Workers } from './workers.ts';

type Open = (file: string) => Promise<Program>;

function withForfeit(tally: Tally, { forfeit }: ContestResult, sides: number): Tally {
  if (!forfeit) return tally;
  const { message, stderr, kind } = forfeit.error;
  const one = { count: 1, late: kind === 'late' ? 1 : 0, cause: message, stderr };
  return { ...tally, forfeits: addForfeits(tally.forfeits, { [forfeit.seat % sides]: one }) };
}

function entrantsFor({ seats, bots = [] }: Batch, open: Open, workers: Workers): Promise<Entrant[]> {
  const entrantAt = async (seat: number): Promise<Entrant> => {
    const bot = bots[seat % bots.length];
    return typeof bot === 'string'
      ? levelEntrant(bot, bot, workers)
      : programEntrant(await open(bot.file), nameOfComputer(bot));
  };
  return Promise.all(range(seats).map(entrantAt));
}

async function playBatch(batch: Batch, entrants: readonly Entrant[], signal?: AbortSignal): Promise<Tally> {
  const { options, seed, bots = [], from, count } = batch;
  const game = gameNamed(batch.game);
  let tally = tallyFor(game);
  const countFigures = counterFor(game, tally.histograms);
  const observe: typeof countFigures = (change, step) => {
    signal?.throwIfAborted();
    countFigures?.(change, step);
  };
  for (let number = from; number < from + count; number++) {
    const first = number % bots.length;
    const result = await playContest({
      game,
      options,
      seed: childSeed(seed, number),
      entrants,
      first,
      observe,
    });
    addResult(tally, result);
    tally = withForfeit(tally, result, bots.length);
  }
  return tally;
}

/** Plays one batch at a time. Programs run on for as long as the next batch is waiting, and is of the same run. */
function batchQueue(open: Open, workers: Workers): Workers['simulate'] {
  const waiting: Batch[] = [];
  let last: Promise<unknown> = Promise.resolve();
  let entrants: readonly Entrant[] = [];
  const play = async (batch: Batch, signal?: AbortSignal): Promise<Tally> => {
    try {
      if (entrants.length === 0) entrants = await entrantsFor(batch, open, workers);
      return await playBatch(batch, entrants, signal);
    } finally {
      waiting.shift();
      if (signal?.aborted || waiting.at(0)?.bots !== batch.bots) {
        await Promise.all(entrants.map((entrant) => entrant.stop()));
        entrants = [];
      }
    }
  };
  return (batch, signal) => {
    waiting.push(batch);
    const tally = last.then(() => play(batch, signal));
    last = tally.catch(() => {});
    return tally;
  };
}

/** Plays batches with programs in them. No more run at once than there are threads, lest they make each other late. */
export function contestLab(open: Open, workers: Workers): Workers['simulate'] {
  const queues = range(workers.threads).map(() => batchQueue(open, workers));
  let batches = 0;
  return (batch, signal) => queues[batches++ % queues.length](batch, signal);
}
