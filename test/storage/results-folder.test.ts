import { cpSync, existsSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { ResultsFolder } from '../../source/storage/local/results-folder.ts';
import { exclusively } from '../../source/storage/locks.ts';
import { newHome } from '../support/command.ts';

const moves = vi.hoisted(() => ({ left: Infinity }));

vi.mock('node:fs', async (original) => {
  const real = await original();
  const renameSync = (...args) => {
    if (moves.left-- <= 0) throw new Error('killed');
    real.renameSync(...args);
  };
  return { ...real, renameSync };
});

/** A run whose files each hold its name. */
async function drafted(home, name) {
  const files = ['a.txt', 'b.txt', `${name}.txt`];
  const folder = await ResultsFolder.open(home.path('o'), {
    about: {},
    files,
    wrote: (file) => file.endsWith('.txt'),
  });
  for (const file of files) writeFileSync(join(folder.draft, file), name);
  return folder;
}

const published = async (home, name) => (await drafted(home, name)).publish();

/** What the files of each folder hold, by its path. */
function contentsOf(home) {
  const folders = {};
  for (const path of readdirSync(home.path('o'), { recursive: true }).filter((each) => each.endsWith('.txt')))
    folders[dirname(path)] = [...(folders[dirname(path)] ?? []), home.read(`o/${path}`)];
  return folders;
}

const whole = (...names) => names.map((name) => [name, name, name]);

it.each([true, false])(
  'mixes no runs, whichever move it is killed at (with a manifest: %s)',
  async (isListed) => {
    for (const at of range(8)) {
      const home = newHome();
      mkdirSync(home.path('o'));
      if (isListed) await published(home, 'first');
      else for (const name of ['a', 'b', 'first']) home.write(`o/${name}.txt`, 'first');
      const second = await drafted(home, 'second');
      moves.left = at;
      await expect(second.publish()).rejects.toThrow('killed');
      moves.left = Infinity;
      for (const files of Object.values(contentsOf(home))) expect(new Set(files).size).toBe(1);
      await published(home, 'third');
      expect(Object.values(contentsOf(home)).sort()).toEqual(whole('first', 'second', 'third'));
    }
  },
);

it('replaces nothing when earlier results were copied back to the top', async () => {
  const home = newHome();
  await published(home, 'first');
  cpSync(await published(home, 'second'), home.path('o'), { recursive: true });
  home.write('o/a.txt', 'edited');
  await published(home, 'third');
  expect(Object.values(contentsOf(home))).toEqual(
    expect.arrayContaining([...whole('first'), ['edited', 'first', 'first']]),
  );
});

it('leaves a run in its subfolder if a file has come in its way meanwhile', async () => {
  const home = newHome();
  await published(home, 'first');
  const second = await drafted(home, 'second');
  home.write('o/second.txt', 'mine');
  await expect(second.publish()).rejects.toThrow('second.txt is there');
  expect(contentsOf(home)['.']).toEqual(['first', 'first', 'first', 'mine']);
  expect(statSync(join(second.draft, 'a.txt')).isFile()).toBe(true);
});

it('runs one task at a time on a file, past the claims of those that were killed', async () => {
  const home = newHome();
  mkdirSync(home.path('file.claims'));
  utimesSync(home.write('file.claims/file.elsewhere.1.1', ''), 1, 1);
  const steps = [];
  const task = async () => {
    steps.push('in');
    await new Promise(setImmediate);
    steps.push('out');
  };
  await Promise.all(range(4).map(() => exclusively(home.path('file'), task)));
  expect(steps).toEqual(range(4).flatMap(() => ['in', 'out']));
  expect(existsSync(home.path('file.claims'))).toBe(false);
});
