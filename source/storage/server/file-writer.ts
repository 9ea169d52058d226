import { rm } from 'node:fs/promises';
import type { Warn } from '../../engine/errors.ts';
import type { Clock } from '../../room/clock.ts';
import { causeOf } from '../../system/causes.ts';
import { Thread } from '../../system/thread.ts';
import { writeOwn } from '../write.ts';
import { WriteQueue } from '../write-queue.ts';
import { SheetFile, type SheetOrder } from './sheet-file.ts';

/** After a write, a sheet pauses this many times as long as the thread was busy, so that a large one takes no whole core. */
const PAUSE_FACTOR: number = 4;
/** In milliseconds. */
const LONGEST_PAUSE: number = 1000;

/** A file's whole text, some of its rows, or nothing, which removes it. */
type Content = string | SheetOrder | undefined;

/** The cause, if a write failed. */
export type Failure = string | undefined;

/** Writes one of the server's files. It never rejects, and resolves once this content or a later one is written. */
export type FileWriter = (path: string, content: Content) => Promise<Failure>;

export interface StorageParts {
  readonly write: FileWriter;
  readonly clock: Clock;
  readonly warn: Warn;
}

/**
 * Different files are written side by side. Of the contents that wait for one file only the latest counts,
 * so a sheet must be given one order at a time.
 */
export function fileWriter(): FileWriter {
  const latest = new Map<string, Content>();
  const queues = new Map<string, WriteQueue<Failure>>();

  function newQueue(path: string): WriteQueue<Failure> {
    const sheet = new SheetFile(path);
    const write = async (content: Content): Promise<void> => {
      if (typeof content !== 'object')
        return content === undefined ? rm(path, { force: true }) : writeOwn(path, content);
      const start = performance.now();
      const done = sheet.carryOut(content);
      queue.pause(Math.min(PAUSE_FACTOR * (performance.now() - start), LONGEST_PAUSE));
      return done;
    };
    const queue = new WriteQueue(async () => {
      const content = latest.get(path);
      latest.delete(path);
      const failure = await write(content).then(() => undefined, causeOf);
      // Only a sheet has anything to remember.
      if (typeof content !== 'object' && !latest.has(path)) queues.delete(path);
      return failure;
    });
    queues.set(path, queue);
    return queue;
  }

  return (path, content) => {
    latest.set(path, content);
    return (queues.get(path) ?? newQueue(path)).request();
  };
}

/**
 * A FileWriter on a thread of its own. A write takes several turns of an event loop, and on a busy server
 * each turn of the main one draws many screens. If the thread fails, the main one takes over its writes.
 */
export function threadedFileWriter(
  warn: Warn,
  script: URL = new URL('./file-worker.js', import.meta.url),
): FileWriter {
  const thread = new Thread<Parameters<FileWriter>>(script, { maxYoungGenerationSizeMb: 2 });
  let fallback: FileWriter | undefined;
  return (path, content) =>
    thread.run<Failure>([path, content]).catch((error) => {
      if (!fallback)
        warn(`Saving may lag when the server is busy, since its thread has failed: ${causeOf(error)}.`);
      fallback ??= fileWriter();
      return fallback(path, content);
    });
}
