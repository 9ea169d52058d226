import { expect, test } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { contestLab } from '../../source/lab/contests.ts';
import { runExperiment } from '../../source/lab/run.ts';
import { fakeProgram } from '../support/programs.ts';
import { SAME_THREAD } from '../support/same-thread.ts';

function lab(threads) {
  const opened = [];
  const open = async (file) => {
    opened.push({ ...fakeProgram(), file });
    return opened.at(-1);
  };
  return { opened, threads, simulate: contestLab(open, { ...SAME_THREAD, threads }) };
}

function experimentWith(file) {
  const options = { ...gameNamed('race').usualOptions, hand: true };
  return { game: 'race', seats: 2, options, seed: 1, bots: [{ file }, 'normal'] };
}

test('a run starts its program once, and ends it at the end', async () => {
  const workers = lab(1);
  let tally = null;
  for await (tally of runExperiment(experimentWith('my.py'), 12, workers));
  expect(tally.games).toBe(12);
  expect(workers.opened.map(({ runs, isRunning }) => [runs.length, isRunning()])).toEqual([[1, false]]);
});

test("a batch is never played by another run's program", async () => {
  const { opened, simulate } = lab(1);
  await Promise.all(['a.py', 'b.py'].map((file) => simulate({ ...experimentWith(file), from: 0, count: 1 })));
  expect(opened.map(({ file, isRunning }) => [file, isRunning()])).toEqual([
    ['a.py', false],
    ['b.py', false],
  ]);
});

test('a run that is called off leaves no program running', async () => {
  const { opened, simulate } = lab(1);
  const [experiment, control] = [experimentWith('my.py'), new AbortController()];
  const batches = [0, 1, 2].map((from) => simulate({ ...experiment, from, count: 1 }, control.signal));
  await batches[0];
  control.abort();
  await Promise.allSettled(batches);
  expect(opened.filter(({ isRunning }) => isRunning())).toEqual([]);
});
