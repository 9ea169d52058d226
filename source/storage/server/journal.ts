import {
  closeSync,
  constants,
  fdatasync,
  ftruncateSync,
  futimesSync,
  mkdirSync,
  openSync,
  readFileSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { causeOf } from '../../system/causes.ts';
import { WriteQueue } from '../write-queue.ts';
import { type Entry, entrySchema } from './journal-entries.ts';

/** A journal's entries, and the bytes that they take. A last line that was cut short never counted. It throws if it is damaged or newer. */
export function readJournal(path: string): { entries: Entry[]; size: number } {
  const bytes = readFileSync(path);
  const size = bytes.lastIndexOf('\n') + 1;
  const lines = bytes.toString('utf8', 0, size).split('\n').slice(0, -1);
  return { entries: lines.map((line) => entrySchema.parse(JSON.parse(line))), size };
}

/** A file that only grows. An entry is in it before `append` returns, and so before any screen shows what it says. */
export class Journal {
  readonly #path: string;
  readonly #onFailure: (cause: string) => void;
  #file?: number;
  #size: number;
  /** What could not be written yet. */
  #pending: string = '';
  #hasFailed: boolean = false;
  /** Against a power cut. Nobody waits for it. */
  readonly #syncs: WriteQueue = new WriteQueue(() =>
    promisify(fdatasync)(this.#open()).catch((error) => this.#onFailure(causeOf(error))),
  );

  constructor(path: string, size: number, onFailure: (cause: string) => void) {
    this.#path = path;
    this.#size = size;
    this.#onFailure = onFailure;
  }

  append(entry: Entry): void {
    this.#pending += `${JSON.stringify(entry)}\n`;
    if (!this.#hasFailed) this.touch();
  }

  /** Writes what is left over. The file's time says when the server last ran. */
  touch(): void {
    try {
      const file = this.#open();
      const bytes = Buffer.from(this.#pending);
      for (let done = 0; done < bytes.length; )
        done += writeSync(file, bytes, done, bytes.length - done, this.#size + done);
      this.#size += bytes.length;
      this.#pending = '';
      this.#hasFailed = false;
      if (bytes.length === 0) futimesSync(file, new Date(), new Date());
      else this.#syncs.request();
    } catch (error) {
      if (!this.#hasFailed) this.#onFailure(causeOf(error));
      this.#hasFailed = true;
    }
  }

  async close(): Promise<void> {
    this.touch();
    await this.#syncs.flush();
    if (this.#file !== undefined) closeSync(this.#file);
  }

  #open(): number {
    if (this.#file !== undefined) return this.#file;
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    this.#file = openSync(this.#path, constants.O_WRONLY | constants.O_CREAT, 0o600);
    ftruncateSync(this.#file, this.#size);
    return this.#file;
  }
}
