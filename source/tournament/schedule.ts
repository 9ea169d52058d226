import { range } from '../engine/lists.ts';

/** Two entries, by their numbers, in the order of their seats. */
export type Pair = readonly [number, number];

/** Games that two entries play in the same seats. No deal comes twice in it, so one process can play them all. */
export interface Series {
  readonly pair: Pair;
  readonly deals: readonly number[];
}

/** More would leave cores idle when entries are few, and fewer would start more processes. */
const DEALS_PER_SERIES: number = 50;

/** Everybody meets everybody, in rounds in which nobody plays twice, so that the table fills evenly. */
function pairsOf(entries: number): Pair[] {
  const circle = entries - 1 + (entries % 2);
  const round = (first: number): Pair[] =>
    range((circle + 1) / 2).map((step) =>
      step === 0 ? [first, circle] : [(first + step) % circle, (first + circle - step) % circle],
    );
  return range(circle)
    .flatMap(round)
    .filter((pair) => !pair.includes(entries));
}

/** Every pair plays the same deals from both seats. `games` is for each pair, and even. */
export function* scheduleOf(entries: number, games: number): Generator<Series> {
  const pairs = pairsOf(entries);
  for (let from = 0; from < games / 2; from += DEALS_PER_SERIES) {
    const deals = range(Math.min(DEALS_PER_SERIES, games / 2 - from)).map((deal) => from + deal);
    for (const [one, other] of pairs) {
      yield { pair: [one, other], deals };
      yield { pair: [other, one], deals };
    }
  }
}
