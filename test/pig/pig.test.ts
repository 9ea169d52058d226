import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bundleProgram } from '../../scripts/bundle.js';
import { emptyHome, serve } from '../support/server.ts';
import { KEY } from '../support/terminal.ts';

// Pig is added to the two lists, as the manual's "Adding a game" says, and to nothing else.
// The type check and the suite of every game cover it too.
const FOLDER = resolve('.build/pig');
const cli = join(FOLDER, 'cli.js');
const run = (line, input = '', { home, env } = emptyHome()) =>
  spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd: home, env, input, encoding: 'utf8' });

const addToList = (file, list, name, from) => ({
  name,
  setup: (bundler) =>
    bundler.onLoad({ filter: file }, ({ path }) => ({
      contents: `import { ${name} as pig } from ${JSON.stringify(resolve('test/pig', from))};
        ${readFileSync(path, 'utf8').replace(list, '$&pig, ')}`,
      loader: 'ts',
    })),
});

beforeAll(() =>
  bundleProgram(FOLDER, [
    addToList(/games[\\/]index\.ts$/, /GAMES: .* = \[/, 'pig', 'game.ts'),
    addToList(/boards[\\/]index\.ts$/, /BOARDS: .* = \{/, 'pigBoard', 'board.tsx'),
  ]),
);

test('it plays in plain output, with its own flags, and is saved and replayed', () => {
  const home = emptyHome();
  const begun = run('pig Ann bot --seed 3 --goal 45 --bust all', 'h\n?\n2\n', home);
  expect(begun.stdout).toMatch(/1\. roll\n +2\. hold[\s\S]*Hint: 1, roll, because[\s\S]*first to 45 wins/);
  const ended = run('resume --save pig.json', '2\n'.repeat(200), home);
  expect(ended.stdout).toMatch(/The winner is \w+\n$/);
  expect(JSON.parse(readFileSync(join(home.home, 'pig.json'))).options).toEqual({ goal: 45, bust: 'all' });
  expect(run('replay pig.json', '', home).stdout).toContain(ended.stdout.slice(-100));
  expect(run('pig A B --goal 5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 10 to 500'),
  });
});

test('it can be listened to, with no speech of its own', () => {
  const { stdout } = run('pig Ann bot --seed 3 --goal 20 --spoken', `2\nscores\n${'hold\n'.repeat(200)}`);
  expect(stdout).toContain('I do not understand "2". You can roll or hold.');
  expect(stdout).toMatch(/Ann holds \d+\.[\s\S]*The winner is \w+\.\n$/);
});

test('it has odds, with a histogram of its own', () => {
  const { seats, held } = JSON.parse(run('odds pig --bots easy,normal --games 300 --seed 1 --json').stdout);
  expect(seats[1].low).toBeGreaterThan(0.7);
  expect(held[0].count).toBeGreaterThan(0);
});

test('it plays full-screen, with going back, "what if?", a hint, a computer and the odds', async () => {
  const server = await serve([], emptyHome(), cli);
  const ann = await server.guest('ann', 'pig Ann bot --goal 10 --seed 2 --no-animation --speed fast');
  const steps = [
    ['f', 'What if Ann rolls this?'],
    [KEY.up + KEY.up + KEY.enter, /Ann rolls a 6[\s\S]*1 {2}roll\n +2 {2}hold/],
    ['u', 'turn 0 of 1'],
    ['rh', 'Hint: roll, because 6 points'],
    ['o', /Ann[\s\S]*\d\d\.\d%/],
    ['o2', /Sprocket (rolls|holds|goes)|winner/],
  ];
  for (const [keys, shows] of steps) {
    ann.type(keys);
    await ann.sees(shows);
  }
});

test('it plays at a shared table, from the lobby, on the full screen and in plain output', async () => {
  const server = await serve(['--no-animation'], emptyHome(), cli);
  const ann = await server.guest('ann');
  await ann.sees('roll or hold');
  ann.type(KEY.enter + KEY.up + KEY.up + KEY.left.repeat(9));
  await ann.sees(/Goal +◂ 10 ▸/);
  ann.type(KEY.enter);
  const [, code] = await ann.sees(/join ([A-Z]{4})/);
  const bob = server.run(`join ${code}`, '2\n'.repeat(200), { user: 'bob' });
  for (let turn = -1; !ann.text.includes('The winner'); ) {
    const [, number] = await ann.sees(new RegExp(`turn (?!${turn}\\b)(\\d+)[\\s\\S]*(Your turn|The winner)`));
    turn = Number(number);
    ann.type(ann.text.includes('2  hold') ? KEY.up + KEY.enter : ' ');
  }
  expect(await bob).toMatchObject({ status: 0, output: expect.stringMatching(/holds[\s\S]*The winner is/) });
});
