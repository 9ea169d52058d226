import type { Odds } from '../../engine/chance.ts';
import { sum } from '../../engine/lists.ts';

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

/** The roll that spells a number in base six. */
function rollNumber(number: number): Dice {
  const dice = [0, 0, 0, 0, 0];
  for (let die = DICE - 1, rest = number; die >= 0; die--, rest = Math.floor(rest / FACES))
    dice[die] = (rest % FACES) + 1;
  return dice;
}

/** All 7,776 rolls, equally likely. Listing them would take an eighth of a whole plain game's time. */
export const ROLLS: Odds<Dice> = { outcomes: { length: FACES ** DICE, at: rollNumber } };
