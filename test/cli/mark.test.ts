import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { afterAll, describe, expect, test } from 'vitest';
import { clientRequest } from '../../source/server/client-request.ts';
import { newHome, objectsIn, removeHomes } from '../support/command.ts';
import { LAYOUTS, mockDownload, ownerIn, zipOf } from '../support/downloads.ts';
import { eventually } from '../support/eventually.ts';
import { cppSolution, pythonSolution } from '../support/marks.ts';
import { fixtureText } from '../support/matches.ts';
import { TRIES_ALL } from '../support/sample.ts';
import { HAS_SANDBOX } from '../support/sandbox.ts';

afterAll(removeHomes);

const MARK = `mark dice class.zip --out marks${HAS_SANDBOX ? '' : ' --unconfined'}`;
const SLOW = 900_000;
const hasCompiler = Boolean(process.env.CI) || spawnSync('g++', ['--version']).status === 0;
const rowsIn = (home, folder = 'marks') =>
  parse(home.read(`${folder}/marks.csv`), { bom: true, columns: true });
const FIXED = { 'dice.py': pythonSolution({ start: 'random.seed(1)' }) };

async function homeWith(students, layout = 'Moodle', variables = {}) {
  const home = newHome(variables);
  await mockDownload(home.path('class.zip'), layout, students);
  return home;
}

const cpp = (parts) => ({ 'dice.cpp': cppSolution(parts) });
const python = (parts) => ({ 'dice.py': pythonSolution(parts) });

/** Each with its status, points, and words from its feedback. */
async function mixedClass() {
  const project = await zipOf({
    'dice/main.c': cppSolution({ start: 'void seed(void); seed();', end: 'system("pause"); return 14;' }),
    'dice/seed.c': '#include <stdlib.h>\n#include <time.h>\nvoid seed(void) { srand(time(0)); }\n',
    '__MACOSX/dice/._main.c': '\0\0',
  });
  const usual = [
    ['Zoë Müller', { 'work.zip': await zipOf({ 'dice.zip': project }) }, 'right', '20', 'was right'],
    ['Clock Over', cpp({ wins: '> 100' }), 'wrong', '17', '"over 100"'],
    ['Unseeded Over', cpp({ start: '', wins: '> 100' }), 'wrong', '17', '"over 100"'],
    ['No Semicolon', { 'dice.cpp': 'int main() { return 0 }' }, 'no-compile', '0', 'dice.cpp:1:'],
    ['Null Pointer', cpp({ end: '*(volatile int *)0 = 1;' }), 'crashed', '10', 'segmentation fault'],
    ['Never Ends', cpp({ wins: '< 0' }), 'endless', '7', 'never ends'],
    ['Play Again', cpp({ end: 'while (getchar() != 110) printf("Again? ");' }), 'format', '19', 'more input'],
    ['Empty Hands', {}, 'unchecked', '', 'nothing was handed in'],
    ['Blank File', { 'dice.cpp': '' }, 'unchecked', '', 'is empty'],
    ['Only Output', { 'out.txt': fixtureText('homework/solutions/a01.txt') }, 'unchecked', '', 'no program'],
    ['Torn Zip', { 'work.zip': project.subarray(0, 99) }, 'unchecked', '', 'work.zip'],
  ];
  const more = [
    ['Busy Loop', cpp({ start: 'for (volatile int i = 0; ; ) i = 1;' }), 'endless', '0', 'stuck in a loop'],
    [
      'How Many',
      python({ names: '[input() for _ in range(int(input()))]' }),
      'format',
      '19',
      'number of players',
    ],
    ['Press Enter', python({ turn: 'input("Press Enter\\n")' }), 'right', '20', 'was right'],
    ['Own Names', python({ names: '["John", "Paul", "George", "Ringo"]' }), 'wrong', '17', 'none of them'],
    ['Bad Syntax', { 'dice.py': 'print(' }, 'no-compile', '0', 'SyntaxError'],
  ];
  return [...usual, ...(TRIES_ALL ? more : [])].map(([name, files, status, points, said], at) => ({
    ...{ name, files, status, points, said },
    ...(at === 1 && { isLate: true, earlier: cpp() }),
  }));
}

describe.skipIf(!hasCompiler)('with compilers', () => {
  test.each(TRIES_ALL ? LAYOUTS : ['Canvas'])(
    'a mixed class from %s',
    async (layout) => {
      const students = await mixedClass();
      const home = await homeWith(students, layout);
      const { out, status } = await home.run(`${MARK} --json`);
      const rows = rowsIn(home);
      expect(Object.keys(rows[0]).join()).toBe('name,id,status,points,late,mistakes,message');
      expect(rows).toHaveLength(students.length);
      for (const [at, student] of students.entries()) {
        const owner = ownerIn(layout, student, at);
        const late = String(layout === 'Canvas' && at === 1);
        const row = rows.find(({ name }) => name === owner.name);
        expect(row).toMatchObject({ ...owner, status: student.status, points: student.points, late });
        expect(home.read(`marks/feedback/${owner.name}.txt`)).toContain(student.said);
      }
      expect(objectsIn(out).map(({ name, mistakes }) => [name, String(mistakes.length)])).toEqual(
        rows.map(({ name, mistakes }) => [name, mistakes]),
      );
      expect(status).toBe(2);
    },
    SLOW,
  );

  test.runIf(TRIES_ALL)(
    'the 45 solutions get their labels',
    async () => {
      const labels = JSON.parse(fixtureText('homework/solutions/labels.json'));
      const students = labels.map(({ name }) => {
        const file = `${name}.${{ a: 'cpp', b: 'java', c: 'py' }[name[0]]}`;
        return { name, files: { [file]: fixtureText(`homework/solutions/${file}`) } };
      });
      const home = await homeWith(students);
      await home.run(MARK);
      expect(rowsIn(home).map(({ name, status }) => [name, status])).toEqual(
        labels.map(({ name, game, wording }) => [
          name,
          game === 'right' && wording === 'own' ? 'format' : game,
        ]),
      );
    },
    SLOW,
  );
});

test('plain lines, other points, a safe cell, and the earlier results are kept', async () => {
  const home = await homeWith([{ name: '=Ann', files: FIXED }]);
  const first = await home.run(`${MARK} --points 7`);
  expect(first).toMatchObject({ status: 0, out: expect.stringContaining('=Ann: right, 7 of 7 points') });
  expect(rowsIn(home)).toMatchObject([{ name: "'=Ann", points: '7' }]);
  await mockDownload(home.path('class.zip'), 'Moodle', [{ name: 'Bob', files: {} }]);
  const { err } = await home.run(MARK);
  const earlier = /earlier results are now in (.*)\./.exec(err)[1];
  expect(rowsIn(home, earlier)).toMatchObject([{ points: '7' }]);
  expect(readdirSync(home.path(earlier, 'feedback'))).toEqual(['=Ann.txt']);
  expect(readdirSync(home.path('marks/feedback'))).toEqual(['Bob.txt']);
});

test("a missing compiler is nobody's mark", async () => {
  const home = await homeWith([{ name: 'Ann', files: cpp() }], 'Moodle', { PATH: '/nowhere' });
  const { status, err } = await home.run('mark dice class.zip --out marks --unconfined');
  expect([status, err]).toEqual([2, expect.stringContaining('g++')]);
  expect(rowsIn(home)).toMatchObject([{ status: 'unchecked', points: '' }]);
});

test.runIf(process.platform === 'linux')(
  'Ctrl+C keeps the rows so far, and leaves nothing behind',
  async () => {
    const scratch = newHome().path('scratch');
    mkdirSync(scratch);
    const file = `waits${process.pid}.py`;
    const students = [
      { name: 'Ann', files: {} },
      { name: 'Bob', files: { [file]: 'import threading\nthreading.Event().wait()' } },
    ];
    const isRunning = () => spawnSync('pgrep', ['-f', `^[^ ]*python[^ ]* .*${file}`]).status === 0;
    const home = await homeWith(students, 'Moodle', { TMPDIR: scratch });
    const { child, ended, shows } = home.start(MARK);
    await shows('Ann');
    await eventually(() => expect(isRunning()).toBe(true));
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, err: expect.stringContaining('Stopped after 1 of 2') });
    expect(rowsIn(home)).toMatchObject([{ name: 'Ann' }]);
    await eventually(() => expect([isRunning(), readdirSync(scratch)]).toEqual([false, []]));
  },
);

test.each([
  ['mark race class.zip --out marks', 'no exercise fixes its output'],
  ['mark dice', 'mark dice DOWNLOAD --out DIR'],
  ['mark dice class.zip', '--out'],
  ['mark dice . --out marks', 'inside the download'],
  ['mark dice class.zip --out marks', 'cannot read class.zip'],
])('"%s" is refused', async (line, said) => {
  const home = newHome();
  expect(await home.run(line)).toMatchObject({ status: 2, err: expect.stringContaining(said) });
  expect(existsSync(home.path('marks'))).toBe(false);
});

test('it is refused over SSH', () => {
  expect(() => clientRequest('mark dice class.zip --out marks')).toThrow('not available over SSH');
});
