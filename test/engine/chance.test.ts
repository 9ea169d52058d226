import fc from 'fast-check';
import { expect, it } from 'vitest';
import { childSeed, MAX_SEED, pick, randomList, weighted } from '../../source/engine/chance.ts';
import { range, sum } from '../../source/engine/lists.ts';

/** Chi-squared of pairs of numbers over a 10 by 10 grid. By chance it passes 160 once in 10,000 times. */
function unevenness(pairAt) {
  const cells = Array(100).fill(0);
  for (const [a, b] of range(100_000).map(pairAt)) cells[Math.floor(a * 10) * 10 + Math.floor(b * 10)]++;
  return sum(cells.map((count) => (count - 1000) ** 2 / 1000));
}

const first = (seed, stream = 'table') => randomList(seed, stream)(0);

it.each([
  ['numbers in a row', (n) => [2 * n, 2 * n + 1].map(randomList(0, 'table'))],
  ['seeds in a row', (n) => [first(2 * n), first(2 * n + 1)]],
  ['seeds that differ in their high bits', (n) => [first(n), first(n + 2 ** 52)]],
  ['the streams of one seed', (n) => [first(n), first(n, 'computers')]],
  ['the games of one run', (n) => [first(childSeed(1, 2 * n)), first(childSeed(1, 2 * n + 1))]],
])('shows no pattern between %s', (_, pairAt) => {
  expect(unevenness(pairAt)).toBeLessThan(160);
});

it('gives each game of a run a valid seed of its own', () => {
  const seeds = range(10_000).map((index) => childSeed(MAX_SEED, 99_990_000 + index));
  expect(new Set(seeds.filter((seed) => Number.isSafeInteger(seed) && seed >= 0)).size).toBe(10_000);
});

it('picks by weight, and never an outcome of no weight', () => {
  const odds = weighted(['none', 'a', 'none', 'b'], [0, 1, 0, 3]);
  expect([0, 0.249, 0.25, 1 - 2 ** -32].map((random) => pick(odds, random))).toEqual(['a', 'a', 'b', 'b']);
});

it('picks the same outcome from tickets as by searching the weights', () => {
  const weights = fc.array(fc.nat(30), { minLength: 1, maxLength: 20 }).filter((each) => sum(each) > 0);
  fc.assert(
    fc.property(weights, fc.nat(2 ** 32 - 1), (each, word) => {
      const { tickets, ...searched } = weighted(range(each.length), each);
      expect(tickets).toHaveLength(sum(each));
      expect(pick({ ...searched, tickets }, word / 2 ** 32)).toBe(pick(searched, word / 2 ** 32));
    }),
    { seed: 1 },
  );
});
