import { randomList } from '../../../engine/chance.ts';
import { range } from '../../../engine/lists.ts';
import { type Dice, FACES } from '../../../games/dice/dice.ts';
import { between, within } from '../board.ts';

/** The points in an animation at which the last die has settled, and at which all are in order. */
const SETTLED: number = 0.55;
export const SORTED: number = 0.75;
const TUMBLES: number = 20;
const SLIDES: number = 3;

export interface ShownDie {
  /** 0 for a blank die. */
  readonly face: number;
  /** In dice from the left; between two whole numbers while it slides. */
  readonly place: number;
}

/** Where the dice are at a point in a roll. The faces that flash by come from the turn's number, not the seed. */
export function diceAt(dice: Dice, turn: number, progress: number): ShownDie[] {
  const flicker = randomList(turn, 'games');
  const order = range(dice.length).sort((a, b) => dice[a] - dice[b]);
  const slide = Math.floor(within(progress, SETTLED, SORTED) * SLIDES) / SLIDES;
  return dice.map((face, die) => {
    const tumbling = progress < (SETTLED * (die + 4)) / (dice.length + 4);
    const flash = Math.floor(flicker(Math.floor(progress * TUMBLES) * dice.length + die) * FACES) + 1;
    return { face: tumbling ? flash : face, place: between(die, order.indexOf(die), slide) };
  });
}
