import { addCounts, type Counts } from '../engine/counts.ts';

/** Whole-number counts only, so the sum is the same however the games were shared out. */
export interface Tally {
  games: number;
  /** By side. */
  readonly wins: Counts;
  /** By the number of turns. */
  readonly lengths: Counts;
  /** One for each of the game's own histograms. */
  readonly histograms: readonly Counts[];
}

export function emptyTally(): Tally {
  return { games: 0, wins: {}, lengths: {}, histograms: [] };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    wins: addCounts(a.wins, b.wins),
    lengths: addCounts(a.lengths, b.lengths),
    histograms: b.histograms.map((counts, index) => addCounts(a.histograms[index], counts)),
  };
}
