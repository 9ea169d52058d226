import { clamp } from '../../engine/lists.ts';
import { round } from '../../engine/text.ts';
import type { CardData } from './cards.ts';
import type { Course } from './course.ts';

export const GEARS = ['park', 'reverse', 'forward'] as const;
export type Gear = (typeof GEARS)[number];

/** A car's owner is the seat at whose index it stands. */
export interface Car {
  readonly gas: number;
  readonly miles: number;
  readonly gear: Gear;
  readonly mpg: number;
  readonly tank: number;
}

/** Removes the floating-point noise that division leaves, so that rounding error never decides a race. */
export function exact(value: number): number {
  const tidy = Math.round(value * 1000) / 1000;
  return Math.abs(value - tidy) < 1e-8 ? tidy + 0 : value;
}

/** Gas or miles as JSON gives them. */
export function figure(value: number): number {
  return round(value, 6);
}

/** The car with these figures: the very same object if it has them already. Spreading is far slower. */
function changed(car: Car, gas: number, miles: number, gear: Gear, mpg: number, tank: number): Car {
  const same =
    gas === car.gas && miles === car.miles && gear === car.gear && mpg === car.mpg && tank === car.tank;
  return same ? car : { gas, miles, gear, mpg, tank };
}

export function setGas(car: Car, gas: number): Car {
  return gas < 0 || gas > car.tank ? car : changed(car, gas, car.miles, car.gear, car.mpg, car.tank);
}

/** How far the gas in the tank goes. */
export function rangeOf(car: Car): number {
  return exact(car.gas * car.mpg);
}

/** Drives as many of the miles as the gas allows. `minMiles` is as far back as a car can get. */
export function go(car: Car, miles: number, minMiles: number): Car {
  if (car.gear === 'park' || car.gas === 0) return car;
  const range = rangeOf(car);
  const driven = Math.min(miles, range);
  const gas = driven === range ? 0 : exact(car.gas - driven / car.mpg);
  const reached = exact(car.gear === 'forward' ? car.miles + driven : car.miles - driven);
  return changed(car, gas, Math.max(minMiles, reached), car.gear, car.mpg, car.tank);
}

function isSameCar(a: Car, b: Car): boolean {
  return a.gas === b.gas && a.miles === b.miles && a.gear === b.gear && a.mpg === b.mpg && a.tank === b.tank;
}

/** Mpg and tank size stay between half and twice their starting values. */
function bounded(value: number, start: number): number {
  return clamp(exact(value), start / 2, start * 2);
}

function afterSet(car: Car, { gear, gas, mpg }: NonNullable<CardData['set']>, { newCar }: Course): Car {
  const newMpg = mpg === undefined ? car.mpg : bounded(mpg === 'normal' ? newCar.mpg : mpg, newCar.mpg);
  const tuned = changed(car, car.gas, car.miles, gear ?? car.gear, newMpg, car.tank);
  return gas === undefined ? tuned : setGas(tuned, gas === 'full' ? car.tank : gas);
}

function afterAdd(car: Car, add: NonNullable<CardData['add']>, { newCar, minMiles }: Course): Car {
  const tank = add.tank ? bounded(car.tank + add.tank, newCar.tank) : car.tank;
  const gas = clamp(exact(car.gas + (add.gas ?? 0)), 0, tank);
  const miles = add.miles ? Math.max(minMiles, exact(car.miles + add.miles)) : car.miles;
  const mpg = add.mpg ? bounded(car.mpg + add.mpg, newCar.mpg) : car.mpg;
  return changed(car, gas, miles, car.gear, mpg, tank);
}

/** The car after a card has hit it: the very same object if nothing changed. */
export function applyCard(before: Car, card: CardData, course: Course): Car {
  let car = before;
  if (card.set) car = afterSet(car, card.set, course);
  if (card.add) car = afterAdd(car, card.add, course);
  if (card.drive) car = go(car, card.drive, course.minMiles);
  return isSameCar(car, before) ? before : car;
}

/** Why a card changes nothing. `whose` is "the", or a name such as "Bob's". */
export function whyNothing(car: Car, { set, add, drive }: CardData, whose: string): string {
  const gas = set?.gas === 'full' ? 1 : set?.gas === 0 ? -1 : (add?.gas ?? 0);
  if (drive)
    return car.gear === 'park' || set?.gear === 'park' ? `${whose} car is in park` : `${whose} tank is empty`;
  if (set?.gear) return `${whose} car is already in ${set.gear}`;
  if (gas) return `${whose} tank is already ${gas > 0 ? 'full' : 'empty'}`;
  if (typeof set?.gas === 'number')
    return `${whose} tank ${set.gas > car.tank ? 'cannot hold' : 'already holds'} that much`;
  if (set?.mpg) return `${whose} mpg is already ${set.mpg === 'normal' ? 'normal' : car.mpg}`;
  if (add?.mpg) return `${whose} mpg can go no ${add.mpg > 0 ? 'higher' : 'lower'}`;
  if (add?.tank) return `${whose} tank can get no ${add.tank > 0 ? 'bigger' : 'smaller'}`;
  return add?.miles ? `${whose} car is at the start line` : 'the card has no effect';
}
