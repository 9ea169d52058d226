import { parentPort } from 'node:worker_threads';
import { type FileQueue, fileQueue } from './file-queue.ts';
import type { Answer, FileJob } from './file-thread.ts';

const queue: FileQueue = fileQueue();

parentPort?.on('message', async ({ id, path, content }: FileJob) => {
  parentPort?.postMessage({ id, failure: await queue(path, content) } satisfies Answer);
});
parentPort?.postMessage('ready');
