import { availableParallelism } from 'node:os';
import { type ResourceLimits, Worker } from 'node:worker_threads';
import { advise, type Question } from '../lab/advise.ts';
import type { Workers } from '../lab/jobs.ts';
import type { Batch } from '../lab/simulate.ts';

export type Job = { readonly question: Question } | { readonly batch: Batch };

const MOST_THREADS: number = 8;
/** A turn's objects die at once, so a small nursery does as well as one that grows through a long run. */
const LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 6 };

/** One job on one thread. A thread that fails is gone, and takes only that job with it. */
function ask<Answer>(worker: Worker, job: Job): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.once('error', reject).once('message', (answer: Answer) => {
      // An idle thread must not keep the process alive.
      worker.off('error', reject).unref();
      resolve(answer);
    });
    worker.ref();
    worker.postMessage(job);
  });
}

/** Runs jobs in order of arrival, on threads that start when they are first needed. */
function pool(threads: number): <Answer>(job: Job) => Promise<Answer> {
  const idle: Worker[] = [];
  const queue: (() => void)[] = [];
  let free = threads;
  return async <Answer>(job: Job): Promise<Answer> => {
    if (--free < 0) await new Promise<void>((resolve) => queue.push(resolve));
    try {
      const worker =
        idle.pop() ?? new Worker(new URL('./worker.js', import.meta.url), { resourceLimits: LIMITS });
      const answer = await ask<Answer>(worker, job);
      idle.push(worker);
      return answer;
    } finally {
      free++;
      queue.shift()?.();
    }
  };
}

/** Computer players have threads apart from the lab's, so that a long run never holds up a game. */
export function threadedWorkers(threads: number = Math.min(availableParallelism(), MOST_THREADS)): Workers {
  const players = pool(threads);
  const lab = pool(threads);
  return {
    threads,
    advise: async (question) => (question.level === 'hard' ? players({ question }) : advise(question)),
    simulate: (batch) => lab({ batch }),
  };
}
