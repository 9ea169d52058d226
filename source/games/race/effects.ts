import { clamp } from '../../engine/lists.ts';
import { type Car, changed, exact, go, isSameCar, setGas } from './car.ts';
import type { CardData } from './cards.ts';
import type { Course } from './course.ts';

/** Mpg and tank size stay between half and twice their starting values. */
function bounded(value: number, start: number): number {
  return clamp(exact(value), start / 2, start * 2);
}

function afterSet(car: Car, { gear, gas, mpg }: NonNullable<CardData['set']>, { newCar }: Course): Car {
  const thrift = mpg === undefined ? car.mpg : bounded(mpg === 'normal' ? newCar.mpg : mpg, newCar.mpg);
  const tuned = changed(car, car.gas, car.miles, gear ?? car.gear, thrift, car.tank);
  return gas === undefined ? tuned : setGas(tuned, gas === 'full' ? car.tank : gas);
}

function afterAdd(car: Car, add: NonNullable<CardData['add']>, { newCar, wall }: Course): Car {
  const tank = add.tank ? bounded(car.tank + add.tank, newCar.tank) : car.tank;
  const gas = clamp(exact(car.gas + (add.gas ?? 0)), 0, tank);
  const miles = add.miles ? Math.max(wall, exact(car.miles + add.miles)) : car.miles;
  const mpg = add.mpg ? bounded(car.mpg + add.mpg, newCar.mpg) : car.mpg;
  return changed(car, gas, miles, car.gear, mpg, tank);
}

/** The car after a card has hit it: the very same object if nothing changed. */
export function applyCard(before: Car, card: CardData, course: Course): Car {
  let car = before;
  if (card.set) car = afterSet(car, card.set, course);
  if (card.add) car = afterAdd(car, card.add, course);
  if (card.drive) car = go(car, card.drive, course.wall);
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
