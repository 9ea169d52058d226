import type { ShortRuns, Traced } from './run.ts';
import type { Study } from './simulate.ts';

/** A study, as far as it has been played. */
export interface StudyRun extends Study, Traced {
  /** From 1. */
  readonly number: number;
}

/** A study that has been played over and over. */
export interface Repeats extends Study {
  readonly runs: ShortRuns;
}

/** What the present run is compared with. */
export interface Comparison {
  readonly runs: readonly StudyRun[];
  readonly repeats: readonly Repeats[];
  /** The runs that the histograms' axes were made for. With none, the axes follow the present run. */
  readonly fitted: readonly StudyRun[];
}

export const NO_COMPARISON: Comparison = { runs: [], repeats: [], fitted: [] };

const MOST_KEPT: number = 12;
/** A run that was left unfinished is worth listing with so many games. */
const ENOUGH_GAMES: number = 100;

/** The first, which the others are compared with, and the latest. */
export function firstAndLatest<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return most < 2 ? items.slice(items.length - most) : [items[0], ...items.slice(1 - most)];
}

export function isSameStudy(a: Study, b: Study): boolean {
  const keyOf = ({ games, experiment: { seats, options, seed, bots } }: Study): string =>
    JSON.stringify([games, seats, options, seed, bots]);
  return keyOf(a) === keyOf(b);
}

function kept<Item extends Study>(items: readonly Item[], item: Item): readonly Item[] {
  return firstAndLatest([...items.filter((other) => !isSameStudy(other, item)), item], MOST_KEPT);
}

/** The first run that is kept fixes the axes. */
export function withRun(comparison: Comparison, run: StudyRun): Comparison {
  if (run.tally.games < Math.min(run.games, ENOUGH_GAMES)) return comparison;
  const { runs, fitted } = comparison;
  return { ...comparison, runs: kept(runs, run), fitted: fitted.length > 0 ? fitted : [run] };
}

export function withRepeats(comparison: Comparison, repeats: Repeats): Comparison {
  return repeats.runs.length < 2 ? comparison : { ...comparison, repeats: kept(comparison.repeats, repeats) };
}

/** With axes that hold the first run and this one. */
export function refitted(comparison: Comparison, run: StudyRun): Comparison {
  return { ...comparison, fitted: [...comparison.runs.slice(0, 1), run] };
}
