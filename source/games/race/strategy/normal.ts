import type { Advice } from '../../../engine/game.ts';
import { applyCard } from '../effects.ts';
import { type Move, ownerOf, type RaceView } from '../rules.ts';
import { gainOf, promiseOf } from './judge.ts';

const PATIENCE: number = 0.6;

function rate(view: RaceView, { action, card }: Move): number {
  const { course, hand } = view;
  const copies = hand.filter(({ id }) => id === card.id).length;
  const loss = (PATIENCE * promiseOf(card, course)) / (card.drive ? 1 : copies);
  if (action === 'discard') return -loss;
  const car = view.cars[ownerOf(card, view.seat)];
  if (applyCard(car, card, course).miles > course.goal) return card.target === 'self' ? Infinity : -Infinity;
  return gainOf(card, car, course) - loss;
}

export function ranked(view: RaceView, moves: readonly Move[]): Advice<Move>[] {
  return moves
    .map((move) => ({ move, rating: rate(view, move), reason: 'it helps you most' }))
    .sort((a, b) => b.rating - a.rating);
}

export function normal(view: RaceView, moves: readonly Move[]): Advice<Move> {
  return ranked(view, moves)[0];
}
