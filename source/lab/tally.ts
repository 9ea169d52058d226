/** How often each whole number came up. */
export type Counts = Record<number, number>;

/** Whole-number counts only, so the sum is the same however the games were shared out. */
export interface Tally {
  games: number;
  /** By side. */
  readonly wins: Counts;
  /** By the number of turns. */
  readonly lengths: Counts;
  /** By the points of a roll, in Five Dice. */
  readonly points: Counts;
}

export function emptyTally(): Tally {
  return { games: 0, wins: {}, lengths: {}, points: {} };
}

export function countOne(counts: Counts, value: number, times: number = 1): void {
  counts[value] = (counts[value] ?? 0) + times;
}

/** Pairs of a value and its count, smallest value first. */
export function entriesOf(counts: Counts): [value: number, count: number][] {
  return Object.entries(counts).map(([value, count]) => [Number(value), count]);
}

function addCounts(a: Counts, b: Counts): Counts {
  const both = { ...a };
  for (const [value, count] of entriesOf(b)) countOne(both, value, count);
  return both;
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    games: a.games + b.games,
    wins: addCounts(a.wins, b.wins),
    lengths: addCounts(a.lengths, b.lengths),
    points: addCounts(a.points, b.points),
  };
}
