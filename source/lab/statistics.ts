import { type Counts, entriesOf } from '../engine/counts.ts';
import { sum } from '../engine/lists.ts';

const Z_95: number = 1.959964;

/** Wilson's 95% interval for a share. Unlike the textbook one, it holds near 0 and 1 and for few trials. */
export function interval(hits: number, trials: number, z: number = Z_95): { low: number; high: number } {
  if (trials === 0) return { low: 0, high: 1 };
  const squared = z ** 2;
  const centre = (hits + squared / 2) / (trials + squared);
  const margin = (z * Math.sqrt((hits * (trials - hits)) / trials + squared / 4)) / (trials + squared);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** With a continuity correction, it holds at least 95 times in 100 for every share, and not only on average. */
export function cautiousInterval(hits: number, trials: number): { low: number; high: number } {
  return {
    low: hits > 0.5 ? interval(hits - 0.5, trials).low : 0,
    high: hits < trials - 0.5 ? interval(hits + 0.5, trials).high : 1,
  };
}

export function totalOf(counts: Counts): number {
  return sum(Object.values(counts));
}

/** The total of the counts for the values from `from` to `to`, both included. */
export function totalBetween(counts: Counts, from: number, to: number): number {
  return sum(entriesOf(counts).map(([value, count]) => (value >= from && value <= to ? count : 0)));
}

export function largestOf(counts: Counts): number {
  return entriesOf(counts).at(-1)?.[0] ?? 0;
}

export function meanOf(counts: Counts): number {
  return sum(entriesOf(counts).map(([value, count]) => value * count)) / (totalOf(counts) || 1);
}

/** The smallest value that at least this share of the counts do not exceed. */
export function percentile(counts: Counts, share: number): number {
  let left = totalOf(counts) * share;
  for (const [value, count] of entriesOf(counts)) {
    left -= count;
    if (left <= 0) return value;
  }
  return 0;
}

/** The mean of two or more samples, and half its 95% interval. */
export function meanAndMargin(samples: readonly number[]): { mean: number; margin: number } {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  return { mean, margin: Z_95 * Math.sqrt(variance / samples.length) };
}
