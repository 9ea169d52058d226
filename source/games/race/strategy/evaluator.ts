import { clamp, sum } from '../../../engine/lists.ts';
import { applyCard, type Car, rangeOf } from '../car.ts';
import type { Card, Course } from '../course.ts';
import { type Move, ownerOf, type RaceView } from '../rules.ts';

/** A mile's worth of gas in the tank, as a share of a mile driven. */
const FUEL: number = 0.25;
/** Being in forward gear, and having the usual mpg, in turns of driving. */
const FORWARD: number = 4;
const MPG: number = 2;
/** The gain of crossing the line. It is finite, so that it can be added to and compared. */
export const VICTORY: number = Number.MAX_SAFE_INTEGER;

/** Values cars and cards in miles. It tries each card on a car, so an invented one is valued like any other. */
export interface Evaluator {
  /** How far a car has come, with credit for being able to go further. */
  value(car: Car): number;
  /** What the player of a card gains when it lands on this car. */
  gain(card: Card, car: Car): number;
  /** What a card gains in the best situation. */
  potential(card: Card): number;
}

export function evaluatorFor(course: Course): Evaluator {
  const { cards, goal, newCar } = course;
  const cruising: Car = { ...newCar, gear: 'forward', gas: newCar.tank };
  const milesOf = ({ target, drive = 0 }: Card): number =>
    target === 'self' ? Math.min(drive, rangeOf(cruising)) : 0;
  // The miles that an average draw drives. In a deck where nothing drives, gas and gear are worthless.
  const pace = sum(cards.map((card) => card.weight * milesOf(card))) / sum(cards.map((card) => card.weight));

  function value(car: Car): number {
    const fuel = pace > 0 ? clamp(rangeOf(car), 0, goal - car.miles + pace) : 0;
    const turns = (car.gear === 'forward' ? FORWARD : 0) + (MPG * car.mpg) / newCar.mpg;
    return car.miles + FUEL * fuel + pace * turns;
  }

  function gain(card: Card, car: Car): number {
    const after = applyCard(car, card, course);
    const change = after.miles > goal ? VICTORY : value(after) - value(car);
    return card.target === 'self' ? change : -change;
  }

  const situations: Car[] = [cruising, { ...cruising, gear: 'park' }, { ...cruising, gas: 0 }];
  const potentials = cards.map((card) => Math.max(0, ...situations.map((car) => gain(card, car))));
  return { value, gain, potential: (card) => potentials[card.id] };
}

/** The share of a card's potential that is lost by parting with it. */
const PATIENCE: number = 0.3;

export function copiesOf({ hand }: RaceView, { card }: Move): number {
  return hand.filter(({ id }) => id === card.id).length;
}

/** What a move gains now, less what its card might have gained later. */
function rate(view: RaceView, move: Move, evaluator: Evaluator): number {
  const { action, card } = move;
  // Every card that drives gets its turn, but of any other, one copy at a time is enough.
  const loss = (PATIENCE * evaluator.potential(card)) / (card.drive ? 1 : copiesOf(view, move));
  return action === 'play' ? evaluator.gain(card, view.cars[ownerOf(card, view.seat)]) - loss : -loss;
}

/** The moves, the best first. */
export function ranked(view: RaceView, moves: readonly Move[], evaluator: Evaluator): Move[] {
  return moves
    .map((move) => ({ move, rating: rate(view, move, evaluator) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ move }) => move);
}
