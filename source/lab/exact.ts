import { outcomesOf } from '../engine/chance.ts';
import { range, sum } from '../engine/lists.ts';
import { figuresOf, ROLLS } from '../games/dice/dice.ts';
import { type DiceState, GOAL } from '../games/dice/rules.ts';
import { type Counts, countOne, entriesOf } from './tally.ts';

/** Five Dice, worked out and not simulated. All figures are chances. */
export interface Exact {
  readonly wins: readonly number[];
  readonly lengths: Counts;
  readonly points: Counts;
}

interface Tables {
  readonly points: Counts;
  /** `short[rolls][need]` is the chance that so many rolls give less than `need` points. */
  readonly short: readonly (readonly number[])[];
}

function makeTables(): Tables {
  const points: Counts = {};
  for (const roll of outcomesOf(ROLLS)) countOne(points, figuresOf(roll).points, 1 / ROLLS.outcomes.length);
  const gains = entriesOf(points);
  const short: number[][] = [range(GOAL + 1).map((need) => (need > 0 ? 1 : 0))];
  for (let last = short[0]; last[GOAL] > 0; last = short[short.length - 1]) {
    short.push(last.map((_, need) => sum(gains.map(([gain, chance]) => chance * (last[need - gain] ?? 0)))));
  }
  return { points, short };
}

let tables: Tables | undefined;

/** A player wins on a roll if it gets them there while everybody else is still short. */
export function exactOdds({ scores, seat, turn }: DiceState): Exact {
  tables ??= makeTables();
  const { points, short } = tables;
  if (scores.some((score) => score >= GOAL)) {
    return { wins: scores.map((score) => (score >= GOAL ? 1 : 0)), lengths: { [turn]: 1 }, points };
  }
  const wins = scores.map(() => 0);
  const lengths: Counts = {};
  const rolls = scores.map(() => 0);
  const nobodyYet = (): number =>
    scores.reduce((chance, score, each) => chance * short[rolls[each]][GOAL - score], 1);
  for (let taken = 0, open = 1; open > 0; taken++) {
    const player = (seat + taken) % scores.length;
    rolls[player]++;
    const ends = Math.max(0, open - nobodyYet());
    wins[player] += ends;
    lengths[turn + taken + 1] = ends;
    open = nobodyYet();
  }
  return { wins, lengths, points };
}
