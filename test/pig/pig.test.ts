import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { emptyHome, serve } from '../support/server.ts';
import { KEY } from '../support/terminal.ts';

// It follows the manual's "Adding a game" in a copy of the project, and plays what that builds.
const copy = mkdtempSync(join(tmpdir(), 'milepost-pig-'));
const cli = join(copy, 'dist/cli.js');
const inCopy = (...args) => spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
const run = (line, input = '', { env } = emptyHome()) =>
  spawnSync(process.execPath, [cli, ...line.split(' ')], { cwd: copy, env, input, encoding: 'utf8' });

function addToList(file, line, list, entry) {
  const path = join(copy, 'source', file);
  writeFileSync(path, `${line}\n${readFileSync(path, 'utf8').replace(list, `$&${entry}, `)}`);
}

beforeAll(() => {
  const parts = ['source', 'scripts', 'cli.tsx', 'package.json', 'tsconfig.json', 'vitest.config.ts'];
  for (const part of [...parts, 'test/support', 'test/games/contract.test.ts'])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  for (const part of ['games', 'ui'])
    cpSync(`test/pig/${part}`, join(copy, 'source', part), { recursive: true });
  addToList('games/index.ts', "import { pig } from './pig/index.ts';", /GAMES: .* = \[/, 'pig');
  addToList(
    'ui/boards/index.ts',
    "import { pigBoard } from './pig/index.tsx';",
    /BOARDS: .* = \{/,
    'pig: pigBoard',
  );
  expect(inCopy('scripts/build.js').stderr).toBe('');
});

afterAll(() => rmSync(copy, { recursive: true, force: true }));

test('it has the right types, and passes the suite of every game', () => {
  expect(inCopy('node_modules/typescript/bin/tsc')).toMatchObject({ stdout: '', status: 0 });
  const suite = inCopy('node_modules/vitest/vitest.mjs', 'run', '-t', 'pig', '--reporter=json');
  expect(JSON.parse(suite.stdout)).toMatchObject({ numFailedTests: 0, numPassedTests: 14 });
});

test('it plays in plain output, with its own flags, and is saved and replayed', () => {
  const home = emptyHome();
  const begun = run('pig Ann bot --seed 3 --goal 45 --bust all', 'h\n?\n2\n', home);
  expect(begun.stdout).toMatch(/1\. roll\n +2\. hold[\s\S]*Hint: 1, roll, because[\s\S]*first to 45 wins/);
  const ended = run('resume --save pig.json', '2\n'.repeat(200), home);
  expect(ended.stdout).toMatch(/The winner is \w+\n$/);
  expect(JSON.parse(readFileSync(join(copy, 'pig.json'))).options).toEqual({ goal: 45, bust: 'all' });
  expect(run('replay pig.json').stdout).toContain(ended.stdout.slice(-100));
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
