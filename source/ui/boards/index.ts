import type { Game } from '../../engine/game.ts';
import type { Board } from './board.ts';
import { diceBoard } from './dice/index.ts';
import { milleBoard } from './mille-bornes/index.ts';
import { raceBoard } from './race/index.ts';

const BOARDS: Readonly<Record<string, Board>> = { race: raceBoard, dice: diceBoard, mille: milleBoard };

export function boardOf(game: Game): Board {
  return BOARDS[game.id];
}
