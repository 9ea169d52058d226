import type { Mistake } from '../../../engine/homework.ts';
import { range } from '../../../engine/lists.ts';
import { count, sentence } from '../../../engine/text.ts';
import { type Dice, diceInWords, FACES, figuresOf, isRoll, sort } from '../dice.ts';
import { writeDice } from '../notation.ts';
import { USUAL } from '../options.ts';
import { type Explanation, explanations, mistakeOf, share } from './causes.ts';
import type { Roll } from './transcript.ts';

/** A fair die's chance of never showing a face, below which that is a mistake, or is worth a word. */
const CHANCE = { mistake: 1e-9, doubt: 1e-4 } as const;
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
const chanceOfMissing = (faces: number, dice: number): number => (1 - 1 / faces) ** dice;

/** The die that shows just these faces, unless too few were thrown to be sure that it has no more. */
function dieBehind(dice: Dice): Explanation[] {
  const faces = [...new Set(dice)].sort((a, b) => a - b);
  const [low, high] = [faces[0], faces[faces.length - 1]];
  const isEven = faces.every((face) => dice.filter((die) => die === face).length > dice.length / FACES ** 2);
  const isSure = faces.length >= FACES || chanceOfMissing(faces.length + 1, dice.length) < CHANCE.doubt;
  return high - low + 1 === faces.length && isEven && isSure ? [[`a die from ${low} to ${high}`]] : [];
}

/** The one face that never comes up among legal rolls, and a fair die's chance of that. */
function missingFace(rolls: readonly Roll[]): { text: string; chance: number } | undefined {
  const dice = rolls.flatMap((roll) => roll.dice);
  const missing = range(FACES).filter((face) => !dice.includes(face + 1));
  if (missing.length !== 1 || !isRoll(dice, dice.length)) return undefined;
  const text = `none of the ${dice.length} dice is a ${missing[0] + 1}`;
  return { text, chance: chanceOfMissing(FACES, dice.length) };
}

/** For dice that are suspect, in a game too short to prove it. */
export function doubtAbout(rolls: readonly Roll[]): string | undefined {
  const missing = missingFace(rolls);
  if (!missing || missing.chance >= CHANCE.doubt || missing.chance < CHANCE.mistake) return undefined;
  return `${sentence(missing.text)} That may be luck: a longer game would tell.`;
}

function checkFaces(rolls: readonly Roll[]): Mistake[] {
  const explain = (): Explanation[] => dieBehind(rolls.flatMap((roll) => roll.dice));
  const faults = rolls.flatMap(({ line, dice }) => {
    const odd = dice.find((die) => !isRoll([die], 1));
    const message = `${writeDice(dice)} has a ${odd}, and a die is from 1 to ${FACES}.`;
    return odd === undefined ? [] : [{ line, message }];
  });
  const missing = missingFace(rolls);
  if (!missing || missing.chance >= CHANCE.mistake)
    return mistakeOf('die', faults, share(faults.length, rolls.length, 'rolls', 'impossible'), explain);
  const message = `${missing.text}, which a fair die does in less than one game in a billion.`;
  return mistakeOf('die', [{ line: rolls[0].line, message }], undefined, explain);
}

function checkCounts(rolls: readonly Roll[]): Mistake[] {
  const faults = rolls
    .filter(({ dice }) => dice.length !== USUAL.dice)
    .map(({ line, dice }) => ({
      line,
      message: `a roll is ${diceInWords(USUAL.dice)}, and this has ${dice.length}.`,
    }));
  return mistakeOf('die', faults, share(faults.length, rolls.length, 'rolls', 'of the wrong size'));
}

function checkOrder(rolls: readonly Roll[]): Mistake[] {
  const faults = rolls
    .filter(({ dice }) => !isSorted(dice))
    .map(({ line, dice }) => ({
      line,
      message: `${writeDice(dice)} is not in order, which is ${writeDice(sort(dice))}.`,
    }));
  return mistakeOf('order', faults, share(faults.length, rolls.length, 'rolls', 'out of order'), () => {
    if (rolls.every(({ dice }) => isSorted(dice.toReversed()))) return [['a sort from high to low']];
    // A sort that is only faulty still puts an extreme die at one end.
    const isHalfSorted = (at: number): boolean =>
      rolls.every(({ dice }) => dice.at(at) === sort(dice).at(at));
    return [[isHalfSorted(0) || isHalfSorted(-1) ? 'a sort that stops early' : 'dice printed unsorted']];
  });
}

/** The median that a program with these slips must have used, to get the points that it printed. */
function medianUsed({ dice, points }: Roll, slips: Slips): number {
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
  const faults = rolls.flatMap(({ line, dice, points: printed }) => {
    const { points, sum, average, median, min, max, averageOfHighAndLow } = figuresOf(dice);
    if (points === printed) return [];
    const working = `average ${sum}/${dice.length} → ${average}, median ${median}, high and low ${min + max}/2 → ${averageOfHighAndLow}`;
    return [
      { line, message: `${writeDice(dice)} is ${count(points, 'point')}, not ${printed}: ${working}.` },
    ];
  });
  return mistakeOf('points', faults, share(faults.length, rolls.length, 'rolls'), () =>
    rolls.every(({ dice, points }) => figuresOf(dice, 'sum').points === points)
      ? [['the sum of the dice taken as the points']]
      : explanations(SLIPS, (slips) => fitsPoints(rolls, slips)),
  );
}

/** All that a roll shows by itself. */
export function checkRolls(rolls: readonly Roll[]): Mistake[] {
  const whole = rolls.filter(({ dice }) => dice.length === USUAL.dice);
  return [...checkCounts(rolls), ...checkFaces(rolls), ...checkOrder(rolls), ...checkPoints(whole)];
}
