import type { Mistake } from '../../../engine/homework.ts';
import { listed, sentence } from '../../../engine/text.ts';
import { ALL_FACES, type Dice, FACES, timesIn } from '../dice.ts';
import { writeDice } from '../notation.ts';
import { faultsIn, mistakeAt, mistakeOf, share } from './causes.ts';
import { likeliestDefect, REPEATING, UNEVEN } from './defects.ts';
import type { Roll } from './find-rolls.ts';
import { wholeOf } from './rolls.ts';

/** Fair dice's chances, below which a thing is a mistake or is worth a word. The mistakes' add up to under 1e-6. */
export const CHANCE = { missingFace: 1e-9, defect: 9e-7, warning: 1e-4 } as const;
/** Runs that open with this many rolls alike had the same seed. */
const OPENING: number = 5;
/** Enough to show any defect. */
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
function dieBehind(dice: Dice): string[] {
  const faces = [...new Set(dice)].sort((a, b) => a - b);
  const [low, high] = [faces[0], faces[faces.length - 1]];
  if (low === high) return ['a new seed for each die, or dice that are never rolled'];
  const isEven = faces.every((face) => timesIn(dice, face) > dice.length / FACES ** 2);
  const isSure = faces.length >= FACES || chanceOfMissing(faces.length + 1, dice.length) < CHANCE.warning;
  return high - low + 1 === faces.length && isEven && isSure ? [`a die from ${low} to ${high}`] : [];
}

function checkFaces(rolls: readonly Roll[]): Mistake[] {
  const faults = faultsIn(rolls, ({ dice }) => {
    const odd = dice.find((die) => !ALL_FACES.includes(die));
    return odd !== undefined && `${writeDice(dice)} has a ${odd}, and a die is from 1 to ${FACES}.`;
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

/** The first two rolls that are alike, as a sentence to add. */
function firstRepeat(rolls: readonly Roll[]): string {
  const lines = new Map<string, number>();
  for (const { dice, line } of rolls) {
    const written = writeDice(dice);
    if (lines.has(written)) return ` Lines ${lines.get(written)} and ${line} both have ${written}.`;
    lines.set(written, line);
  }
  return '';
}

/** Whether fair dice could have given each game's rolls. */
export function checkFairness(games: readonly (readonly Roll[])[]): Fairness {
  const whole = games.map(wholeOf);
  const rolls = freshRolls(whole);
  const dice = rolls.flatMap((roll) => roll.dice);
  const chanceOfGap = chanceOfMissing(FACES, dice.length);
  const isEnough = chanceOfGap < CHANCE.missingFace;
  const impossible = checkFaces(whole.flat());
  if (impossible.length > 0) return { mistakes: impossible, isEnough };

  const mistake = (message: string, causes: readonly string[]): Fairness => ({
    mistakes: mistakeAt('die', rolls[0].line, message, causes),
    isEnough,
  });
  const missing = ALL_FACES.filter((face) => !dice.includes(face));
  const gap = missing.length > 0 && `none of the ${dice.length} dice is a ${listed(missing, 'or')}`;
  const { defect, chance } = likeliestDefect(rolls.map((roll) => roll.dice));
  // Rolls that repeat leave faces out too, and are the better explanation.
  const isProved = chance < CHANCE.defect;
  if (gap && (isProved ? defect === UNEVEN : isEnough)) {
    const odds = isEnough ? 'billion' : 'million';
    return mistake(`${gap}, which a fair die does in less than one game in a ${odds}.`, dieBehind(dice));
  }
  if (isProved) {
    const example = defect === REPEATING ? firstRepeat(whole.at(-1) ?? []) : '';
    return mistake(`${defect.what}, as fair dice do in less than one file in a million.${example}`, [
      defect.cause,
    ]);
  }
  const oddity = (chanceOfGap < CHANCE.warning && gap) || (chance < CHANCE.warning && defect.what);
  const warning = oddity ? `${sentence(oddity)} That may be luck: a longer game would tell.` : undefined;
  return { mistakes: [], warning, isEnough };
}
