import { addCounts, type Counts, countOne, entriesOf } from '../engine/counts.ts';
import type { Game, Result } from '../engine/game.ts';

/** A win that up to eight share is a whole number of these parts each. */
const PARTS_OF_A_WIN: number = 840;

/** The games that a program has forfeited, and why it lost the first. */
export interface Forfeits {
  readonly count: number;
  /** How many of them were for giving no answer in time. */
  readonly late: number;
  readonly cause: string;
  readonly stderr: readonly string[];
}

type ForfeitsBySide = Readonly<Record<number, Forfeits>>;

/** Whole numbers, or whole parts of a win, so the sum is the same however the games were shared out. */
export interface Tally {
  games: number;
  /** By side. Each of k winners has 1/k. */
  readonly wins: Counts;
  /** By the number of turns. */
  readonly lengths: Counts;
  /** One for each of the game's own histograms. */
  readonly histograms: readonly Counts[];
  readonly forfeits?: ForfeitsBySide;
  /** The sides that have made a legal move, where programs play. */
  readonly moved?: Readonly<Record<number, boolean>>;
}

export function emptyTally(): Tally {
  return { games: 0, wins: {}, lengths: {}, histograms: [] };
}

function addWins(wins: Counts, side: number, more: number): void {
  wins[side] = Math.round(((wins[side] ?? 0) + more) * PARTS_OF_A_WIN) / PARTS_OF_A_WIN;
}

export function tallyFor({ analysis }: Game): Tally {
  return { ...emptyTally(), histograms: analysis?.histograms?.map(() => ({})) ?? [] };
}

export function addResult(tally: Tally, { turns, winners }: Result): void {
  tally.games++;
  countOne(tally.lengths, turns);
  for (const winner of winners) addWins(tally.wins, winner, 1 / winners.length);
}

/** A program that only ever forfeits wins nothing, even where another has forfeited first. */
export function winsOf({ wins, forfeits, moved }: Tally, side: number): number {
  return forfeits?.[side] && !moved?.[side] ? 0 : (wins[side] ?? 0);
}

export function addForfeits(a?: ForfeitsBySide, b?: ForfeitsBySide): ForfeitsBySide | undefined {
  if (!a || !b) return a ?? b;
  const sums = Object.entries(a).map(([side, first]) => {
    const { count = 0, late = 0 } = b[Number(side)] ?? {};
    return [side, { ...first, count: first.count + count, late: first.late + late }];
  });
  return { ...b, ...Object.fromEntries(sums) };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const wins = { ...a.wins };
  for (const [side, more] of entriesOf(b.wins)) addWins(wins, side, more);
  return {
    games: a.games + b.games,
    wins,
    lengths: addCounts(a.lengths, b.lengths),
    histograms: b.histograms.map((counts, index) => addCounts(a.histograms[index], counts)),
    forfeits: addForfeits(a.forfeits, b.forfeits),
    moved: b.moved && { ...a.moved, ...b.moved },
  };
}
