import { rm } from 'node:fs/promises';
import { causeOf } from '../../causes.ts';
import { writeOwn } from '../write.ts';
import { sheetQueue } from './sheet-queue.ts';
import type { SheetOrder } from './sheets.ts';

/** A file's whole text, changes to its rows, or nothing, which removes it. */
export type Content = string | SheetOrder | undefined;

/**
 * Writes one of Milepost's own files. It never rejects: it resolves, with the
 * cause if there was a failure, once this order or a later one for the same file has been carried out.
 */
export type FileQueue = (path: string, content: Content) => Promise<string | undefined>;

interface Order {
  text: string | undefined;
  started: boolean;
  readonly done: ReturnType<FileQueue>;
}

/** Different files are written side by side. Of the texts that wait for one file, only the latest counts. */
export function fileQueue(): FileQueue {
  const latest = new Map<string, Order>();
  const sheets = new Map<string, ReturnType<typeof sheetQueue>>();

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

  function write(path: string, text: string | undefined): ReturnType<FileQueue> {
    const last = latest.get(path);
    if (last && !last.started) {
      last.text = text;
      return last.done;
    }
    const done = Promise.resolve(last?.done).then(() => carryOut(path, order));
    const order: Order = { text, started: false, done };
    latest.set(path, order);
    return done;
  }

  return (path, content) => {
    if (typeof content !== 'object') return write(path, content);
    const sheet = sheets.get(path) ?? sheetQueue(path);
    sheets.set(path, sheet);
    return sheet(content);
  };
}
