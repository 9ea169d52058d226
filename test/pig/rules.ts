import type { Change, Next, Refusal, Rules, Seat } from '../../source/engine/game.ts';
import { replaced } from '../../source/engine/lists.ts';

export interface PigOptions {
  readonly goal: number;
  /** What a 1 costs: the points of the turn, or the whole score too. */
  readonly bust: 'turn' | 'all';
}

export interface Pig extends PigOptions {
  readonly seat: Seat;
  readonly scores: readonly number[];
  /** The points of this turn so far. */
  readonly pot: number;
  readonly mustRoll: boolean;
  readonly rolls: number;
  readonly steps: number;
}

/** A number is the die. */
export type Step = number | 'roll' | 'hold';

export interface PigKinds {
  options: PigOptions;
  state: Pig;
  step: Step;
  event: { readonly seat: Seat; readonly step: Step; readonly pot: number };
  view: Pig;
}

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
const MOVES: readonly Step[] = ['roll', 'hold'];

function next({ scores, goal, seat, mustRoll, rolls, steps }: Pig): Next<Step> {
  const winner = scores.findIndex((score) => score >= goal);
  if (winner >= 0) return { kind: 'result', winners: [winner], scores, turns: steps };
  if (mustRoll) return { kind: 'chance', seat, odds: { outcomes: FACES }, index: rolls, pause: 'turn' };
  return { kind: 'choice', seat, moves: MOVES };
}

function endTurn(pig: Pig, score: number): Pig {
  const seat = (pig.seat + 1) % pig.scores.length;
  return { ...pig, seat, scores: replaced(pig.scores, pig.seat, score), pot: 0, mustRoll: true };
}

function after(pig: Pig, step: Step): Pig {
  const score = pig.scores[pig.seat];
  if (step === 'roll') return { ...pig, mustRoll: true };
  if (step === 'hold') return endTurn(pig, score + pig.pot);
  const rolled = { ...pig, rolls: pig.rolls + 1, pot: pig.pot + step, mustRoll: false };
  return step === 1 ? endTurn(rolled, pig.bust === 'all' ? 0 : score) : rolled;
}

function apply(pig: Pig, step: Step): Change<PigKinds> | Refusal {
  if (next(pig).kind === 'result') return { refusal: 'the game is over' };
  const offered: readonly Step[] = pig.mustRoll ? FACES : MOVES;
  if (!offered.includes(step)) return { refusal: pig.mustRoll ? 'roll the die first' : 'roll or hold' };
  const state = { ...after(pig, step), steps: pig.steps + 1 };
  return { state, events: [{ seat: pig.seat, step, pot: step === 'hold' ? pig.pot : state.pot }] };
}

export const rules: Rules<PigKinds> = {
  start: ({ seats, first, options }) => {
    return {
      ...options,
      seat: first,
      scores: Array(seats).fill(0),
      pot: 0,
      mustRoll: true,
      rolls: 0,
      steps: 0,
    };
  },
  next,
  apply,
  view: (pig) => pig,
  reveal: (event) => event,
  imagine: (view) => view,
};
