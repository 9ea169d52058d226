import { clamp, sum } from '../../../engine/lists.ts';
import { type Car, rangeOf } from '../car.ts';
import type { Card, Course } from '../course.ts';
import { applyCard } from '../effects.ts';

/** A mile's worth of gas in the tank, as a share of a mile driven. */
const FUEL: number = 0.25;
/** Being in forward gear, and having the usual mpg, in turns of driving. */
const FORWARD: number = 4;
const MPG: number = 2;
/** The gain of crossing the line. It is finite, so that it can be added to and compared. */
export const VICTORY: number = Number.MAX_SAFE_INTEGER;

/** Values cars and cards in miles. It tries each card on a car, so an invented one is judged like any other. */
export interface Judge {
  /** How far a car has come, with credit for being able to go further. */
  standing(car: Car): number;
  /** What the player of a card gains when it lands on this car. */
  gain(card: Card, car: Car): number;
  /** What a card gains at the right moment. */
  promise(card: Card): number;
}

export function judgeFor(course: Course): Judge {
  const { cards, goal, newCar } = course;
  const cruising: Car = { ...newCar, gear: 'forward', gas: newCar.tank };
  const milesOf = ({ target, drive = 0 }: Card): number =>
    target === 'self' ? Math.min(drive, rangeOf(cruising)) : 0;
  // The miles that an average draw drives. In a deck where nothing drives, gas and gear are worthless.
  const pace = sum(cards.map((card) => card.weight * milesOf(card))) / sum(cards.map((card) => card.weight));

  function standing(car: Car): number {
    const fuel = pace > 0 ? clamp(rangeOf(car), 0, goal - car.miles + pace) : 0;
    const turns = (car.gear === 'forward' ? FORWARD : 0) + (MPG * car.mpg) / newCar.mpg;
    return car.miles + FUEL * fuel + pace * turns;
  }

  function gain(card: Card, car: Car): number {
    const after = applyCard(car, card, course);
    const change = after.miles > goal ? VICTORY : standing(after) - standing(car);
    return card.target === 'self' ? change : -change;
  }

  const moments: Car[] = [cruising, { ...cruising, gear: 'park' }, { ...cruising, gas: 0 }];
  const promises = cards.map((card) => Math.max(0, ...moments.map((car) => gain(card, car))));
  return { standing, gain, promise: (card) => promises[card.id] };
}
