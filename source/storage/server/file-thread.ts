import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Warn } from '../../engine/errors.ts';
import { causeOf } from '../../system/causes.ts';
import { type Content, type FileQueue, fileQueue } from './file-queue.ts';

export interface FileJob {
  readonly id: number;
  readonly path: string;
  readonly content: Content;
}

export interface Answer {
  readonly id: number;
  readonly failure: string | undefined;
}

/**
 * A FileQueue on a thread of its own. A write takes several turns of an event loop, and on a busy server
 * each turn of the main one draws many screens. If the thread fails, the main one takes over.
 */
export async function threadedFileQueue(
  warn: Warn,
  script: URL = new URL('./file-worker.js', import.meta.url),
): Promise<FileQueue> {
  const waiting = new Map<number, (failure: Answer['failure']) => void>();
  let lastId = 0;
  let standIn: FileQueue | undefined;
  const takeOver = (error: unknown): FileQueue => {
    warn(`Saving may lag when the server is busy, since its thread has failed: ${causeOf(error)}.`);
    for (const answer of waiting.values()) answer(causeOf(error));
    standIn = fileQueue();
    return standIn;
  };
  let worker: Worker;
  try {
    worker = new Worker(script, { resourceLimits: { maxYoungGenerationSizeMb: 2 } });
    await once(worker, 'message');
  } catch (error) {
    return takeOver(error);
  }
  worker.on('message', ({ id, failure }: Answer) => {
    waiting.get(id)?.(failure);
    waiting.delete(id);
    if (waiting.size === 0) worker.unref();
  });
  worker.on('error', takeOver);
  worker.unref();
  return (path, content) =>
    standIn?.(path, content) ??
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      worker.ref();
      worker.postMessage({ id: lastId, path, content } satisfies FileJob);
    });
}
