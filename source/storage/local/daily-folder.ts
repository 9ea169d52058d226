import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Warn } from '../../engine/errors.ts';
import { printable } from '../../engine/text.ts';
import { type DailyRecord, dayBefore, type Try } from '../../room/daily.ts';
import { MARKS } from '../../room/player-stats.ts';
import { FAULTS, type Fields, readVersioned, writeVersioned } from '../versioned.ts';
import { writeOwn } from '../write.ts';

const VERSION: number = 1;

function isTry(fields: object): fields is Try {
  const { points, won, marks } = fields as Fields;
  const isMarks = Array.isArray(marks) && marks.every((mark) => MARKS.includes(mark));
  return Number.isInteger(points) && typeof won === 'boolean' && isMarks;
}

/** `json` holds the first try. The others are empty: a move was made; the game was finished on its own day. */
type Kind = 'json' | 'begun' | 'kept';

/** The daily games in the player's record, as `DATE.KIND`. Like the rest of it, files are only ever added. */
export class DailyFolder {
  readonly #folder: string;

  constructor(recordFolder: string) {
    this.#folder = join(recordFolder, 'daily');
  }

  begin(date: string): Promise<void> {
    return this.#add(date, 'begun');
  }

  isUnderWay(date: string): boolean {
    return this.#has(date, 'begun') && !this.#has(date, 'json');
  }

  async count(date: string, ended: Try, isOnTheDay: boolean): Promise<void> {
    await this.#add(date, 'json', writeVersioned(VERSION, ended));
    if (isOnTheDay) await this.#add(date, 'kept');
  }

  streakUpTo(date: string): number {
    let streak = 0;
    for (let day = date; this.#has(day, 'kept'); day = dayBefore(day)) streak++;
    return streak;
  }

  /** A streak lives until a whole day is missed. */
  streakOn(today: string): number {
    return this.streakUpTo(today) || this.streakUpTo(dayBefore(today));
  }

  read(date: string, warn: Warn): DailyRecord {
    const [path, streak] = [this.#pathOf(date, 'json'), this.streakUpTo(date)];
    if (!existsSync(path)) return { streak };
    const found = readVersioned(path, VERSION, isTry);
    if (typeof found !== 'string') return { first: found, streak };
    warn(`Your first try is left out. Its file is ${FAULTS[found]}: ${printable(path)}`);
    return { streak };
  }

  #pathOf(date: string, kind: Kind): string {
    return join(this.#folder, `${date}.${kind}`);
  }

  #has(date: string, kind: Kind): boolean {
    return existsSync(this.#pathOf(date, kind));
  }

  async #add(date: string, kind: Kind, text: string = ''): Promise<void> {
    if (!this.#has(date, kind)) await writeOwn(this.#pathOf(date, kind), text);
  }
}
