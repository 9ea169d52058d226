import { type Counts, entriesOf } from '../engine/counts.ts';
import { clamp, range } from '../engine/lists.ts';
import { percentile, totalBetween, totalOf } from './statistics.ts';

/** A histogram's bins and height. The first and the last bin also take whatever lies beyond them. */
export interface Axes {
  readonly start: number;
  readonly width: number;
  readonly bins: number;
  /** The share at the top. */
  readonly top: number;
}

const MOST_BINS: number = 24;
const BIN_WIDTHS: readonly number[] = range(5).flatMap((power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
);
const HEADROOM: number = 1.2;
const TOP_STEP: number = 0.05;
/** With more than this share beyond the bins, a histogram has outgrown them. */
const MOST_BEYOND: number = 0.05;

type Binning = Omit<Axes, 'top'>;

/** Equal bins of a round width, which hold `low` and `high`. */
export function binningFor(low: number, high: number): Binning {
  const width = BIN_WIDTHS.find((each) => (high - low) / each < MOST_BINS) ?? high;
  const start = Math.floor(low / width) * width;
  return { start, width, bins: Math.floor((high - start) / width) + 1 };
}

export function sharesIn({ start, width, bins }: Binning, counts: Counts): number[] {
  const total = totalOf(counts) || 1;
  const shares = range(bins).map(() => 0);
  for (const [value, count] of entriesOf(counts))
    shares[clamp(Math.floor((value - start) / width), 0, bins - 1)] += count / total;
  return shares;
}

/** Axes that hold all of these. Starting from zero leaves room for shorter games to come. */
export function axesFor(all: readonly Counts[], fromZero: boolean): Axes {
  const low = fromZero ? 0 : Math.min(...all.map((counts) => percentile(counts, 0)));
  const high = Math.max(...all.map((counts) => percentile(counts, fromZero ? 0.999 : 1 - 1e-9)));
  const across = binningFor(low, high);
  const tallest = Math.max(...all.flatMap((counts) => sharesIn(across, counts)));
  return { ...across, top: clamp(Math.ceil((tallest * HEADROOM) / TOP_STEP) * TOP_STEP, TOP_STEP, 1) };
}

export function outgrows(counts: Counts, axes: Axes): boolean {
  const beyond = totalOf(counts) - totalBetween(counts, axes.start, axes.start + axes.bins * axes.width - 1);
  return beyond > MOST_BEYOND * totalOf(counts) || Math.max(...sharesIn(axes, counts)) > axes.top;
}
