import { round } from '../../engine/text.ts';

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

/** Removes the dust that division leaves, so that rounding error never decides a race. */
export function exact(value: number): number {
  const tidy = Math.round(value * 1000) / 1000;
  return Math.abs(value - tidy) < 1e-8 ? tidy + 0 : value;
}

/** Gas or miles as JSON gives them. */
export function figure(value: number): number {
  return round(value, 6);
}

/** The car with these figures: the very same object if it has them already. Spreading is far slower. */
export function changed(car: Car, gas: number, miles: number, gear: Gear, mpg: number, tank: number): Car {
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

/** Drives as many of the miles as the gas allows. `wall` is as far back as a car can get. */
export function go(car: Car, miles: number, wall: number): Car {
  if (car.gear === 'park' || car.gas === 0) return car;
  const range = rangeOf(car);
  const driven = Math.min(miles, range);
  const gas = driven === range ? 0 : exact(car.gas - driven / car.mpg);
  const reached = exact(car.gear === 'forward' ? car.miles + driven : car.miles - driven);
  return changed(car, gas, Math.max(wall, reached), car.gear, car.mpg, car.tank);
}

export function isSameCar(a: Car, b: Car): boolean {
  return a.gas === b.gas && a.miles === b.miles && a.gear === b.gear && a.mpg === b.mpg && a.tank === b.tank;
}
