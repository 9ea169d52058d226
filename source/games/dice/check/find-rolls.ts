import type { Dice } from '../dice.ts';
import { USUAL } from '../options.ts';
import { EXERCISE } from './exercise.ts';
import type { Line } from './lines.ts';

export interface Roll {
  readonly kind: 'roll';
  readonly line: number;
  /** Empty if they cannot be read. */
  readonly dice: Dice;
  readonly points?: number;
  /** The text on either side of the dice and points. It holds the name, unless a line above does. */
  readonly before: string;
  readonly after: string;
  readonly isWorded: boolean;
}

export interface Text extends Line {
  readonly kind: 'text';
}

export type Found = Roll | Text;

/** Points may come below their dice, after a line for each figure. */
const LINES_TO_POINTS: number = 8;
const FEWEST_IN_OWN_WORDS: number = 3;

const NUMBER: string = String.raw`(?<![\d.])(-?\d+(?:\.\d+)?)`;
/** The likeliest first. */
const POINTS: readonly RegExp[] = [
  String.raw`that(?:\S{0,3} ?s| is)[ :]*${NUMBER}`,
  String.raw`(?:points?|pts)(?: [a-z]+){0,3} ?[:=] ?\+?${NUMBER}`,
  `${NUMBER} ?(?:point|pt)`,
  String.raw`\b(?:points?|scor(?:e|es|ed|ing)|worth|earn(?:s|ed)|gets|gain(?:s|ed))(?: this \w+| is| of)?[ :=+]*${NUMBER}`,
].map((pattern) => new RegExp(pattern, 'i'));
const ONLY_NUMBER: RegExp = new RegExp(String.raw`^\D*?${NUMBER}(?=\D*$|.*total)`, 'i');
const WORKING: RegExp = /(?<![\d.])\d+(?: ?\+ ?\d+){2} ?=?/g;

const YOU_ROLLED: RegExp = / ?,? ?you ?rolled:?/i;
const OF_DICE: RegExp = /roll|dice|thr[eo]w/i;
/** Three or more numbers with the same mark between them, or five digits with none. */
const DICE: RegExp =
  /(?<![\p{L}\d.])-?\d+(?:\.0)?([ ,|/;'\][()-]{1,4})\d+(?:\.0)?(?:(?:\1|,? and |,? & )\d+(?:\.0)?)+|(?<![\p{L}\d.-])[0-6]{5}(?!\d)/gu;

function diceIn(text: string): Dice {
  const numbers = text.match(/(?<!\d)-\d+|\d+(?:\.\d+)?/g) ?? [];
  const isJoined = numbers.length === 1 && numbers[0].length <= USUAL.dice + 1;
  return (isJoined ? (numbers[0].match(/-?\d/g) ?? []) : numbers).map(Number);
}

/** The points in a text, and what follows them. */
function pointsIn(whole: string, forms: readonly RegExp[]): { points: number; after: string } | undefined {
  const text = whole.replace(WORKING, '');
  for (const form of forms) {
    const found = form.exec(text);
    if (found) return { points: Number(found[1]), after: text.slice(found.index + found[0].length) };
  }
  return undefined;
}

type Parts = Pick<Roll, 'before' | 'dice' | 'after'>;

/** Whatever stands between "you rolled" and "that's" is meant for the dice, even an array's address. */
function partsByWords(text: string): Parts | undefined {
  const rolled = YOU_ROLLED.exec(text);
  if (!rolled) return undefined;
  const rest = text.slice(rolled.index + rolled[0].length);
  const end = rest.search(/that/i);
  if (end < 0) return undefined;
  const shown = rest.slice(0, end).replace(/\band\b|[^ -~]+/g, ' ');
  const dice = /[a-z]/i.test(shown) ? (partsByNumbers(`dice ${shown}`)?.dice ?? []) : diceIn(shown);
  return { before: text.slice(0, rolled.index), dice, after: rest.slice(end) };
}

function partsByNumbers(text: string): Parts | undefined {
  const isOfDice = OF_DICE.test(text);
  const runs = [...text.matchAll(DICE)].filter(([run]) => {
    const small = diceIn(run).filter((die) => die < 10).length;
    return (isOfDice && run.length > 4) || small >= USUAL.dice;
  });
  // Dice may be shown as they fell, and then sorted.
  const run = runs.findLast(([each]) => diceIn(each).length >= USUAL.dice) ?? runs.at(0);
  if (!run) return undefined;
  const dice = diceIn(run[0]);
  const after = text.slice(run.index + run[0].length);
  const before = text.slice(0, runs[0].index);
  const endsInPoints = dice.length > USUAL.dice && /^(?: ?(?:points?|pts)\b(?! ?[:=])|$)/i.test(after);
  return endsInPoints && (after !== '' || !isOfDice)
    ? { before, dice: dice.slice(0, USUAL.dice), after: `${dice[USUAL.dice]} points` }
    : { before, dice, after };
}

/** Dice that cannot be read, as in "Ann rolled [I@1b6d for 12 points". */
function partsWithoutDice(text: string): Parts | undefined {
  const found =
    /\b(?:rolled|rolls|threw)\b:?(?=.*(?:@[\da-f]{4}|0x[\da-f]{4}|\b0\d[\dA-F]{6}|None|null))/.exec(text);
  return found ? { before: text.slice(0, found.index), dice: [], after: text.slice(found.index) } : undefined;
}

/** Tells the rolls from the other lines by their numbers: a run of dice, with points nearby. */
export function findRolls(lines: readonly Line[]): Found[] {
  const parts = lines.map(({ text }) => partsByWords(text) ?? partsByNumbers(text) ?? partsWithoutDice(text));
  const used = new Set<number>();

  function pointsBelow(at: number): number | undefined {
    const end = Math.min(at + 1 + LINES_TO_POINTS, lines.length);
    for (let next = at + 1; next < end && !parts[next]; next++) {
      if (EXERCISE.scores.test(lines[next].text)) break;
      const found = pointsIn(lines[next].text, POINTS);
      if (!found) continue;
      used.add(next);
      return found.points;
    }
    return undefined;
  }

  const rolls = lines.map(({ line, text }, at): Roll | undefined => {
    const part = parts[at];
    if (!part) return undefined;
    const beside = pointsIn(part.after, [...POINTS, ONLY_NUMBER]);
    const points = beside?.points ?? pointsIn(part.before, POINTS.slice(1, 3))?.points ?? pointsBelow(at);
    if (points === undefined && (part.dice.length === 0 || !OF_DICE.test(text))) return undefined;
    const after = beside?.after ?? part.after;
    return { kind: 'roll', line, ...part, points, after, isWorded: EXERCISE.roll.test(text) };
  });

  // Dice with no points are a first look at the next roll, or a last line that was cut short.
  const all = rolls.filter((roll) => roll !== undefined);
  const sorted = (roll?: Roll): string => String(roll?.dice.toSorted());
  const isEcho = (roll: Roll, at: number): boolean =>
    roll.line === lines.at(-1)?.line ||
    [all[at - 1], all[at + 1]].some((other) => other?.points !== undefined && sorted(other) === sorted(roll));
  const real = new Set(all.filter((roll, at) => roll.points !== undefined || !isEcho(roll, at)));
  const isGame = real.size >= FEWEST_IN_OWN_WORDS || all.some(({ isWorded }) => isWorded);

  return lines.flatMap((line, at): Found[] => {
    const roll = rolls[at];
    if (isGame && roll && real.has(roll)) return [roll];
    // Only the words of a line of points or dice are of further use: they may name the player.
    const text = roll?.before ?? (used.has(at) ? line.text.replace(/(?<!\w|player )\d+/gi, '') : line.text);
    return [{ kind: 'text', line: line.line, text }];
  });
}
