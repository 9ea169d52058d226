import type { Advice } from '../../../engine/game.ts';
import { type Car, rangeOf } from '../car.ts';
import type { Card } from '../course.ts';
import { applyCard } from '../effects.ts';
import { type Move, ownerOf, type RaceView } from '../rules.ts';
import { type Judge, judgeFor, VICTORY } from './judge.ts';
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

interface Play {
  readonly move: Move;
  readonly before: Car;
  readonly after: Car;
  readonly gain: number;
}

/** The plays that do us good, the greatest gain first. */
function helpfulPlays({ cars, course, seat }: RaceView, moves: readonly Move[], judge: Judge): Play[] {
  return moves
    .filter((move) => move.action === 'play')
    .map((move): Play => {
      const before = cars[ownerOf(move.card, seat)];
      return {
        move,
        before,
        after: applyCard(before, move.card, course),
        gain: judge.gain(move.card, before),
      };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
}

function whySpare(view: RaceView, move: Move, judge: Judge): string {
  if (copiesOf(view, move) > 1) return 'you hold another';
  return judge.promise(move.card) > 0
    ? 'even at its best it gains you the fewest miles'
    : 'it does nothing to get you to the finish first';
}

export function normal(view: RaceView, moves: readonly Move[]): Advice<Move> {
  const judge = judgeFor(view.course);
  const plays = helpfulPlays(view, moves, judge);
  if (plays[0]?.gain === VICTORY) return { move: plays[0].move, reason: 'it wins the race' };
  for (const [target, reason, isMet] of AIMS) {
    const play = plays.find(({ move, before, after }) => move.card.target === target && isMet(before, after));
    if (play) return { move: play.move, reason };
  }
  const [move] = ranked(view, moves, judge);
  const isHelpful = plays.some((play) => play.move === move);
  return { move, reason: isHelpful ? 'it will pay off later in the race' : whySpare(view, move, judge) };
}
