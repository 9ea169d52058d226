import type { Game } from '../engine/game.ts';
import { nameFinder } from '../engine/text.ts';
import { dice } from './dice/index.ts';
import { mille } from './mille-bornes/index.ts';
import { race } from './race/index.ts';

export const GAMES: readonly Game[] = [race, dice, mille];

export function gameNamed(name: string): Game {
  const ids = GAMES.map((game) => game.id);
  return GAMES[ids.indexOf(nameFinder('game', ids)(name))];
}
