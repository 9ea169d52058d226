import { cpSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { newHome } from '../support/command.ts';
import { eventually } from '../support/eventually.ts';

const MANIFEST = 'milepost-results.json';
const tournament = (seed, players = 'easy normal') =>
  `tournament race ${players} --games 2 --seed ${seed} --threads 1 --out o`;

function filesIn(home, folder) {
  const names = readdirSync(home.path(folder)).filter((name) => statSync(home.path(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, home.read(`${folder}/${name}`)]));
}

function subfoldersIn(home) {
  const entries = readdirSync(home.path('o'), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => `o/${name}`);
}

function homeWith(fixture) {
  const home = newHome();
  cpSync(new URL(`../fixtures/results/${fixture}`, import.meta.url), home.path('o'), { recursive: true });
  return home;
}

describe.concurrent('the folder of --out', () => {
  test('moves earlier results to a dated subfolder, edits and all, and no other file', async () => {
    const home = newHome();
    await home.run(tournament(1));
    home.write('o/standings.csv', home.read('o/standings.csv').replaceAll('\n', ',A\n'));
    const first = filesIn(home, 'o');
    const mine = { 'notes.txt': 'mine', 'copy.report.txt': first['easy.report.txt'] };
    for (const [name, text] of Object.entries(mine)) home.write(`o/${name}`, text);
    const { status, err } = await home.run(tournament(2, 'easy easy'));
    const [earlier, ...others] = subfoldersIn(home);
    expect([status, earlier, others]).toEqual([0, expect.stringMatching(/^o\/20\d\d-\d\d-\d\d-\d{4}/), []]);
    expect(err).toContain(earlier);
    expect(filesIn(home, earlier)).toEqual(first);
    expect(filesIn(home, 'o')).toMatchObject(mine);
    expect(filesIn(home, 'o')).not.toHaveProperty(['normal.report.txt']);
  });

  test('names its game, seed and flags', async () => {
    const home = newHome();
    home.write('my deck.toml', '[race]\ngoal = 300');
    await home.run([...`${tournament(5)} --extras --time 900 --deck`.split(' '), 'my deck.toml']);
    expect(JSON.parse(home.read(`o/${MANIFEST}`))).toMatchObject({
      version: 1,
      command: 'tournament',
      game: 'race',
      seed: 5,
      flags: "--hand --extras --deck 'my deck.toml' --games 2 --time 900",
      players: ['easy', 'normal'],
    });
  });

  test.each(['unversioned', 'v1'])(
    'keeps the results of a %s folder that a spreadsheet has saved',
    async (fixture) => {
      const home = homeWith(fixture);
      home.write(
        'o/standings.csv',
        home
          .read('o/standings.csv')
          .replaceAll(',', ';')
          .replace(/^\ufeff?(?=.)/gm, 'grade;'),
      );
      const earlier = filesIn(home, 'o');
      home.write('o/mine.report.txt', 'mine');
      expect((await home.run(tournament(2, 'easy easy'))).status).toBe(0);
      expect(subfoldersIn(home).map((folder) => filesIn(home, folder))).toMatchObject([earlier]);
      expect(filesIn(home, 'o')).not.toHaveProperty(['normal.report.txt']);
      expect(home.read('o/mine.report.txt')).toBe('mine');
    },
  );

  test.each([
    ['{"version": 2}', 'a newer Milepost'],
    ['{"version": 1, "fol', 'damaged'],
    ['{"version": 1, "folder": "a", "files": ["../mine"]}', 'damaged'],
  ])('is refused, and left as it is, if it says %s', async (text, cause) => {
    const home = homeWith('unversioned');
    home.write(`o/${MANIFEST}`, text);
    const before = filesIn(home, 'o');
    expect(await home.run(tournament(1))).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
    expect([filesIn(home, 'o'), subfoldersIn(home)]).toEqual([before, []]);
  });

  test('is as it was after a run is killed, whose reports stay apart', async () => {
    const home = homeWith('unversioned');
    const before = filesIn(home, 'o');
    mkdirSync(home.path('class'));
    home.write('class/ann.js', `require('node:fs').writeFileSync('${home.path('started')}', '');`);
    const { child, ended } = home.start(
      tournament(2, 'class easy normal --unconfined').replace('games 2', 'games 1000000'),
    );
    await eventually(() => home.read('started'));
    child.kill('SIGKILL');
    await ended;
    expect(filesIn(home, 'o')).toEqual(before);
    expect(filesIn(home, subfoldersIn(home)[0])['ann.report.txt']).toContain('seed 2');
  });

  test('holds each of several runs at once whole and apart', async () => {
    const home = newHome();
    const runs = await Promise.all(range(5).map((seed) => home.run(`${tournament(seed)} --csv`)));
    const seeds = ['o', ...subfoldersIn(home)].map((folder) => {
      const files = filesIn(home, folder);
      const { seed } = JSON.parse(files[MANIFEST]);
      expect(files['standings.csv']).toBe(`\ufeff${runs[seed].out}`);
      for (const name of ['easy', 'normal']) expect(files[`${name}.report.txt`]).toContain(`seed ${seed}\n`);
      return seed;
    });
    expect(seeds.sort()).toEqual(range(5));
  });
});
