import { existsSync } from 'node:fs';
import { rename, utimes } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { carriesOn } from '../../engine/record.ts';
import { fieldsIn } from '../../engine/record-json.ts';
import { attempt } from '../../system/causes.ts';
import { readText } from '../../system/files.ts';
import { discard, entriesIn, type FolderEntry, temporaryFilesIn } from '../entries.ts';
import { targetOf } from '../replace.ts';
import { LARGEST_RECORD_MB, makeOwnFolder, writeOwn } from '../write.ts';
import type { RecordFile } from './record-file.ts';

const FINISHED_KEPT: number = 20;
export const GAMES_LISTED: number = 50;
/** Ends the name of a game that another replaced in its own file. Somebody chose to save it, so it stays. */
const REPLACED: string = '.replaced.json';

export type GameStatus = 'unfinished' | 'finished';

const isReplaced = ({ path }: FolderEntry): boolean => path.endsWith(REPLACED);

/** A file that cannot be read passes no test. */
function whoseRecord(test: (record: string) => boolean): (entry: FolderEntry) => boolean {
  return ({ path }) => attempt(() => test(readText(path, LARGEST_RECORD_MB))) ?? false;
}

/** Where games are saved automatically: all the unfinished and the replaced ones, and the latest finished ones. */
export class SaveFolder {
  readonly #unfinished: string;
  readonly #finished: string;

  constructor(stateFolder: string) {
    this.#unfinished = join(stateFolder, 'unfinished');
    this.#finished = join(stateFolder, 'finished');
  }

  /** A name that no other game has, even one that starts in the same second. */
  newName(game: string): string {
    const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');
    return `${time}-${game}-${crypto.randomUUID().slice(0, 8)}.json`;
  }

  replacedName(): string {
    return this.newName('game').replace(/\.json$/, REPLACED);
  }

  holds(path: string): boolean {
    return [this.#unfinished, this.#finished].some((folder) => resolve(folder) === dirname(resolve(path)));
  }

  listsAsUnfinished(path: string): boolean {
    return resolve(this.#unfinished) === dirname(resolve(path));
  }

  /** Newest first. */
  list(status: GameStatus): FolderEntry[] {
    return entriesIn(status === 'finished' ? this.#finished : this.#unfinished);
  }

  latest(status: GameStatus): string | undefined {
    return this.list(status)[0]?.path;
  }

  pathOf(name: string, finished: boolean): string {
    return join(finished ? this.#finished : this.#unfinished, name);
  }

  /** The unfinished games that hold nothing which this record lacks. */
  copiesOf(record: string): FolderEntry[] {
    return this.list('unfinished').filter(whoseRecord((copy) => carriesOn(record, copy)));
  }

  dropReplacedCopiesOf(record: string): Promise<void> {
    return discard(this.copiesOf(record).filter(isReplaced));
  }

  /** Keeps the record of a file that is about to be replaced, so that the menu lists it once. It gives the path. */
  async adopt(record: string, source: FolderEntry): Promise<string> {
    const finished = fieldsIn(record)?.finished === true;
    const twin = this.list(finished ? 'finished' : 'unfinished')
      .slice(0, GAMES_LISTED)
      .filter(({ path }) => targetOf(path) !== source.path)
      .find(whoseRecord((other) => carriesOn(other, record)));
    if (twin && (!finished || isReplaced(twin))) return twin.path;
    const stale = this.copiesOf(record).filter(isReplaced);
    const path = this.pathOf(this.replacedName(), finished);
    if (twin) await rename(twin.path, path);
    else await writeOwn(path, record);
    // It takes its place by when it was played, so that "resume" does not take it for the latest game.
    await utimes(path, new Date(), new Date(source.changed));
    await discard(stale.filter(({ path }) => targetOf(path) !== source.path));
    return path;
  }

  /**
   * Stores a record, in place of the file that it was resumed from. A game's file is moved and never
   * copied, so a crash at any point leaves exactly one, and an unfinished game is never among the finished.
   */
  async put(name: string, text: string, finished: boolean, resumed?: RecordFile): Promise<void> {
    const [working, done] = [this.pathOf(name, false), this.pathOf(name, true)];
    await makeOwnFolder(this.#unfinished);
    await resumed?.moveTo(working);
    if (existsSync(done)) await rename(done, working);
    await writeOwn(working, text);
    if (!finished) return;
    await makeOwnFolder(this.#finished);
    await rename(working, done);
    const temporary = [this.#unfinished, this.#finished].flatMap(temporaryFilesIn);
    await discard([
      ...temporary,
      ...entriesIn(this.#finished)
        .filter((entry) => !isReplaced(entry))
        .slice(FINISHED_KEPT),
    ]);
  }
}
