import type { Change, Next, Refusal, Rules, Seat, Setup } from '../../engine/game.ts';
import { range, replaced } from '../../engine/lists.ts';
import { type Dice, diceInWords, figuresOf, isRoll, ROLLS, type RollFigures } from './dice.ts';
import { type DiceOptions, type HouseRules, inForce } from './options.ts';

export interface DiceState {
  readonly house: HouseRules;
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
  readonly figures: RollFigures;
  readonly score: number;
}

export interface DiceKinds {
  options: DiceOptions;
  state: DiceState;
  step: Dice;
  event: Rolled;
  view: DiceState;
}

function start({ seats, first, options }: Setup<DiceOptions>): DiceState {
  const house = inForce(options);
  const scores = range(seats).map((seat) => house.headStart[(seat - first + seats) % seats] ?? 0);
  return { house, turn: 0, seat: first, scores, latest: Array(seats).fill([]) };
}

export function isGoalReached({ house, scores }: DiceState): boolean {
  // A loop, since this runs twice in each simulated turn.
  for (let seat = 0; seat < scores.length; seat++) if (scores[seat] >= house.goal) return true;
  return false;
}

export function isOver(state: DiceState): boolean {
  return isGoalReached(state) && (state.house.ending === 'at-once' || state.turn % state.scores.length === 0);
}

export function leadersOf({ scores }: DiceState): Seat[] {
  const best = Math.max(...scores);
  const leaders: Seat[] = [];
  for (let seat = 0; seat < scores.length; seat++) if (scores[seat] === best) leaders.push(seat);
  return leaders;
}

function next(state: DiceState): Next<Dice> {
  const { house, seat, scores, turn } = state;
  if (isOver(state)) return { kind: 'result', winners: leadersOf(state), scores, turns: turn };
  return { kind: 'chance', seat, odds: ROLLS[house.dice], index: turn, pause: 'turn' };
}

/** A seat's place in the order of play, from 0. */
export function placeOf({ scores, seat: toRoll, turn }: DiceState, seat: Seat): number {
  return (seat - toRoll + turn + scores.length) % scores.length;
}

export function nextPlayer({ seat, scores }: DiceState): Seat {
  return (seat + 1) % scores.length;
}

function takeTurn(state: DiceState, dice: Dice): Change<DiceKinds> | Refusal {
  if (isOver(state)) return { refusal: 'the game is over' };
  const { house, seat } = state;
  if (!isRoll(dice, house.dice)) return { refusal: `a roll is ${diceInWords(house.dice)}, each from 1 to 6` };
  const turn = state.turn + 1;
  const figures = figuresOf(dice, house.points);
  const score = state.scores[seat] + figures.points;
  return {
    state: {
      house,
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
