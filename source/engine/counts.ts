/** How often each whole number came up, or how likely it is. */
export type Counts = Record<number, number>;

export function countOne(counts: Counts, value: number, times: number = 1): void {
  counts[value] = (counts[value] ?? 0) + times;
}

/** Pairs of a value and its count, smallest value first. */
export function entriesOf(counts: Counts): [value: number, count: number][] {
  return Object.entries(counts)
    .map(([value, count]): [number, number] => [Number(value), count])
    .sort(([a], [b]) => a - b);
}

export function addCounts(a: Counts = {}, b: Counts = {}): Counts {
  const both = { ...a };
  for (const [value, count] of entriesOf(b)) countOne(both, value, count);
  return both;
}
