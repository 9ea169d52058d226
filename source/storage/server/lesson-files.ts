import { resolve } from 'node:path';
import type { ListRow } from '../../classroom/class-list.ts';
import type { Classroom } from '../../classroom/classroom.ts';
import { gameIdOf } from '../../classroom/finished.ts';
import type { SavedTable } from '../../classroom/saved.ts';
import type { Stop } from '../../room/store.ts';
import { RENEW_EVERY } from '../locks.ts';
import { ClassFolder } from './class-folder.ts';
import type { StorageParts } from './file-writer.ts';
import { datedFolder, FolderLock } from './folder-lock.ts';
import { Journal } from './journal.ts';
import { type Entry, JOURNAL_VERSION } from './journal-entries.ts';
import { followLesson } from './lesson-changes.ts';
import { LessonRecord } from './lesson-record.ts';
import { timeAfter } from './lesson-rows.ts';
import { hasLapsed, isIn, Journals, type PastLesson, resumable } from './past-lessons.ts';
import { savedLessonOf, tablesOfLesson } from './saved-lesson.ts';
import { TableFiles } from './table-files.ts';

export interface LessonPlan {
  /** The folder for the class's files, if not a dated one. */
  readonly results?: string;
  readonly port: number;
  /** Whether to begin one even if the last could be carried on. */
  readonly newLesson?: boolean;
  /** The class list, in place of any that the lesson has. */
  readonly roster?: readonly ListRow[];
}

interface LessonFilesParts extends StorageParts {
  /** In milliseconds since 1970. */
  readonly now: () => number;
}

/** Which files are whole. */
export interface Saved {
  readonly tables: boolean;
  readonly results: boolean;
}

/**
 * All that a server stores of one lesson. The journal is written first, and the class's files are made from it,
 * so whenever the server is killed, the next one can finish them.
 */
export class LessonFiles {
  /** The lesson that is carried on, if one is. */
  readonly resumed?: PastLesson;
  readonly #parts: LessonFilesParts;
  readonly #givenRoster: LessonPlan['roster'];
  readonly #journals: Journals;
  readonly #tables: TableFiles;
  readonly #lock: FolderLock;
  readonly #record: LessonRecord;
  readonly #journal: Journal;
  /** The other lessons whose servers have ended, and of those the ones that can no longer be carried on. */
  readonly #others: readonly PastLesson[];
  readonly #ended: readonly PastLesson[];
  #folder?: ClassFolder;
  #stopFollowing?: Stop;
  #stopRenewing?: Stop;

  /** Chooses the lesson, and takes its folder. It throws an InputError if another server has that. */
  constructor(stateFolder: string, plan: LessonPlan, parts: LessonFilesParts) {
    this.#parts = parts;
    this.#givenRoster = plan.roster;
    this.#journals = new Journals(stateFolder);
    this.#tables = new TableFiles(stateFolder, parts);
    const given = plan.results === undefined ? undefined : new FolderLock(resolve(plan.results));
    if (given && !given.take()) throw given.refusal();
    const now = parts.now();
    const past = this.#journals.takePast(parts.warn);
    const candidates = (plan.newLesson ? [] : resumable(past, plan, now)).map((lesson) => ({
      lesson,
      lock: given ?? new FolderLock(lesson.record.folder),
    }));
    const chosen = candidates.find(({ lock }) => lock.take());
    const isDeclined = ({ record }: PastLesson): boolean =>
      plan.newLesson === true && record.started?.port === plan.port;
    this.resumed = chosen?.lesson;
    this.#lock = chosen?.lock ?? given ?? datedFolder(stateFolder, now);
    this.#others = past.filter((lesson) => lesson !== this.resumed);
    this.#ended = this.#others.filter(
      (lesson) => isDeclined(lesson) || hasLapsed(lesson, now) || isIn(lesson, this.#lock.path),
    );
    let began = this.resumed?.record.began ?? Math.max(now, ...past.map(({ record }) => timeAfter(record)));
    while (!this.#journals.take(began)) began++;
    this.#record = this.resumed?.record ?? new LessonRecord([this.#beginning(began)]);
    this.#journal = new Journal(this.#journals.pathOf(began), this.resumed?.size ?? 0, (cause) =>
      parts.warn(`The lesson is not being saved, and a restart would lose it: ${cause}.`),
    );
  }

  /** The one that was made up for the lesson, if any. */
  get password(): string | undefined {
    return this.#record.started?.password;
  }

  get roster(): LessonPlan['roster'] {
    return this.#givenRoster ?? this.#record.started?.roster;
  }

  /** Whether a new table must do without this code. */
  isCodeTaken(code: string): boolean {
    return this.#record.lastGames.has(code) || this.#tables.isCodeTaken(code);
  }

  /** Brings the lesson and the unfinished tables back, and keeps them from now on. `password` is one that was made up. */
  async open(classroom: Classroom, port: number, password: string | undefined): Promise<ClassFolder> {
    const record = this.#record;
    const finished = new Set(
      [record, ...this.#others.map((each) => each.record)].flatMap(({ games }) => games.map(({ id }) => id)),
    );
    // A table's file can be a moment behind the journal.
    const isOver = ({ code, session, marks }: SavedTable): boolean =>
      record.closed.has(code) || (!marks?.counted && finished.has(gameIdOf(code, session.match)));
    // Another class's server, which was killed too, will be back for its tables.
    const awaited = this.#others
      .filter((lesson) => !this.#ended.includes(lesson))
      .filter(({ record }) => !record.stopped?.onPurpose && record.started?.port !== port);
    const unfinished = await this.#tables.read(
      isOver,
      awaited.flatMap(({ record }) => [...record.seats.keys()]),
    );
    classroom.resume(await tablesOfLesson(record, unfinished), this.resumed && (await savedLessonOf(record)));
    this.#tables.follow(classroom);

    const earlier = this.#others.filter(
      (lesson) => isIn(lesson, this.#lock.path) && !lesson.record.stopped?.isWritten,
    );
    const folder = new ClassFolder(
      this.#lock.path,
      [...earlier.map((lesson) => lesson.record), record],
      this.#parts,
    );
    this.#folder = folder;
    if (!this.resumed) this.#journal.append(this.#beginning(record.began));
    this.#add({ type: 'started', port, password, roster: this.#givenRoster });
    this.#stopFollowing = followLesson(classroom, this.#parts.now, (entry) => this.#add(entry));
    this.#renew(port);
    await folder.flush();
    for (const lesson of this.#others) {
      const isWritten =
        lesson.record.stopped?.isWritten ||
        (earlier.includes(lesson) ? !folder.trouble.get() : await this.#finishElsewhere(lesson.record));
      if (isWritten && this.#ended.includes(lesson)) await this.#journals.remove(lesson.record);
      this.#journals.release(lesson.record);
    }
    return folder;
  }

  /** Leaves the files as they are now, whatever then happens in the classroom. */
  async close(onPurpose: boolean): Promise<Saved> {
    this.#stopFollowing?.();
    this.#stopRenewing?.();
    // The sheets may take longer than the process has left.
    this.#add({ type: 'stopped', onPurpose, isWritten: false });
    const [tables, results = false] = await Promise.all([this.#tables.close(), this.#folder?.close()]);
    if (results) this.#add({ type: 'stopped', onPurpose, isWritten: true });
    await this.#journal.close();
    this.release();
    return { tables, results };
  }

  /** For a server that could not start. */
  release(): void {
    this.#lock.release();
    for (const record of [this.#record, ...this.#others.map((lesson) => lesson.record)])
      this.#journals.release(record);
  }

  #beginning(at: number): Entry {
    return { type: 'began', version: JOURNAL_VERSION, at, folder: this.#lock.path };
  }

  #add(entry: Entry): void {
    this.#journal.append(entry);
    this.#record.apply(entry);
    this.#folder?.follow(entry);
  }

  /** Brings the folder of a killed server's lesson up to date, and says whether it is. */
  async #finishElsewhere(record: LessonRecord): Promise<boolean> {
    const lock = new FolderLock(record.folder);
    if (!lock.take()) return false;
    return new ClassFolder(lock.path, [record], this.#parts).close().finally(() => lock.release());
  }

  #renew(port: number): void {
    this.#lock.take(port);
    this.#journals.take(this.#record.began);
    this.#journal.touch();
    this.#stopRenewing = this.#parts.clock.after(RENEW_EVERY, () => this.#renew(port));
  }
}
