import type { Advice } from '../../../engine/game.ts';
import { totalOf } from '../../sheet.ts';
import { LONG_TRIP } from '../rules.ts';
import { sheetOf, winnerOf } from '../score.ts';
import { isRolling } from '../side.ts';
import { type MilleView, type Move, sideOf } from '../state.ts';
import { leadingRival } from './outlook.ts';
import { distancesOf, milesIn } from './route.ts';

const FEWEST_CARDS: number = 12;

function finish(reason: string): Advice<Move> {
  return { move: { action: 'finish' }, reason };
}

function extend(reason: string): Advice<Move> {
  return { move: { action: 'extend' }, reason };
}

export function weighExtension(view: MilleView): Advice<Move> {
  const points = totalOf(sheetOf(view, view.deckSize));
  const winner = winnerOf(view.totals.map((total, side) => total + points[side]));
  if (winner === sideOf(view, view.seat)) return finish('it wins the game');
  if (winner >= 0) return extend('finishing now would lose the game');
  const rival = leadingRival(view);
  if (rival.miles === 0) return finish('an extension would risk the shutout');
  if (view.deckSize < FEWEST_CARDS) return finish('too few cards are left to go further');
  // The furthest that an opponent may have come: further if we hold the miles, or if it is stopped.
  const held = Math.min(milesIn(distancesOf(view)), LONG_TRIP - view.trip);
  const allowance = 200 + 1.6 * held + (isRolling(rival) ? 0 : 370);
  return rival.miles < allowance
    ? extend(`you are well placed to reach ${LONG_TRIP}`)
    : finish('an extension would risk the trip bonus');
}
