import { range, sum } from '../../engine/lists.ts';

export type Die = number;

/** Five dice, in the order in which they fell. */
export type Dice = readonly Die[];

export const DICE: number = 5;
export const FACES: number = 6;

export interface Figures {
  readonly sorted: Dice;
  readonly min: number;
  readonly max: number;
  readonly sum: number;
  readonly average: number;
  readonly median: number;
  readonly averageOfHighAndLow: number;
  readonly points: number;
}

/** By insertion, which for five dice is several times quicker than Array's own sort. */
export function sort(dice: Dice): Dice {
  const sorted = dice.slice();
  dice.forEach((die, from) => {
    let to = from;
    for (; to > 0 && sorted[to - 1] > die; to--) sorted[to] = sorted[to - 1];
    sorted[to] = die;
  });
  return sorted;
}

export function figuresOf(dice: Dice): Figures {
  const sorted = sort(dice);
  const [min, , median, , max] = sorted;
  const total = sum(sorted);
  const average = Math.round(total / DICE);
  const averageOfHighAndLow = Math.ceil((max + min) / 2);
  const points = average + median + averageOfHighAndLow;
  return { sorted, min, max, sum: total, average, median, averageOfHighAndLow, points };
}

export function isRoll(dice: Dice): boolean {
  return dice.length === DICE && dice.every((die) => Number.isInteger(die) && die >= 1 && die <= FACES);
}

function rollsOf(dice: number): Dice[] {
  if (dice === 0) return [[]];
  const rest = rollsOf(dice - 1);
  return range(FACES).flatMap((face) => rest.map((others) => [face + 1].concat(others)));
}

let rolls: readonly Dice[] | undefined;

/** All 7,776 rolls, equally likely. */
export function allRolls(): readonly Dice[] {
  rolls ??= rollsOf(DICE);
  return rolls;
}
