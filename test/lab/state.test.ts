import { expect, test } from 'vitest';
import { axesFor, outgrows, sharesIn } from '../../source/lab/axes.ts';
import { firstAndLatest, NO_COMPARISON } from '../../source/lab/comparison.ts';
import { verdictOf } from '../../source/lab/formats.ts';
import { labStateOf } from '../../source/lab/make-state.ts';
import { reportOf } from '../../source/lab/report.ts';
import { repeatStudy, runTraced } from '../../source/lab/run.ts';
import { simulate } from '../../source/lab/simulate.ts';
import { labText } from '../../source/lab/state.ts';
import { emptyTally } from '../../source/lab/tally.ts';
import { SAME_THREAD } from '../support/same-thread.ts';

const DICE = { game: 'dice', seats: 4, options: {}, seed: 5 };

async function lastOf(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all.at(-1);
}

function verdictFor(...wins) {
  const games = wins.reduce((all, each) => all + each);
  return verdictOf(reportOf({ ...DICE, seats: wins.length }, { ...emptyTally(), games, wins: { ...wins } }));
}

test('the graph and the short runs are the same on any number of threads', async () => {
  const on = (threads, play, games) => lastOf(play({ experiment: DICE, games }, { ...SAME_THREAD, threads }));
  const { trace } = await on(1, runTraced, 777);
  expect((await on(7, runTraced, 777)).trace).toEqual(trace);
  expect([trace[0].games, trace.at(-1).games]).toEqual([1, 777]);
  const { wins } = await simulate({ ...DICE, from: 0, count: 100 });
  expect(trace.find(({ games }) => games === 100).shares[0]).toBe(wins[0] / 100);
  const runs = await on(1, repeatStudy, 10);
  expect(await on(7, repeatStudy, 10)).toEqual(runs);
  expect(runs).toHaveLength(100);
  expect(new Set(runs.map(String)).size).toBeGreaterThan(30);
});

test('a conclusion is no surer than its sample', () => {
  expect(verdictFor(41, 30, 22, 7)).toBe('Seat 1 wins 2.1 to 17 times as often as Seat 4.');
  expect(verdictFor(47047, 25675, 16244, 11034)).toBe('Seat 1 wins 4.1 to 4.4 times as often as Seat 4.');
  expect(verdictFor(20, 0)).toBe('Seat 1 wins at least 5.2 times as often as Seat 2.');
  expect(verdictFor(3, 0)).toBe('These games show no clear favourite.');
  expect(verdictFor(0, 0)).toBe('These games show no clear favourite.');
});

test('a gap that is clear between two sides can be luck among eight', () => {
  expect(verdictFor(120, 80)).toContain('Seat 1 wins');
  expect(verdictFor(120, 100, 100, 100, 100, 100, 100, 80)).toContain('no clear favourite');
});

test('the outer bins take what lies beyond the axes', () => {
  const axes = axesFor([{ 3: 1, 4: 1, 5: 1, 6: 1 }], false);
  expect(axes).toMatchObject({ start: 3, width: 1, bins: 4 });
  expect(sharesIn(axes, { 1: 1, 4: 1, 5: 1, 90: 1 })).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(outgrows({ 3: 1, 4: 1, 5: 1, 90: 1 }, axes)).toBe(true);
  expect(outgrows({ 3: 1, 4: 1, 5: 1, 6: 1 }, axes)).toBe(false);
});

test('a list that is too long keeps the first run and the latest', () => {
  expect([0, 1, 2, 3].map((most) => firstAndLatest([1, 2, 3, 4], most))).toEqual([
    [],
    [4],
    [1, 4],
    [1, 3, 4],
  ]);
});

test.each([0, 1, 2, 3])('while exact values are hidden, the state of chart %i holds none', async (page) => {
  const study = { experiment: DICE, games: 50 };
  const run = { ...study, number: 1, ...(await lastOf(runTraced(study, SAME_THREAD))) };
  const repeats = { ...study, runs: [] };
  const work = { first: DICE, run, repeats, comparison: NO_COMPARISON, page, side: 0, status: 'done' };
  const [open, hidden] = [false, true].map((exactHidden) => labStateOf({ ...work, exactHidden }));
  expect(labText(open).join('\n')).toContain('exact 47.05%');
  expect(JSON.stringify([hidden, labText(hidden)])).not.toMatch(/exact/);
});
