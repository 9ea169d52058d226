import type { Counts } from '../../engine/counts.ts';
import { type Analysis, type Exact, shareOf } from '../../engine/game.ts';
import { inForce } from './options.ts';
import { type DiceKinds, type DiceState, placeOf, rules } from './rules.ts';
import { pointsOfARoll, type Totals, totalsFor } from './totals.ts';

/** Gauss's four points and their weights, which integrate a product of up to seven lines from 0 to 1 exactly. */
const GAUSS: readonly { readonly x: number; readonly weight: number }[] = [-1, 1].flatMap((far) =>
  [-1, 1].map((side) => ({
    x: (1 + side * Math.sqrt((3 + 2 * far * Math.sqrt(6 / 5)) / 7)) / 2,
    weight: (18 - far * Math.sqrt(30)) / 72,
  })),
);

/** A chance too small to show in any figure. Turns that have no more are passed over. */
const UNSEEN: number = 1e-13;

const product = (chances: readonly number[]): number => chances.reduce((all, chance) => all * chance, 1);

/** A player wins on a roll if it gets them there while everybody else is still short. */
function endingAtOnce({ house, scores, seat, turn }: DiceState, totals: Totals): Exact {
  const wins = scores.map(() => 0);
  const lengths: Counts = {};
  const short = scores.map(() => 1);
  for (let taken = 0, open = 1; open > UNSEEN; taken++) {
    const player = (seat + taken) % scores.length;
    short[player] = totals.below(Math.floor(taken / scores.length) + 1, house.goal - scores[player]);
    const nobodyYet = product(short);
    if (open - nobodyYet < UNSEEN) continue;
    wins[player] += open - nobodyYet;
    lengths[turn + taken + 1] = open - nobodyYet;
    open = nobodyYet;
  }
  return { wins, lengths };
}

/** The chance that the last of so many rolls is the one that covers a distance, by the points to spare. */
function arrivals(totals: Totals, rolls: number, distance: number): number[] {
  const bySpare = Array<number>(totals.bestRoll).fill(0);
  if (rolls === 0 && distance <= 0) bySpare[-distance] = 1;
  for (let left = 1; rolls > 0 && left <= totals.bestRoll; left++) {
    const chance = totals.below(rolls - 1, distance - left + 1) - totals.below(rolls - 1, distance - left);
    if (chance === 0) continue;
    for (const gain of totals.gains) if (gain[0] >= left) bySpare[gain[0] - left] += chance * gain[1];
  }
  return bySpare;
}

/**
 * Adds each player's share of the games that end in one round. Sharing a win is worth the same as drawing lots:
 * whoever draws x, from 0 to 1, beats those with a lower score, and each of those with the same with chance x.
 */
function addShares(wins: number[], short: readonly number[], arriving: readonly number[][]): void {
  const lower = [...short];
  for (let spare = 0; spare < arriving[0].length; spare++) {
    const level = arriving.map((chances) => chances[spare]);
    for (const { x, weight } of GAUSS) {
      let beatsAll = weight;
      for (let seat = 0; seat < wins.length; seat++) beatsAll *= lower[seat] + x * level[seat];
      for (let seat = 0; beatsAll > 0 && seat < wins.length; seat++)
        wins[seat] += (beatsAll * level[seat]) / (lower[seat] + x * level[seat]);
    }
    for (let seat = 0; seat < wins.length; seat++) lower[seat] += level[seat];
  }
}

/** The game ends with the first round that leaves somebody at the goal. */
function endingWithRound(state: DiceState, totals: Totals): Exact {
  const { house, scores, turn } = state;
  const seats = scores.length;
  const rolled = turn % seats;
  const rollsNow = scores.map((_, player) => (placeOf(state, player) < rolled ? 0 : 1));
  const wins = scores.map(() => 0);
  const lengths: Counts = {};
  for (let round = 0, open = 1; open > UNSEEN; round++) {
    const short = scores.map((score, player) => totals.below(round + rollsNow[player], house.goal - score));
    const nobodyYet = product(short);
    if (open - nobodyYet < UNSEEN) continue;
    const arriving = scores.map((score, player) =>
      arrivals(totals, round + rollsNow[player], house.goal - score),
    );
    addShares(wins, short, arriving);
    lengths[turn - rolled + (round + 1) * seats] = open - nobodyYet;
    open = nobodyYet;
  }
  return { wins, lengths };
}

function exact(state: DiceState): Exact {
  const { house, scores, turn } = state;
  const next = rules.next(state);
  if (next.kind === 'result')
    return { wins: scores.map((_, seat) => shareOf(next, seat)), lengths: { [turn]: 1 } };
  return (house.ending === 'round' ? endingWithRound : endingAtOnce)(state, totalsFor(house));
}

export const analysis: Analysis<DiceKinds> = {
  exact,
  histograms: [
    {
      name: 'points',
      title: 'Points for a roll',
      figureOf: ({ figures }) => figures.points,
      exact: (options) => pointsOfARoll(inForce(options)),
    },
  ],
};
