import { addCounts, type Counts, entriesOf } from '../engine/counts.ts';

/** A win that up to eight share is a whole number of these parts each. */
const PARTS_OF_A_WIN: number = 840;

/** Whole numbers, or whole parts of a win, so the sum is the same however the games were shared out. */
export interface Tally {
  games: number;
  /** By side. Each of k winners has 1/k. */
  readonly wins: Counts;
  /** By the number of turns. */
  readonly lengths: Counts;
  /** One for each of the game's own histograms. */
  readonly histograms: readonly Counts[];
}

export function emptyTally(): Tally {
  return { games: 0, wins: {}, lengths: {}, histograms: [] };
}

export function addWins(wins: Counts, side: number, more: number): void {
  wins[side] = Math.round(((wins[side] ?? 0) + more) * PARTS_OF_A_WIN) / PARTS_OF_A_WIN;
}

export function addTallies(a: Tally, b: Tally): Tally {
  const wins = { ...a.wins };
  for (const [side, more] of entriesOf(b.wins)) addWins(wins, side, more);
  return {
    games: a.games + b.games,
    wins,
    lengths: addCounts(a.lengths, b.lengths),
    histograms: b.histograms.map((counts, index) => addCounts(a.histograms[index], counts)),
  };
}
