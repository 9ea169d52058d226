import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { cleanName, type Player } from '../../engine/players.ts';
import { carriesOn } from '../../engine/record.ts';
import { fieldsIn } from '../../engine/record-json.ts';
import { gameNamed } from '../../games/index.ts';
import type { SavedGame } from '../../room/files.ts';
import { readText } from '../files.ts';
import { discard, type Entry, entriesIn, MINUTE, scrapsIn } from './entries.ts';
import type { RecordFile } from './record-file.ts';
import { LARGEST_RECORD_MB, makeOwnFolder, writeOwn } from './write.ts';

const FINISHED_KEPT: number = 20;

/** Reads only enough for a menu. The record is checked when it is opened. */
function summaryOf({ path, changed }: Entry): SavedGame {
  const minutesAgo = (Date.now() - changed) / MINUTE;
  try {
    const { game, players, cursor } = fieldsIn(readText(path, LARGEST_RECORD_MB)) as {
      game: string;
      players: Player[];
      cursor: number;
    };
    const { title, seatCounts } = gameNamed(game);
    const names = players.slice(0, Math.max(...seatCounts)).map(({ name }) => cleanName(name));
    return { path, minutesAgo, title, names, turn: Number(cursor) };
  } catch {
    return { path, minutesAgo, title: 'Damaged game', names: [], turn: 0 };
  }
}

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

  latest(): string | undefined {
    return entriesIn(this.#unfinished)[0]?.path;
  }

  list(most: number): SavedGame[] {
    return entriesIn(this.#unfinished).slice(0, most).map(summaryOf);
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
    const [working, done] = [join(this.#unfinished, name), join(this.#finished, name)];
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
