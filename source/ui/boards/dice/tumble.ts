import { randomList } from '../../../engine/chance.ts';
import { range } from '../../../engine/lists.ts';
import type { Dice } from '../../../games/dice/dice.ts';
import { between, within } from '../board.ts';
import type { Pose } from './cube.ts';

/** The points in an animation at which the dice have settled, are in order, and have scored. */
const SETTLED: number = 0.5;
const SLIDING: number = 0.56;
export const SORTED: number = 0.72;
export const SCORED: number = 0.9;

/** Every new picture of a die costs bytes, so each has only so many. */
const TUMBLES: number = 6;
const SLIDES: number = 3;

/** A few ways to throw a die, so that their pictures can be kept. */
const THROWS: readonly (readonly [force: number, twist: number])[] = [
  [0.82, 0.7],
  [1.1, -0.45],
  [0.95, 0.25],
  [1.18, 0.9],
  [0.88, -0.85],
];

export interface ShownDie {
  readonly face: number;
  /** How far it is to the right of its own place in the row, in places. */
  readonly shift: number;
  /** How high it has bounced, from 0 to 1. */
  readonly lift: number;
  /** Absent once it lies flat. */
  readonly pose?: Pose;
}

export function atRest(faces: Dice): ShownDie[] {
  return faces.map((face) => ({ face, shift: 0, lift: 0 }));
}

/** Where the dice are at a point in a roll. How they tumble comes from the turn's number, not the seed. */
export function diceAt(dice: Dice, turn: number, progress: number): ShownDie[] {
  if (progress >= SORTED) return atRest(dice.toSorted((a, b) => a - b));
  const firstThrow = Math.floor(randomList(turn, 'games')(0) * THROWS.length);
  const order = range(dice.length).sort((a, b) => dice[a] - dice[b]);
  const slide = Math.ceil(within(progress, SLIDING, SORTED) * (SLIDES - 1)) / SLIDES;
  return dice.map((face, die) => {
    const stops = (SETTLED * (die + 7)) / (dice.length + 6);
    const left = Math.ceil((1 - within(progress, 0, stops)) * TUMBLES) / TUMBLES;
    if (left === 0) {
      const shift = between(0, order.indexOf(die) - die, slide);
      return { face, shift, lift: shift > 0 ? 0.5 : 0 };
    }
    const [force, twist] = THROWS[(firstThrow + die) % THROWS.length];
    const rolled = left * (0.4 + 0.6 * left);
    return {
      face,
      shift: -0.45 * rolled,
      lift: left * Math.abs(Math.cos(2.5 * Math.PI * (1 - left) + twist)),
      pose: { roll: -5.5 * force * rolled, spin: 1.3 * twist * left },
    };
  });
}
