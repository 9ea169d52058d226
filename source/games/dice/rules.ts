import type { Change, Next, Refusal, Rules, Seat, Setup } from '../../engine/game.ts';
import { replaced } from '../../engine/lists.ts';
import { type Dice, type Figures, figuresOf, isRoll, ROLLS } from './dice.ts';

export const GOAL: number = 100;

export interface DiceState {
  /** Turns taken so far. */
  readonly turn: number;
  readonly seat: Seat;
  readonly scores: readonly number[];
  /** Each player's latest roll, sorted; empty before the first. */
  readonly latest: readonly Dice[];
}

export interface Rolled {
  readonly turn: number;
  readonly seat: Seat;
  readonly dice: Dice;
  readonly figures: Figures;
  readonly score: number;
}

export interface DiceKinds {
  options: Record<string, never>;
  state: DiceState;
  step: Dice;
  event: Rolled;
  view: DiceState;
}

function start({ seats, first }: Setup<unknown>): DiceState {
  return { turn: 0, seat: first, scores: Array(seats).fill(0), latest: Array(seats).fill([]) };
}

function winnerOf({ scores }: DiceState): Seat {
  return scores.findIndex((score) => score >= GOAL);
}

function next(state: DiceState): Next<Dice> {
  const winner = winnerOf(state);
  if (winner >= 0) return { kind: 'result', winners: [winner], scores: state.scores, turns: state.turn };
  return { kind: 'chance', seat: state.seat, odds: ROLLS, index: state.turn, pause: 'turn' };
}

function nextPlayer({ seat, scores }: DiceState): Seat {
  return (seat + 1) % scores.length;
}

function takeTurn(state: DiceState, dice: Dice): Change<DiceKinds> | Refusal {
  if (winnerOf(state) >= 0) return { refusal: 'the game is over' };
  if (!isRoll(dice)) return { refusal: 'a roll is five dice, each from 1 to 6' };
  const { seat } = state;
  const turn = state.turn + 1;
  const figures = figuresOf(dice);
  const score = state.scores[seat] + figures.points;
  return {
    state: {
      turn,
      seat: nextPlayer(state),
      scores: replaced(state.scores, seat, score),
      latest: replaced(state.latest, seat, figures.sorted),
    },
    events: [{ turn, seat, dice, figures, score }],
  };
}

export const rules: Rules<DiceKinds> = {
  start,
  next,
  apply: takeTurn,
  view: (state) => state,
  reveal: (event) => event,
  imagine: (view) => view,
};
