import type { Advice } from '../../../engine/game.ts';
import { type Car, rangeOf } from '../car.ts';
import type { Card } from '../course.ts';
import { applyCard } from '../effects.ts';
import { type Move, ownerOf, type RaceView } from '../rules.ts';
import { judgeFor } from './judge.ts';
import { copiesOf, ranked } from './ranking.ts';

type Aim = readonly [target: Card['target'], reason: string, isMet: (before: Car, after: Car) => boolean];

/** The most urgent first. They speak of effects and not of cards, because a deck file can invent cards. */
const AIMS: readonly Aim[] = [
  ['self', 'it takes you nearer the finish', (before, after) => after.miles > before.miles],
  ['self', 'you need forward gear to get anywhere', (before, after) => after.gear !== before.gear],
  ['opponent', 'it sets your opponent back', (before, after) => after.miles < before.miles],
  ['opponent', 'it stops your opponent', (before, after) => after.gear !== before.gear],
  ['opponent', 'your opponent will run dry sooner', (before, after) => rangeOf(after) < rangeOf(before)],
  ['self', 'it makes your gas go further', (before, after) => after.mpg > before.mpg],
  ['self', 'you can use the gas', (before, after) => after.gas > before.gas],
];

export function normal(view: RaceView, moves: readonly Move[]): Advice<Move> {
  const { cars, course, seat } = view;
  const judge = judgeFor(course);
  const inOrder = ranked(view, moves, judge);
  const plays = inOrder
    .filter((move) => move.action === 'play')
    .map((move) => {
      const before = cars[ownerOf(move.card, seat)];
      return { move, before, after: applyCard(before, move.card, course) };
    });
  const winning = plays.find(({ move, after }) => move.card.target === 'self' && after.miles > course.goal);
  if (winning) return { move: winning.move, reason: 'it wins the race' };
  const helpful = plays.filter(({ move, before, after }) => after.miles <= course.goal && judge.gain(move.card, before) > 0);
  for (const [target, reason, isMet] of AIMS) {
    const play = helpful.find(({ move, before, after }) => move.card.target === target && isMet(before, after));
    if (play) return { move: play.move, reason };
  }
  const [move] = inOrder;
  return { move, reason: copiesOf(view, move) > 1 ? 'you hold another' : 'your other cards are worth keeping' };
}
