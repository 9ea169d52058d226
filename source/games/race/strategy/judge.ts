import { clamp } from '../../../engine/lists.ts';
import { type Car, rangeOf } from '../car.ts';
import type { Card, Course } from '../course.ts';
import { applyCard } from '../effects.ts';

const FUEL: number = 0.4;
const FORWARD: number = 150;
const REVERSE: number = 5;
const MPG: number = 100;

/** A car's standing, in miles. */
export function standingOf(car: Car, { goal, newCar }: Course): number {
  const fuel = clamp(rangeOf(car), 0, goal - car.miles + 50);
  const gear = car.gear === 'forward' ? FORWARD : car.gear === 'reverse' ? -REVERSE : 0;
  return car.miles + FUEL * fuel + gear + (MPG * car.mpg) / newCar.mpg;
}

export function gainOf(card: Card, car: Car, course: Course): number {
  const change = standingOf(applyCard(car, card, course), course) - standingOf(car, course);
  return card.target === 'self' ? change : -change;
}

export function promiseOf(card: Card, course: Course): number {
  const cruising: Car = { ...course.newCar, gear: 'forward', gas: course.newCar.tank };
  const cars: Car[] = [cruising, { ...cruising, gear: 'park' }, { ...cruising, gas: 0 }];
  return Math.max(0, ...cars.map((car) => gainOf(card, car, course)));
}
