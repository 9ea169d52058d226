import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Warn } from '../../../engine/errors.ts';
import { printable } from '../../../engine/text.ts';
import type { Clock } from '../../../room/clock.ts';
import { createStore, type Stop, type Store } from '../../../room/store.ts';
import { readVersioned, writeVersioned } from '../versioned.ts';
import type { Content, FileQueue } from './file-queue.ts';
import { COLUMNS, type RowEdit, type SheetName } from './sheets.ts';

const VERSION: number = 1;
/** The version has a file of its own, which leaves the sheets nothing but their columns. */
const VERSION_FILE: string = 'milepost-class.json';

/** In milliseconds: how soon a failed write is tried again, and how soon the teacher is told again. */
export const RETRY_MS: number = 5000;
const REMIND_MS: number = 120_000;

export interface FolderParts {
  readonly queue: FileQueue;
  readonly clock: Clock;
  readonly warn: Warn;
}

/** Local time with its offset, in ISO 8601. */
export function isoTime(date: Date): string {
  const ahead = -date.getTimezoneOffset();
  const clock = (time: number): string => new Date(time).toISOString();
  const offset = `${ahead < 0 ? '-' : '+'}${clock(Math.abs(ahead) * 60_000).slice(11, 16)}`;
  return clock(date.getTime() + ahead * 60_000).slice(0, 19) + offset;
}

function firstFree(wanted: string, pathOf: (name: string) => string): string {
  let name = wanted;
  for (let number = 2; existsSync(pathOf(name)); number++) name = `${wanted}-${number}`;
  return name;
}

/** A new folder's path, beside the saved games. */
export function datedFolder(stateFolder: string, date: Date): string {
  const path = join(stateFolder, 'classes', isoTime(date).slice(0, 16).replace('T', '-').replace(':', ''));
  return firstFree(path, (each) => each);
}

/** The folder of a class's files. What cannot be written now is kept, and tried again. */
export class ClassFolder {
  readonly path: string;
  /** Why the files are behind, while they are. */
  readonly trouble: Store<string | undefined> = createStore<string | undefined>(undefined);
  readonly #parts: FolderParts;
  readonly #isNewer: boolean;
  readonly #writes: Set<Promise<void>> = new Set();
  /** What to order again, for each file whose latest write failed. */
  readonly #failing: Map<string, Content> = new Map();
  #warnedAt: number = -Infinity;
  #stopRetrying?: Stop;

  constructor(path: string, parts: FolderParts) {
    this.path = path;
    this.#parts = parts;
    const found = readVersioned(join(path, VERSION_FILE), VERSION, (_): _ is object => true);
    this.#isNewer = found === 'newer';
    if (this.#isNewer) this.#warn('a newer Milepost made that folder');
    if (found === 'damaged') this.#write(VERSION_FILE, writeVersioned(VERSION, {}));
    for (const sheet of Object.keys(COLUMNS) as SheetName[]) this.edit(sheet, []);
  }

  edit(sheet: SheetName, changes: readonly RowEdit[]): void {
    // The queue keeps the changes that it could not write.
    this.#write(`${sheet}.csv`, { sheet, changes }, { sheet, changes: [] });
  }

  /** It gives the record's id. A table that is restored after a crash can end a second time, and replaces nothing. */
  keepRecord(wanted: string, record: string): string {
    const nameOf = (id: string): string => join('games', `${id}.json`);
    const id = firstFree(wanted, (each) => join(this.path, nameOf(each)));
    this.#write(nameOf(id), record);
    return id;
  }

  /** Resolves when every write that was asked for has ended. */
  async flush(): Promise<void> {
    await Promise.all(this.#writes);
  }

  /** Tries once more, and says whether everything is written. */
  async close(): Promise<boolean> {
    await this.flush();
    this.#retry();
    await this.flush();
    this.#stopRetrying?.();
    return !this.#isNewer && this.#failing.size === 0;
  }

  #write(name: string, content: Content, again: Content = content): void {
    if (this.#isNewer) return;
    const write = this.#parts.queue(join(this.path, name), content).then((failure) => {
      this.#writes.delete(write);
      if (failure === undefined) return this.#noteSuccess(name);
      this.#failing.set(name, again);
      this.#warn(failure);
      this.#stopRetrying ??= this.#parts.clock.after(RETRY_MS, () => this.#retry());
    });
    this.#writes.add(write);
  }

  #noteSuccess(name: string): void {
    if (!this.#failing.delete(name) || this.#failing.size > 0) return;
    this.#warnedAt = -Infinity;
    this.trouble.set(undefined);
    this.#parts.warn("The class's files are up to date again.");
  }

  #warn(cause: string): void {
    const now = this.#parts.clock.now();
    this.trouble.set(cause);
    if (now - this.#warnedAt < REMIND_MS) return;
    this.#warnedAt = now;
    this.#parts.warn(`The class's files are not being saved: ${cause} (${printable(this.path)}).`);
  }

  #retry(): void {
    this.#stopRetrying?.();
    this.#stopRetrying = undefined;
    for (const [name, content] of this.#failing) this.#write(name, content);
  }
}
