import type { Odds } from '../../engine/chance.ts';
import { range } from '../../engine/lists.ts';

export type Die = number;

/** In the order in which they fell. */
export type Dice = readonly Die[];

export const MOST_DICE: number = 8;
export const FACES: number = 6;
export const ALL_FACES: readonly Die[] = range(FACES).map((face) => face + 1);

export const SCORINGS = ['exercise', 'sum'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const NUMBERS: readonly string[] = 'no one two three four five six seven eight'.split(' ');

export function diceInWords(count: number): string {
  return `${NUMBERS[count]} ${count === 1 ? 'die' : 'dice'}`;
}

export function exampleRoll(count: number): Dice {
  return [3, 5, 1, 6, 5, 2, 4, 3].slice(0, count).sort();
}

export interface RollFigures {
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
  for (let from = 1; from < dice.length; from++) {
    const die = dice[from];
    let to = from;
    for (; to > 0 && sorted[to - 1] > die; to--) sorted[to] = sorted[to - 1];
    sorted[to] = die;
  }
  return sorted;
}

/** The mean of two dice, rounded up. */
function halfwayUp(a: Die, b: Die): number {
  return (a + b + 1) >> 1;
}

export function figuresOf(dice: Dice, scoring: Scoring = 'exercise'): RollFigures {
  const sorted = sort(dice);
  const { length } = sorted;
  const min = sorted[0];
  const max = sorted[length - 1];
  let total = 0;
  for (let die = 0; die < length; die++) total += sorted[die];
  const average = Math.floor(total / length + 0.5);
  const median = halfwayUp(sorted[(length - 1) >> 1], sorted[length >> 1]);
  const averageOfHighAndLow = halfwayUp(min, max);
  const points = scoring === 'sum' ? total : average + median + averageOfHighAndLow;
  return { sorted, min, max, sum: total, average, median, averageOfHighAndLow, points };
}

export const timesIn = (dice: Dice, face: Die): number => dice.filter((die) => die === face).length;

export function isRoll(dice: Dice, count: number): boolean {
  return dice.length === count && dice.every((die) => Number.isInteger(die) && die >= 1 && die <= FACES);
}

export interface SortedRoll {
  readonly dice: Dice;
  /** Of all its orders together. */
  readonly chance: number;
}

/** Every sorted roll of so many dice: 252 of five. */
export function sortedRolls(count: number): SortedRoll[] {
  if (count === 0) return [{ dice: [], chance: 1 }];
  return sortedRolls(count - 1).flatMap(({ dice, chance }) =>
    ALL_FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => ({
      dice: [...dice, face],
      chance: (chance * count) / (timesIn(dice, face) + 1) / FACES,
    })),
  );
}

/** Each roll spells its number in base six. Listing all 7,776 would slow every start. */
function rollsOf(count: number): Odds<Dice> {
  // Copying a roll is quicker than making an array of a given length.
  const model = exampleRoll(count);
  const at = (number: number): Dice => {
    const dice = model.slice();
    for (let die = count - 1, rest = number; die >= 0; die--, rest = (rest / FACES) | 0)
      dice[die] = (rest % FACES) + 1;
    return dice;
  };
  return { outcomes: { length: FACES ** count, at } };
}

/** For each number of dice, all the rolls, equally likely. */
export const ROLLS: readonly Odds<Dice>[] = range(MOST_DICE + 1).map(rollsOf);
