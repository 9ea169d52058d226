import type { Game } from '../engine/game.ts';
import { type FileOption, fileOptionOf } from '../engine/options.ts';
import { nameFinder } from '../engine/text.ts';
import { dice } from './dice/index.ts';
import { mille } from './mille-bornes/index.ts';
import { race } from './race/index.ts';

export const GAMES: readonly Game[] = [race, dice, mille];

/** Each option that is a file, with its game. */
export const FILE_OPTIONS: readonly { readonly game: Game; readonly option: FileOption }[] = GAMES.flatMap(
  (game) => {
    const option = fileOptionOf(game);
    return option ? [{ game, option }] : [];
  },
);

export function gameNamed(name: string): Game {
  const ids = GAMES.map((game) => game.id);
  return GAMES[ids.indexOf(nameFinder('game', ids)(name))];
}

/** The games that programs and levels can be better or worse at. */
export const GAMES_WITH_CHOICES: readonly Game[] = GAMES.filter((game) => game.strategies);

export const DAILY_GAME: Game = GAMES.filter((game) => game.dailyOptions)[0];
