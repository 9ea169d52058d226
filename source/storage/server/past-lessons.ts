import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { KEPT_EMPTY } from '../../classroom/places.ts';
import type { Warn } from '../../engine/errors.ts';
import { entriesIn } from '../entries.ts';
import { Locks } from '../locks.ts';
import { truePath } from './folder-lock.ts';
import { readJournal } from './journal.ts';
import { LessonRecord } from './lesson-record.ts';

/** A lesson whose server has ended. */
export interface PastLesson {
  readonly record: LessonRecord;
  /** Of its journal, in bytes. */
  readonly size: number;
  /** When its server last ran. */
  readonly lastRan: number;
}

export function isIn({ record }: PastLesson, folder: string): boolean {
  return truePath(record.folder) === truePath(folder);
}

/** A lesson waits as long as its tables do. */
export function hasLapsed({ lastRan }: PastLesson, now: number): boolean {
  return now - lastRan > KEPT_EMPTY;
}

/** Those that a server could carry on, the likeliest first. Another folder is another class. */
export function resumable(
  lessons: readonly PastLesson[],
  { results, port }: { readonly results?: string; readonly port: number },
  now: number,
): PastLesson[] {
  const hasPort = ({ record }: PastLesson): number => Number(record.started?.port === port);
  return lessons
    .filter((lesson) => !hasLapsed(lesson, now))
    .filter((lesson) => (results === undefined ? !lesson.record.stopped?.onPurpose : isIn(lesson, results)))
    .filter(
      (lesson) =>
        !lessons.some(
          (other) => other.record.began > lesson.record.began && isIn(other, lesson.record.folder),
        ),
    )
    .sort((a, b) => hasPort(b) - hasPort(a) || b.lastRan - a.lastRan);
}

/** The folder of lessons' journals. Each is named by when it began, and has one server at a time. */
export class Journals {
  readonly #folder: string;
  readonly #locks: Locks;

  constructor(stateFolder: string) {
    this.#folder = join(stateFolder, 'lessons');
    this.#locks = new Locks(join(stateFolder, 'lesson-owners'));
  }

  pathOf(began: number): string {
    return join(this.#folder, `${began}.jsonl`);
  }

  /** Takes those that no running server has, the oldest first. */
  takePast(warn: Warn): PastLesson[] {
    const files = new Map(
      entriesIn(this.#folder, /^\d+\.jsonl$/).map((file) => [basename(file.path, '.jsonl'), file]),
    );
    const ours = this.#locks.take([...files.keys()]);
    const lessons = [...files].flatMap(([key, { path, changed }]): PastLesson[] => {
      if (!ours.has(key)) return [];
      try {
        const { entries, size } = readJournal(path);
        if (size > 0) return [{ record: new LessonRecord(entries), size, lastRan: changed }];
      } catch {
        warn(`A saved lesson cannot be opened, and is left as it is: ${path}`);
      }
      this.#locks.release(key);
      return [];
    });
    return lessons.sort((a, b) => a.record.began - b.record.began);
  }

  /** Takes or renews one. */
  take(began: number): boolean {
    return this.#locks.take([String(began)]).size > 0;
  }

  release({ began }: LessonRecord): void {
    this.#locks.release(String(began));
  }

  async remove({ began }: LessonRecord): Promise<void> {
    await rm(this.pathOf(began), { force: true }).catch(() => {});
  }
}
