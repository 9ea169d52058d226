import { expect, test } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { contestLab } from '../../source/lab/contests.ts';
import { runExperiment } from '../../source/lab/run.ts';
import { fakeProgram } from '../support/programs.ts';
import { SAME_THREAD } from '../support/same-thread.ts';

const options = { ...gameNamed('race').usualOptions, hand: true };
const EXPERIMENT = { game: 'race', seats: 2, options, seed: 1, bots: [{ file: 'my.py' }, 'normal'] };

function lab(threads) {
  const opened = [];
  const open = async (file) => {
    opened.push({ ...fakeProgram(), file });
    return opened.at(-1);
  };
  return { opened, threads, simulate: contestLab(open, { ...SAME_THREAD, threads }) };
}

// A program that seeds its own chance once plays alike only if it is started at the same games.
test.each([1, 2, 5])(
  'on %i threads, a run starts its program at the same games, and ends it',
  async (threads) => {
    const workers = lab(threads);
    let tally = null;
    for await (tally of runExperiment(EXPERIMENT, 20, workers));
    expect(tally.games).toBe(20);
    const games = workers.opened.map(({ runs }) => runs.flat().filter(({ type }) => type === 'end').length);
    expect(games.toSorted((a, b) => a - b)).toEqual([1, 1, 2, 4, 4, 8]);
    expect(workers.opened.filter(({ isRunning }) => isRunning())).toEqual([]);
  },
);

test("a batch is never played by another run's program", async () => {
  const { opened, simulate } = lab(1);
  const batchWith = (file) => ({ ...EXPERIMENT, bots: [{ file }, 'normal'], from: 0, count: 1 });
  await Promise.all(['a.py', 'b.py'].map((file) => simulate(batchWith(file))));
  expect(opened.map(({ file, isRunning }) => [file, isRunning()])).toEqual([
    ['a.py', false],
    ['b.py', false],
  ]);
});

test('a run that is called off leaves no program running', async () => {
  const { opened, simulate } = lab(1);
  const control = new AbortController();
  const batches = [0, 1, 2].map((from) => simulate({ ...EXPERIMENT, from, count: 1 }, control.signal));
  await batches[0];
  control.abort();
  await Promise.allSettled(batches);
  expect(opened.filter(({ isRunning }) => isRunning())).toEqual([]);
});
