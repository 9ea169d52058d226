import type { Game } from '../../engine/game.ts';
import { type Match, traitsOf } from '../../engine/match.ts';
import type { Board } from './board.ts';
import { diceBoard } from './dice/index.ts';
import { milleBoard } from './mille-bornes/index.ts';
import { raceBoard } from './race/index.ts';

const BOARDS: Readonly<Record<string, Board>> = { race: raceBoard, dice: diceBoard, mille: milleBoard };

export function boardOf(game: Game): Board {
  return BOARDS[game.id];
}

/** Whether choices are made from a hand of cards, and not from a list. */
export function isPlayedFromHand(match: Match): boolean {
  return traitsOf(match).secrets && boardOf(match.game).hand !== undefined;
}
