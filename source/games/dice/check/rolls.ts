import type { Mistake } from '../../../engine/homework.ts';
import { count } from '../../../engine/text.ts';
import { type Dice, diceInWords, figuresOf, sort } from '../dice.ts';
import { writeDice } from '../notation.ts';
import { USUAL } from '../options.ts';
import { explanations, faultsIn, mistakeOf, share } from './causes.ts';
import type { Roll } from './find-rolls.ts';

/** The middle of five unsorted dice is not their median in over half of all rolls. */
const LEAST_SHARE_OF_WRONG_MEDIANS: number = 0.25;

const SLIPS = {
  average: 'an average that is cut off, not rounded',
  highAndLow: 'high and low rounded down, not up',
  median: 'the median of unsorted dice',
  ends: 'the first and last of unsorted dice taken as low and high',
} as const;
type Slips = ReadonlySet<keyof typeof SLIPS>;

const isSorted = (dice: Dice): boolean => sort(dice).every((die, at) => die === dice[at]);

function checkCounts(rolls: readonly Roll[]): Mistake[] {
  const usual = diceInWords(USUAL.dice);
  const faults = faultsIn(
    rolls,
    ({ dice: { length } }) =>
      length !== USUAL.dice &&
      `a roll is ${usual}, and ${length > 0 ? `this has ${length}` : 'none can be read here'}.`,
  );
  return mistakeOf('die', faults, share(faults.length, rolls.length, 'rolls', `not ${usual}`));
}

function checkOrder(rolls: readonly Roll[]): Mistake[] {
  const faults = faultsIn(
    rolls,
    ({ dice }) => !isSorted(dice) && `${writeDice(dice)} is not in order, which is ${writeDice(sort(dice))}.`,
  );
  return mistakeOf('order', faults, share(faults.length, rolls.length, 'rolls', 'out of order'), () => {
    if (rolls.every(({ dice }) => isSorted(dice.toReversed()))) return ['a sort from high to low'];
    // A sort that is only faulty still puts an extreme die at one end.
    const isHalfSorted = (at: number): boolean =>
      rolls.every(({ dice }) => dice.at(at) === sort(dice).at(at));
    return [isHalfSorted(0) || isHalfSorted(-1) ? 'a sort that stops early' : 'dice printed unsorted'];
  });
}

/** The median that a program with these slips must have used, to get the points that it printed. */
function medianUsed({ dice, points = Number.NaN }: Roll, slips: Slips): number {
  const right = figuresOf(dice);
  const ends = slips.has('ends') ? figuresOf([dice[0], dice[dice.length - 1]]) : right;
  const average = slips.has('average') ? Math.floor(right.sum / dice.length) : right.average;
  const highAndLow = slips.has('highAndLow')
    ? Math.floor((ends.min + ends.max) / 2)
    : ends.averageOfHighAndLow;
  return points - average - highAndLow;
}

function fitsPoints(rolls: readonly Roll[], slips: Slips): boolean {
  const off = rolls.filter((roll) => medianUsed(roll, slips) !== figuresOf(roll.dice).median);
  if (!slips.has('median')) return off.length === 0;
  if (rolls.every((roll) => medianUsed(roll, slips) === roll.dice[roll.dice.length >> 1])) return true;
  // Dice that were sorted afterwards hide which one lay in the middle: it may have been any.
  return (
    off.length >= rolls.length * LEAST_SHARE_OF_WRONG_MEDIANS &&
    rolls.every((roll) => isSorted(roll.dice) && roll.dice.includes(medianUsed(roll, slips)))
  );
}

function checkPoints(rolls: readonly Roll[]): Mistake[] {
  const faults = faultsIn(rolls, ({ dice, points: printed }) => {
    const { points, sum, average, median, min, max, averageOfHighAndLow } = figuresOf(dice);
    if (points === printed) return false;
    const instead = printed === undefined ? 'and no points can be read' : `not ${printed}`;
    const working = `average ${sum}/${dice.length} → ${average}, median ${median}, high and low ${min + max}/2 → ${averageOfHighAndLow}`;
    return `${writeDice(dice)} is ${count(points, 'point')}, ${instead}: ${working}.`;
  });
  return mistakeOf('points', faults, share(faults.length, rolls.length, 'rolls'), () =>
    rolls.every(({ dice, points }) => figuresOf(dice, 'sum').points === points)
      ? ['the sum of the dice taken as the points']
      : explanations(SLIPS, (slips) => fitsPoints(rolls, slips)),
  );
}

export const wholeOf = (rolls: readonly Roll[]): Roll[] =>
  rolls.filter(({ dice }) => dice.length === USUAL.dice);

/** Whether a slip in working out the points would have changed any of them. */
export function wouldShow(rolls: readonly Roll[], slip: keyof typeof SLIPS): boolean {
  return !fitsPoints(wholeOf(rolls), new Set([slip]));
}

/** All that a roll shows by itself. */
export function checkRolls(rolls: readonly Roll[]): Mistake[] {
  return [...checkCounts(rolls), ...checkOrder(wholeOf(rolls)), ...checkPoints(wholeOf(rolls))];
}
