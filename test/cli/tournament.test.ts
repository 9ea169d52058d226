import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clientRequest } from '../../source/server/client-request.ts';
import { shellWord } from '../../source/system/shell-word.ts';
import { newHome } from '../support/command.ts';
import { eventually } from '../support/eventually.ts';
import { PROGRAM_FLAGS } from '../support/sandbox.ts';
import { wordsOf } from '../support/tournaments.ts';

/** A program that runs `body` for each message, and then plays its first move. */
const player = (
  body = '',
) => `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  ${body}
  if (message.type === 'choice') console.log(1);
});`;

const CRASHER = player(`if (message.type === 'start') globalThis.turns = 0;
  if (message.type === 'choice' && ++turns === 4) throw new Error('holding ' + JSON.stringify(message.view.hand));`);

function homeWith(files) {
  const home = newHome();
  mkdirSync(home.path('class'));
  for (const [name, text] of Object.entries(files)) home.write(`class/${name}`, text);
  return home;
}

test('a folder plays, less what is no entry, with the same standings on any number of threads', async () => {
  const home = homeWith({
    'ann.js': player(),
    README: 'Hand in here',
    'bob.rs': 'fn main() {}',
    cy: '#!/bin/sh\n',
  });
  const line = 'tournament race class easy normal --games 4 --seed 3 --json --threads';
  const [one, three] = [
    await home.run(`${line} 1 ${PROGRAM_FLAGS}`),
    await home.run(`${line} 3 ${PROGRAM_FLAGS}`),
  ];
  expect(three.out).toBe(one.out);
  const { standings, ...rest } = JSON.parse(one.out);
  expect(rest).toEqual({ game: 'race', seed: 3, games: 4, same_choices: [], left_out: [] });
  expect(Object.keys(standings[0])).toEqual(['name', 'games', 'wins', 'win', 'low', 'high', 'forfeits']);
  expect(standings.map(({ games }) => games)).toEqual([12, 12, 12, 12]);
  expect(standings[3]).toMatchObject({ name: 'cy', wins: 0, forfeits: 12 });
  expect(one.err).toMatch(/class\/README: it is not a program.*bob.rs: it is source code.*chmod \+x/s);
  expect(one.status).toBe(0);
});

test('no process sees a deal twice, and each pair sees the same ones from both seats', async () => {
  const outside = newHome();
  const spy = player(`if (message.type === 'start') globalThis.fresh = true;
    if (message.type === 'choice' && fresh) {
      require('node:fs').appendFileSync('${outside.path('seen')}', JSON.stringify([process.pid, message.seat, message.view.hand.slice(0, 6)]) + '\\n');
      fresh = false;
    }`);
  const home = homeWith({ 'spy.js': spy });
  await home.run('tournament race class easy normal --games 6 --seed 1 --unconfined');
  const byProcess = new Map();
  for (const [id, ...game] of outside.read('seen').trim().split('\n').map(JSON.parse))
    byProcess.set(id, [...(byProcess.get(id) ?? []), game]);
  // The first played the test games.
  const stints = [...byProcess.values()].slice(1);
  expect(stints.map((games) => new Set(games.map(([seat]) => seat)).size)).toEqual([1, 1, 1, 1]);
  expect(stints.map((games) => new Set(games.map(String)).size)).toEqual([3, 3, 3, 3]);
  expect(new Set(stints.map(String)).size).toBe(2);
});

test("a report's command repeats its forfeit, whatever the file is called", async () => {
  const name = "=1+1, o'hara $(touch x)";
  const home = homeWith({ [`${name}.js`]: CRASHER });
  const { out } = await home.run(
    `tournament mille class easy --games 2 --seed 5 ${PROGRAM_FLAGS} --out results --csv`,
  );
  expect(out).toContain(`"'${name}",2,0,0,`);
  expect(home.read('results/standings.csv')).toBe(`\ufeff${out}`);
  expect(readdirSync(home.path('results')).sort()).toEqual([
    `${name}.report.txt`,
    'easy.report.txt',
    'milepost-results.json',
    'standings.csv',
  ]);
  const forfeits = [
    ...home.read(`results/${name}.report.txt`).matchAll(/(holding \[.*?\]).*?^ +milepost (.*?)$/gms),
  ];
  expect(forfeits).toHaveLength(1);
  expect(home.read(`results/${name}.report.txt`)).toContain('2 forfeits, such as against easy, on deal 1');
  for (const [, cause, command] of forfeits) {
    const again = await home.run(wordsOf(command));
    expect(again.out + again.err).toContain(cause);
  }
  expect(existsSync(home.path('x'))).toBe(false);
});

test.each(['a b', "it's", '$(x)`y`', 'new\nline', "\x1b[2J'\\é\u202e", ''])(
  'a shell reads %j back as one word',
  (text) => {
    expect(wordsOf(shellWord(text))).toEqual([text]);
    expect(shellWord(text)).not.toMatch(/[\x00-\x1f\u202e]/);
  },
);

test('Ctrl+C prints the standings so far, and saves them', async () => {
  const outside = newHome();
  const counter = player(
    `if (message.type === 'start' && (globalThis.games = (globalThis.games ?? 0) + 1) === 3) require('node:fs').writeFileSync('${outside.path('third')}', '');`,
  );
  const home = homeWith({ 'ann.js': counter });
  const { child, ended } = home.start(
    'tournament race class easy --games 1000000 --out results --unconfined',
  );
  await eventually(() => outside.read('third'));
  child.kill('SIGINT');
  const { out, status } = await ended;
  expect(out).toMatch(/ann +[1-9].*The standings so far, after \d+ of 1,000,000 games/s);
  expect(home.read('results/ann.report.txt')).toContain('was stopped');
  expect(status).toBe(130);
});

test.each([
  ['tournament dice easy normal', '"tournament race" or "tournament mille"'],
  ['tournament race easy', 'for 2 to 200 entries, not 1'],
  ['tournament race easy nromal', 'Did you mean "normal"'],
  ['tournament race easy gone.py', 'cannot read gone.py'],
  ['tournament race easy normal --out class', 'standings.csv is there, and Milepost did not write it'],
])('%s is refused', async (line, reason) => {
  const home = homeWith({ 'standings.csv': 'my marks' });
  const { err, out, status } = await home.run(line);
  expect([status, out, home.read('class/standings.csv')]).toEqual([2, '', 'my marks']);
  expect(err).toContain(reason);
});

test('entries that never move legally win nothing, there or in the odds', async () => {
  const home = homeWith({ 'a.js': 'console.log("no")', 'b.js': 'console.log("no")' });
  const { out } = await home.run('tournament race class --games 2 --json');
  expect(JSON.parse(out).standings).toMatchObject([{ wins: 0 }, { wins: 0 }]);
  const winsOf = async (bots) => {
    const odds = await home.run(`odds race --hand --games 4 --bots ${bots} --json`);
    return JSON.parse(odds.out).seats.map(({ win }) => win);
  };
  expect(await winsOf('class/a.js,class/b.js')).toEqual([0, 0]);
  expect(await winsOf('class/a.js,easy')).toEqual([0, 1]);
});

test('an SSH client cannot hold one', () => {
  expect(() => clientRequest('tournament race easy normal')).toThrow('not available over SSH');
});
