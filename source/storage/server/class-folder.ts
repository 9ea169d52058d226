import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../engine/text.ts';
import { createStore, type Stop, type Store } from '../../room/store.ts';
import { causeOf } from '../../system/causes.ts';
import { WriteQueue } from '../write-queue.ts';
import type { Failure, StorageParts } from './file-writer.ts';
import type { Entry } from './journal-entries.ts';
import type { LessonRecord } from './lesson-record.ts';
import { gameRows, peopleRows, timesAsked, voteRows } from './lesson-rows.ts';
import type { SheetOrder } from './sheet-file.ts';
import { readFolderFile } from './sheet-file.ts';

/** In milliseconds: how soon a failed write is tried again, and how soon the teacher is told again. */
export const RETRY_MS: number = 5000;
const REMIND_MS: number = 120_000;

const PARTS = ['records', 'games', 'people', 'votes'] as const;
type Part = (typeof PARTS)[number];

const CHANGED_BY: Readonly<Partial<Record<Entry['type'], readonly Part[]>>> = {
  student: ['games', 'people', 'votes'],
  presence: ['people'],
  voted: ['votes'],
  finished: ['records', 'games', 'people'],
};

/** Keeps the folder of a class's files up with its lessons. What cannot be written now is tried again. */
export class ClassFolder {
  readonly path: string;
  /** Why the files are behind, while they are. */
  readonly trouble: Store<string | undefined> = createStore<string | undefined>(undefined);
  /** The oldest first. Only the last can still change. */
  readonly #lessons: readonly LessonRecord[];
  readonly #parts: StorageParts;
  readonly #queues: ReadonlyMap<Part, WriteQueue> = new Map(
    PARTS.map((part) => [
      part,
      new WriteQueue(async () => this.#note(part, await this.#write(part).catch(causeOf))),
    ]),
  );
  readonly #failing: Set<Part> = new Set();
  /** For each lesson, how many of its games have their records, and their rows as of so many renames. */
  readonly #written: { records: number; games: number; renames: number }[];
  /** Whether it has been seen not to be a newer Milepost's. */
  #isOurs: boolean = false;
  #warnedAt: number = -Infinity;
  #stopRetrying?: Stop;

  constructor(path: string, lessons: readonly LessonRecord[], parts: StorageParts) {
    this.path = path;
    this.#lessons = lessons;
    this.#written = lessons.map(() => ({ records: 0, games: 0, renames: 0 }));
    this.#parts = parts;
    for (const part of PARTS) this.#update(part);
  }

  /** For after the last lesson's record has taken this entry. */
  follow({ type }: Entry): void {
    for (const part of CHANGED_BY[type] ?? []) this.#update(part);
  }

  /** Resolves when every write that was asked for has ended. */
  async flush(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.flush()));
  }

  /** Tries once more, and says whether everything is written. */
  async close(): Promise<boolean> {
    await this.flush();
    this.#retry();
    await this.flush();
    this.#stopRetrying?.();
    return this.#failing.size === 0;
  }

  #update(part: Part): void {
    this.#queues.get(part)?.request();
  }

  async #write(part: Part): Promise<Failure> {
    const lessons = this.#lessons;
    if (!this.#isOurs) readFolderFile(this.path);
    this.#isOurs = true;
    if (part === 'records') return this.#writeRecords();
    if (part === 'games') return this.#writeGames();
    if (part === 'votes')
      return this.#order({
        sheet: part,
        rows: lessons.flatMap(voteRows),
        asked: lessons.flatMap(timesAsked),
      });
    return this.#order({
      sheet: part,
      lessons: lessons.map((each) => ({ began: each.began, rows: peopleRows(each) })),
    });
  }

  async #writeRecords(): Promise<Failure> {
    for (const [index, { games }] of this.#lessons.entries()) {
      const written = this.#written[index];
      const fresh = games.slice(written.records);
      const failures = await Promise.all(
        fresh.map(({ id, record }) => {
          const path = join(this.path, 'games', `${id}.json`);
          return existsSync(path) ? undefined : this.#parts.write(path, record);
        }),
      );
      if (failures.some(Boolean)) return failures.find(Boolean);
      written.records += fresh.length;
    }
    return undefined;
  }

  /** Only a new name sends a lesson's earlier games again. */
  async #writeGames(): Promise<Failure> {
    const reached = this.#lessons.map(({ games, renames }) => ({ games: games.length, renames }));
    const rows = this.#lessons.flatMap((lesson, index) => {
      const { games, renames } = this.#written[index];
      return lesson.games
        .slice(renames === lesson.renames ? games : 0)
        .flatMap((game) => gameRows(lesson, game));
    });
    const failure = await this.#order({ sheet: 'games', rows });
    if (!failure)
      for (const [index, written] of this.#written.entries()) Object.assign(written, reached[index]);
    return failure;
  }

  #order(order: SheetOrder): Promise<Failure> {
    return this.#parts.write(join(this.path, `${order.sheet}.csv`), order);
  }

  #note(part: Part, failure: Failure): void {
    if (failure !== undefined) {
      this.#failing.add(part);
      this.#warn(failure);
      this.#stopRetrying ??= this.#parts.clock.after(RETRY_MS, () => this.#retry());
    } else if (this.#failing.delete(part) && this.#failing.size === 0) {
      this.#warnedAt = -Infinity;
      this.trouble.set(undefined);
      this.#parts.warn("The class's files are up to date again.");
    }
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
    for (const part of this.#failing) this.#update(part);
  }
}
