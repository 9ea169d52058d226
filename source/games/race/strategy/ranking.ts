import { type Move, ownerOf, type RaceView } from '../rules.ts';
import type { Judge } from './judge.ts';

/** The share of a card's promise that is lost by parting with it. */
const PATIENCE: number = 0.3;

export function copiesOf({ hand }: RaceView, { card }: Move): number {
  return hand.filter(({ id }) => id === card.id).length;
}

/** What a move gains now, less what its card might have gained later. */
function rate(view: RaceView, move: Move, judge: Judge): number {
  const { action, card } = move;
  // Every card that drives gets its turn, but of any other, one copy at a time is enough.
  const loss = (PATIENCE * judge.promise(card)) / (card.drive ? 1 : copiesOf(view, move));
  return action === 'play' ? judge.gain(card, view.cars[ownerOf(card, view.seat)]) - loss : -loss;
}

/** The moves, the best first. */
export function ranked(view: RaceView, moves: readonly Move[], judge: Judge): Move[] {
  return moves
    .map((move) => ({ move, rating: rate(view, move, judge) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ move }) => move);
}
