import { readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { cleanName, type Player } from '../../engine/players.ts';
import { gameNamed } from '../../games/index.ts';
import type { SavedGame } from '../../ui/host.ts';
import { readText } from '../files.ts';
import { LARGEST_RECORD_MB, writeOwn } from './write.ts';

const FINISHED_KEPT: number = 20;
const MINUTE: number = 60_000;

export interface Entry {
  readonly path: string;
  readonly changed: number;
}

/** The files in a folder, newest first; none if it cannot be read. */
export function entriesIn(folder: string, pattern: RegExp = /\.json$/): Entry[] {
  try {
    return readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name))
      .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.changed - a.changed);
  } catch {
    return [];
  }
}

/** Reads only enough for a menu. The record is checked when it is opened. */
function summaryOf({ path, changed }: Entry): SavedGame {
  const minutesAgo = (Date.now() - changed) / MINUTE;
  try {
    const { game, players, cursor } = JSON.parse(readText(path, LARGEST_RECORD_MB)) as {
      game: string;
      players: Player[];
      cursor: number;
    };
    const names = players.map(({ name }) => cleanName(name));
    return { path, minutesAgo, title: gameNamed(game).title, names, turn: Number(cursor) };
  } catch {
    return { path, minutesAgo, title: 'Damaged game', names: [], turn: 0 };
  }
}

/** Where games are saved automatically: all the unfinished ones, and the latest finished ones. */
export class Shelf {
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

  latest(): string | undefined {
    return entriesIn(this.#unfinished)[0]?.path;
  }

  list(most: number): SavedGame[] {
    return entriesIn(this.#unfinished).slice(0, most).map(summaryOf);
  }

  /** Stores a record, and takes it off the other shelf. */
  async put(name: string, text: string, finished: boolean): Promise<void> {
    const [folder, other] = finished
      ? [this.#finished, this.#unfinished]
      : [this.#unfinished, this.#finished];
    await writeOwn(join(folder, name), text);
    await rm(join(other, name), { force: true });
    if (finished) await this.#tidy();
  }

  async #tidy(): Promise<void> {
    // A write that was killed leaves its temporary file behind.
    const scraps = [this.#unfinished, this.#finished]
      .flatMap((folder) => entriesIn(folder, /\.json\.\d+$/))
      .filter(({ changed }) => Date.now() - changed > MINUTE);
    const old = entriesIn(this.#finished).slice(FINISHED_KEPT);
    await Promise.all([...scraps, ...old].map(({ path }) => rm(path, { force: true })));
  }
}
