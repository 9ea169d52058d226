import { type Counts, countOne, entriesOf } from '../../engine/counts.ts';
import type { Analysis, Exact } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { DICE, type Dice, FACES, figuresOf } from './dice.ts';
import { type DiceKinds, type DiceState, GOAL } from './rules.ts';

/** The chance of each number of points. It goes through the sorted rolls, each counted in all its orders. */
function pointsOfARoll(): Counts {
  const points: Counts = {};
  const extend = (dice: Dice, chance: number): void => {
    if (dice.length === DICE) countOne(points, figuresOf(dice).points, chance);
    for (let face = dice.at(-1) ?? 1; face <= FACES && dice.length < DICE; face++) {
      const alike = dice.filter((die) => die === face).length + 1;
      extend([...dice, face], (chance * (dice.length + 1)) / alike / FACES);
    }
  };
  extend([], 1);
  return points;
}

/** From the chance of each total below the goal, the same after one more roll. */
function afterARoll(totals: readonly number[], gains: readonly [number, number][]): number[] {
  const after = totals.map(() => 0);
  totals.forEach((chance, total) => {
    for (const [gain, share] of gains) if (total + gain < GOAL) after[total + gain] += chance * share;
  });
  return after;
}

/** A player wins on a roll if it gets them there while everybody else is still short. */
function exact({ scores, seat, turn }: DiceState): Exact {
  if (scores.some((score) => score >= GOAL))
    return { wins: scores.map((score) => (score >= GOAL ? 1 : 0)), lengths: { [turn]: 1 } };
  const gains = entriesOf(pointsOfARoll());
  const wins = scores.map(() => 0);
  const lengths: Counts = {};
  const short = scores.map(() => 1);
  // All players roll alike, so one list of totals serves a whole round.
  let totals = [1, ...Array<number>(GOAL - 1).fill(0)];
  for (let taken = 0, open = 1; open > 0; taken++) {
    const player = (seat + taken) % scores.length;
    if (player === seat) totals = afterARoll(totals, gains);
    short[player] = sum(totals.slice(0, GOAL - scores[player]));
    const nobodyYet = short.reduce((all, each) => all * each);
    const ends = Math.max(0, open - nobodyYet);
    wins[player] += ends;
    lengths[turn + taken + 1] = ends;
    open = nobodyYet;
  }
  return { wins, lengths };
}

export const analysis: Analysis<DiceKinds> = {
  exact,
  histograms: [
    {
      name: 'points',
      title: 'Points for a roll',
      figureOf: ({ figures }) => figures.points,
      exact: pointsOfARoll,
    },
  ],
};
