import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { carriesOn } from '../../../engine/record.ts';
import { readText } from '../../files.ts';
import { discard, entriesIn, type FolderEntry, scrapsIn } from '../entries.ts';
import { LARGEST_RECORD_MB, makeOwnFolder, writeOwn } from '../write.ts';
import type { RecordFile } from './record-file.ts';

const FINISHED_KEPT: number = 20;

export type Shelf = 'unfinished' | 'finished';

/** Where games are saved automatically: all the unfinished ones, and the latest finished ones. */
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

  holds(path: string): boolean {
    return [this.#unfinished, this.#finished].some((folder) => resolve(folder) === dirname(resolve(path)));
  }

  listsAsUnfinished(path: string): boolean {
    return resolve(this.#unfinished) === dirname(resolve(path));
  }

  /** Newest first. */
  list(shelf: Shelf): FolderEntry[] {
    return entriesIn(shelf === 'finished' ? this.#finished : this.#unfinished);
  }

  latest(shelf: Shelf): string | undefined {
    return this.list(shelf)[0]?.path;
  }

  pathOf(name: string, finished: boolean): string {
    return join(finished ? this.#finished : this.#unfinished, name);
  }

  /** The unfinished games that hold nothing which this record lacks. */
  copiesOf(record: string): string[] {
    const isCopy = (path: string): boolean => {
      try {
        return carriesOn(record, readText(path, LARGEST_RECORD_MB));
      } catch {
        return false;
      }
    };
    return entriesIn(this.#unfinished)
      .map(({ path }) => path)
      .filter(isCopy);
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
    const scraps = [this.#unfinished, this.#finished].flatMap(scrapsIn);
    await discard([...scraps, ...entriesIn(this.#finished).slice(FINISHED_KEPT)]);
  }
}
