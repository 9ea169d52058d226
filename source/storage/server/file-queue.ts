import { rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { causeOf } from '../../system/causes.ts';
import { writeOwn } from '../write.ts';
import { SheetFile, type SheetOrder } from './sheet-file.ts';

/** After a write, a sheet rests this many times as long as the thread was busy, so that a large one takes no whole core. */
const REST: number = 4;
/** In milliseconds. */
const LONGEST_REST: number = 1000;

/** A file's whole text, some of its rows, or nothing, which removes it. */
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

/** Different files are written side by side. Of the texts that wait for one file, only the latest counts. A sheet takes one order at a time. */
export function fileQueue(): FileQueue {
  const latest = new Map<string, Order>();
  const sheets = new Map<string, { readonly file: SheetFile; restUntil: number }>();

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

  async function edit(path: string, order: SheetOrder): ReturnType<FileQueue> {
    const sheet = sheets.get(path) ?? { file: new SheetFile(path), restUntil: 0 };
    sheets.set(path, sheet);
    if (sheet.restUntil > performance.now()) await setTimeout(sheet.restUntil - performance.now());
    const start = performance.now();
    const done = sheet.file.carryOut(order);
    sheet.restUntil = performance.now() + Math.min(REST * (performance.now() - start), LONGEST_REST);
    return done.then(() => undefined, causeOf);
  }

  return (path, content) => (typeof content === 'object' ? edit(path, content) : write(path, content));
}
