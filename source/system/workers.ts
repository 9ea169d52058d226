import { availableParallelism } from 'node:os';
import type { ResourceLimits } from 'node:worker_threads';
import { advise, isSlow, type LevelJob } from '../agents/levels.ts';
import type { OpenChoice, Positions } from '../lab/judge.ts';
import type { Batch, Workers } from '../lab/simulate.ts';
import type { GameReport, LevelGame } from '../tournament/play.ts';
import { Thread } from './thread.ts';

export type Job =
  | { readonly levelJob: LevelJob }
  | { readonly batch: Batch }
  | { readonly positions: Positions }
  | { readonly openChoice: OpenChoice }
  | { readonly levelGame: LevelGame };

const MOST_THREADS: number = 8;
/** A turn's objects die at once, so a small nursery does as well as one that grows through a long run. */
const LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 6 };
/** In milliseconds: how long a job that nobody wants may run on. Most end sooner than a new thread could start. */
const GRACE: number = 250;

/** One job on one thread. A thread that fails or is stopped is gone, and takes only that job with it. */
async function ask<Answer>(thread: Thread<Job>, job: Job, signal?: AbortSignal): Promise<Answer> {
  let timer: NodeJS.Timeout | undefined;
  const abandon = (): void => {
    timer = setTimeout(() => thread.stop(signal?.reason), GRACE);
  };
  signal?.addEventListener('abort', abandon);
  try {
    return await thread.run(job);
  } finally {
    signal?.removeEventListener('abort', abandon);
    clearTimeout(timer);
  }
}

/** Runs jobs in order of arrival, on threads that start when they are first needed. */
function pool(
  threads: number,
  script: URL = new URL('./worker.js', import.meta.url),
): <Answer>(job: Job, signal?: AbortSignal) => Promise<Answer> {
  const idle: Thread<Job>[] = [];
  const queue: (() => void)[] = [];
  let free = threads;
  return async <Answer>(job: Job, signal?: AbortSignal): Promise<Answer> => {
    if (--free < 0) await new Promise<void>((resolve) => queue.push(resolve));
    try {
      signal?.throwIfAborted();
      const thread = idle.pop() ?? new Thread<Job>(script, LIMITS);
      const answer = await ask<Answer>(thread, job, signal);
      idle.push(thread);
      return answer;
    } finally {
      free++;
      queue.shift()?.();
    }
  };
}

/** Computer players and hints have threads apart from the lab's, so that a long run never holds up a game. */
export function threadedWorkers(
  threads: number = Math.min(availableParallelism(), MOST_THREADS),
  script?: URL,
): Workers {
  const players = pool(threads, script);
  const lab = pool(threads, script);
  return {
    threads,
    advise: async (levelJob, signal) =>
      isSlow(levelJob.level) ? players({ levelJob }, signal) : advise(levelJob),
    simulate: (batch, signal) => lab({ batch }, signal),
    judge: (positions, signal) => lab({ positions }, signal),
    rank: (openChoice, signal) => players({ openChoice }, signal),
  };
}

/** Plays whole games between levels, each on a thread. */
export function threadedGames(threads: number): (levelGame: LevelGame) => Promise<GameReport> {
  const games = pool(threads);
  return (levelGame) => games({ levelGame });
}
