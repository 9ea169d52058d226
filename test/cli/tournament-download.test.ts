import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findOnPath } from '../../source/programs/languages.ts';
import { newHome } from '../support/command.ts';
import { LAYOUTS, mockDownload, ownerIn, writeFiles, zipOf } from '../support/downloads.ts';
import { eventually } from '../support/eventually.ts';
import { sample } from '../support/sample.ts';
import { PROGRAM_FLAGS } from '../support/sandbox.ts';
import { SHORT_RACE, wordsOf } from '../support/tournaments.ts';

const STARTER = readFileSync('source/starters/player.js', 'utf8');
const answering = (answer, before = '') => `${before}
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, moves, view } = JSON.parse(line);
  if (type === 'choice') console.log(${answer});
});`;
const FLAGS = `--games 2 --seed 1 --time 30000 ${PROGRAM_FLAGS}`;

function homeWithScratch() {
  const outside = newHome();
  mkdirSync(outside.path('tmp'));
  return { home: newHome({ TMPDIR: outside.path('tmp') }), scratch: () => readdirSync(outside.path('tmp')) };
}

test.each(sample(LAYOUTS, 1, 0))('a download of %s plays under its owners’ names', async (layout) => {
  const students = [
    {
      name: 'Zoë Exemple',
      files: {
        'my.js': answering('pick', "const pick = require('./helper.js');"),
        'helper.js': 'module.exports = 1;',
      },
    },
    { name: 'Bob Madeup', files: { 'my.zip': await zipOf({ 'bot/my.js': answering('view.no.such') }) } },
    { name: 'Cy Empty', files: {} },
    { name: 'Di Damaged', files: { 'my.zip': 'not a zip' } },
  ];
  const [zoe, bob, cy, di] = students.map((student, index) => ownerIn(layout, student, index).name);
  const { home, scratch } = homeWithScratch();
  await mockDownload(home.path('download.zip'), layout, students);
  const { out, err, status } = await home.run(`tournament race download.zip easy ${FLAGS} --out o --json`);
  const { standings, left_out } = JSON.parse(out);
  expect(standings.map(({ name }) => name).sort()).toEqual([zoe, bob, 'easy'].sort());
  expect(standings.find(({ name }) => name === zoe).forfeits).toBe(0);
  expect(left_out.map(({ name }) => name).sort()).toEqual([cy, di].sort());
  expect(err).toContain(`Left out ${cy}: nothing was handed in.`);
  expect(home.read(`o/${di}.report.txt`)).toMatch(/did not play.*my\.zip/is);
  expect(home.read('o/standings.csv')).toContain(`${cy},0,0,,,,0,,,nothing was handed in,`);
  expect([status, scratch()]).toEqual([0, []]);

  const report = home.read(`o/${bob}.report.txt`);
  expect(report.match(/It crashed/g)).toHaveLength(1);
  expect(report).toContain('4 forfeits, such as');
  // Later results move the report, and its command still works.
  await home.run('tournament race easy normal --games 2 --out o');
  const again = await home.run(wordsOf(/^ +milepost (.*)$/m.exec(report)[1]));
  expect(again.out + again.err).toContain("reading 'such'");
});

test('those that choose alike are pointed out, but not the random ones, nor one that rarely differs', async () => {
  const seeded = answering(
    '1 + ((seed = (seed * 16807) % 2147483647) % 9 ? 0 : moves.length - 1)',
    'let seed = 1;',
  );
  const home = newHome();
  await writeFiles(home.path('class'), {
    'ann.js': answering('1'),
    'bob.js': answering('Math.min(1, moves.length)'),
    'cy.js': `// Mine\n${STARTER}`,
    'di.js': seeded,
    'ed.js': seeded,
    'flo.js': answering('view.hand.filter((card) => card === view.hand[0]).length > 3 ? moves.length : 1'),
  });
  home.write('short.toml', SHORT_RACE);
  const { out } = await home.run(`tournament race class --deck short.toml ${FLAGS} --out o`);
  expect(out.match(/.*same choices.*/g)).toEqual([
    'ann and bob made the same choices in all 200 test games.',
    'cy made the same choices as the starter in all 200 test games.',
  ]);
  expect(
    home
      .read('o/standings.csv')
      .match(/(group 1|starter)$/gm)
      .sort(),
  ).toEqual(['group 1', 'group 1', 'starter']);
  expect(home.read('o/ann.report.txt')).not.toContain('same choices');
  expect(home.read('o/cy.report.txt')).toContain('as the starter');
});

test("a subfolder with the name of a tool's plays if it holds a program, and is else skipped with a note", async () => {
  const home = newHome();
  await writeFiles(home.path('class'), { 'Debug/my.js': answering('1'), 'venv/bin/activate.py': '' });
  const { out, err } = await home.run(`tournament race class easy ${FLAGS} --json`);
  expect(err).toMatch(/^Skipped class\/venv\/: it looks like a tool's folder/m);
  expect(JSON.parse(out).standings.map(({ name }) => name)).toContain('Debug');
});

test('two owners of one name are told apart by their ids', async () => {
  const home = newHome();
  const ann = { name: 'Ann Madeup', files: { 'my.sh': '#!/bin/sh\nexit 3' } };
  await mockDownload(home.path('d.zip'), 'Moodle', [ann, ann]);
  const { err } = await home.run(`tournament race d.zip ${FLAGS}`);
  expect(err).toMatch(/Ann Madeup \(1001\) forfeited.*status 3.*Ann Madeup \(1002\)/s);
});

test.runIf(findOnPath('gcc'))(
  'source code is compiled, and one that does not compile has its errors',
  async () => {
    const home = newHome();
    await writeFiles(home.path('class'), {
      'ann.c':
        '#include <stdio.h>\n#include <string.h>\nchar s[99999];\nint main() { while (fgets(s, sizeof s, stdin)) if (strstr(s, "\\"choice\\"")) puts("1"), fflush(stdout); }',
      'bob.c': 'int main() { return oops; }',
      'cy.c': 'It was compiled by hand.',
      cy: '#!/bin/sh\n',
    });
    const { out, err, status } = await home.run(`tournament race class easy ${FLAGS} --out o`);
    expect(err).toMatch(/cy\.c: its compiled program plays.*Compiling 2 programs/s);
    expect(out).toContain('bob did not play: it does not compile');
    expect(home.read('o/ann.report.txt')).toContain('It forfeited no game');
    expect(home.read('o/bob.report.txt')).toMatch(/first errors:.*return oops/s);
    expect(status).toBe(0);
  },
);

test('a missing compiler stops the tournament, and is no student’s fault', async () => {
  const home = newHome({ PATH: '/nowhere' });
  await writeFiles(home.path('class'), { 'ann.cpp': 'int main() {}' });
  const { err, out, status } = await home.run('tournament race class easy normal --unconfined');
  expect([status, out, err]).toEqual([2, '', expect.stringContaining('compiler is not installed')]);
});

test.runIf(findOnPath('g++'))('Ctrl+C while it compiles leaves no scratch folder', async () => {
  const { home, scratch } = homeWithScratch();
  const files = { 'my.cpp': '#include <regex>\nint main() { std::regex slow("a"); }' };
  await mockDownload(home.path('d.zip'), 'Canvas', [{ name: 'Ann Madeup', files }]);
  const { child, ended } = home.start(`tournament race d.zip easy ${FLAGS}`);
  await new Promise((resolve) => child.stderr.once('data', resolve));
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  await eventually(() => expect(scratch()).toEqual([]));
});
