import type { Mistake } from '../../../engine/homework.ts';
import { range } from '../../../engine/lists.ts';
import { listed, sentence } from '../../../engine/text.ts';
import { type Dice, FACES, isRoll } from '../dice.ts';
import { writeDice } from '../notation.ts';
import { USUAL } from '../options.ts';
import { type Explanation, mistakeOf, share } from './causes.ts';
import type { Roll } from './find-rolls.ts';
import { likeliestSuspect, UNEVEN } from './suspects.ts';

/** Fair dice's chances, below which a thing is a mistake or is worth a word. The mistakes' add up to under 1e-6. */
export const CHANCE = { missingFace: 1e-9, suspect: 9e-7, warning: 1e-4 } as const;
/** Runs that open with this many rolls alike had the same seed. */
const OPENING: number = 5;
/** Enough to show any suspect. */
const MOST_ROLLS: number = 2000;

export interface Fairness {
  readonly mistakes: readonly Mistake[];
  /** For dice that are suspect, in a game too short to prove it. */
  readonly warning?: string;
  /** Whether there are dice enough for a missing face to be a mistake. */
  readonly isEnough: boolean;
}

const chanceOfMissing = (faces: number, dice: number): number => (1 - 1 / faces) ** dice;

/** The die that shows just these faces, unless too few were thrown to be sure that it has no more. */
function dieBehind(dice: Dice): Explanation[] {
  const faces = [...new Set(dice)].sort((a, b) => a - b);
  const [low, high] = [faces[0], faces[faces.length - 1]];
  if (low === high) return [['a new seed for each die, or dice that are never rolled']];
  const isEven = faces.every((face) => dice.filter((die) => die === face).length > dice.length / FACES ** 2);
  const isSure = faces.length >= FACES || chanceOfMissing(faces.length + 1, dice.length) < CHANCE.warning;
  return high - low + 1 === faces.length && isEven && isSure ? [[`a die from ${low} to ${high}`]] : [];
}

function checkFaces(rolls: readonly Roll[]): Mistake[] {
  const faults = rolls.flatMap(({ line, dice }) => {
    const odd = dice.find((die) => !isRoll([die], 1));
    if (odd === undefined) return [];
    return [{ line, message: `${writeDice(dice)} has a ${odd}, and a die is from 1 to ${FACES}.` }];
  });
  return mistakeOf('die', faults, share(faults.length, rolls.length, 'rolls', 'impossible'), () =>
    dieBehind(rolls.flatMap((roll) => roll.dice)),
  );
}

/** A program need not seed its generator, so runs that repeat each other count once. */
function freshRolls(games: readonly (readonly Roll[])[]): Roll[] {
  const longest = new Map<string, readonly Roll[]>();
  for (const rolls of games) {
    const opening = String(rolls.slice(0, OPENING).map(({ dice }) => dice));
    if (rolls.length > (longest.get(opening)?.length ?? 0)) longest.set(opening, rolls);
  }
  return [...longest.values()].flat().slice(0, MOST_ROLLS);
}

/** Whether fair dice could have given each game's rolls. */
export function checkFairness(games: readonly (readonly Roll[])[]): Fairness {
  const whole = games.map((game) => game.filter(({ dice }) => dice.length === USUAL.dice));
  const rolls = freshRolls(whole);
  const dice = rolls.flatMap((roll) => roll.dice);
  const chanceOfGap = chanceOfMissing(FACES, dice.length);
  const isEnough = chanceOfGap < CHANCE.missingFace;
  const impossible = checkFaces(whole.flat());
  if (impossible.length > 0) return { mistakes: impossible, isEnough };

  const mistake = (message: string, explain: () => Explanation[]): Fairness => ({
    mistakes: mistakeOf('die', [{ line: rolls[0].line, message }], undefined, explain),
    isEnough,
  });
  const missing = range(FACES).flatMap((face) => (dice.includes(face + 1) ? [] : face + 1));
  const gap = missing.length > 0 && `none of the ${dice.length} dice is a ${listed(missing, 'or')}`;
  const { suspect, chance } = likeliestSuspect(rolls.map((roll) => roll.dice));
  // Rolls that repeat leave faces out too, and are the better explanation.
  const isProved = chance < CHANCE.suspect;
  if (gap && (isProved ? suspect === UNEVEN : isEnough)) {
    const odds = isEnough ? 'billion' : 'million';
    return mistake(`${gap}, which a fair die does in less than one game in a ${odds}.`, () =>
      dieBehind(dice),
    );
  }
  if (isProved)
    return mistake(`${suspect.what}, as fair dice do in less than one file in a million.`, () => [
      [suspect.cause],
    ]);
  const warning = (chanceOfGap < CHANCE.warning && gap) || (chance < CHANCE.warning && suspect.what);
  return {
    mistakes: [],
    warning: warning ? `${sentence(warning)} That may be luck: a longer game would tell.` : undefined,
    isEnough,
  };
}
