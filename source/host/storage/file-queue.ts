import { rm } from 'node:fs/promises';
import { causeOf } from '../files.ts';
import { writeOwn } from './write.ts';

/**
 * Writes one of Milepost's own files, or with no text removes it. It never rejects: it resolves, with the
 * cause if there was a failure, once this order or a later one for the same file has been carried out.
 */
export type FileQueue = (path: string, text: string | undefined) => Promise<string | undefined>;

interface Order {
  text: string | undefined;
  started: boolean;
  readonly done: ReturnType<FileQueue>;
}

/** Different files are written side by side. Of the orders that wait for one file, only the latest counts. */
export function fileQueue(): FileQueue {
  const latest = new Map<string, Order>();

  async function carryOut(path: string, order: Order): ReturnType<FileQueue> {
    order.started = true;
    try {
      await (order.text === undefined ? rm(path, { force: true }) : writeOwn(path, order.text));
      return undefined;
    } catch (error) {
      return causeOf(error);
    } finally {
      if (latest.get(path) === order) latest.delete(path);
    }
  }

  return (path, text) => {
    const last = latest.get(path);
    if (last && !last.started) {
      last.text = text;
      return last.done;
    }
    const done = Promise.resolve(last?.done).then(() => carryOut(path, order));
    const order: Order = { text, started: false, done };
    latest.set(path, order);
    return done;
  };
}
