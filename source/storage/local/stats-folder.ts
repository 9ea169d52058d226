import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Warn } from '../../engine/errors.ts';
import { LEVELS } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { houseRulesIn, optionIn } from '../../engine/options.ts';
import { checkOf } from '../../engine/record.ts';
import { count, printable } from '../../engine/text.ts';
import { MARKS, type Mark, type Outcome, type RecordedGame } from '../../room/player-stats.ts';
import { namesIn } from '../entries.ts';
import { FAULTS, type Fields, isFields, readVersioned, writeVersioned } from '../versioned.ts';
import { writeOwn } from '../write.ts';
import { DailyFolder } from './daily-folder.ts';

const VERSION: number = 1;

/** The same wherever a game is resumed from, and whichever way it is played. */
function idOf({ game, options, players, first, seed, script }: Match): string {
  const switches = game.options.filter((option) => option.kind === 'switch' && optionIn(options, option));
  const setup = {
    players: players.map(({ name, bot }) => [name, bot]),
    switches: switches.map(({ name }) => name).sort(),
    first,
    house: houseRulesIn(game, options).length > 0 ? options : undefined,
  };
  const lines = script.map((step) => game.notation.write(step));
  return `${game.id}-${seed}-${checkOf(setup, lines)}`;
}

function isResult(fields: object): fields is Omit<RecordedGame, 'marks'> {
  const { game, level, won, sharedBy = 1, feats, ended } = fields as Fields;
  return (
    typeof game === 'string' &&
    LEVELS.some((each) => each === level) &&
    typeof won === 'boolean' &&
    Number.isInteger(sharedBy) &&
    Number(sharedBy) > 0 &&
    typeof ended === 'string' &&
    isFields(feats) &&
    Object.values(feats).every(Number.isFinite)
  );
}

/**
 * The player's record. A game's result is `ID.json`, and each of its marks an empty file, `ID.MARK`.
 * Files are only ever added, so two Mileposts need no lock, and damage to one game spares the rest.
 */
export class StatsFolder {
  readonly #folder: string;
  readonly dailies: DailyFolder;

  constructor(stateFolder: string) {
    this.#folder = join(stateFolder, 'record');
    this.dailies = new DailyFolder(this.#folder);
  }

  mark(match: Match, mark: Mark): Promise<void> {
    return this.#add(`${idOf(match)}.${mark}`, '');
  }

  /** A game's first ending is the one that stands. */
  count(match: Match, outcome: Outcome): Promise<void> {
    const text = writeVersioned(VERSION, { ...outcome, ended: new Date().toISOString() });
    return this.#add(`${idOf(match)}.json`, text);
  }

  hasResult(match: Match): boolean {
    return existsSync(join(this.#folder, `${idOf(match)}.json`));
  }

  marksOf(match: Match): Mark[] {
    return MARKS.filter((mark) => existsSync(join(this.#folder, `${idOf(match)}.${mark}`)));
  }

  /** Oldest first. Files that cannot be read cost one warning, and stay as they are. */
  read(warn: Warn): RecordedGame[] {
    const names = new Set(namesIn(this.#folder));
    const games: RecordedGame[] = [];
    const unread: string[] = [];
    for (const name of [...names].filter((each) => each.endsWith('.json'))) {
      const path = join(this.#folder, name);
      const found = readVersioned(path, VERSION, isResult);
      const marks = MARKS.filter((mark) => names.has(name.replace(/json$/, mark)));
      if (typeof found === 'string') unread.push(`${FAULTS[found]}: ${printable(path)}`);
      else games.push({ ...found, marks });
    }
    if (unread.length > 0)
      warn(`Your record leaves out ${count(unread.length, 'game')}. A file is ${unread[0]}`);
    return games.sort((a, b) => (a.ended < b.ended ? -1 : 1));
  }

  async #add(name: string, text: string): Promise<void> {
    const path = join(this.#folder, name);
    if (!existsSync(path)) await writeOwn(path, text);
  }
}
