import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  asWritten,
  readCsv,
  readSheet,
  withPeople,
  withVotes,
  writeCsv,
} from '../../source/storage/server/sheets.ts';

const asRead = (text) => text.slice(1).replaceAll('\r\n', '\n');
const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;"\'=+-@\t\n李＝'), minLength: 1 });
const rowsOf = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((row) => row.split(','));

/** people.csv after each state of one lesson has been written in turn. */
function peopleAfter(rows, states, numbers = []) {
  const last = states.reduce((now, state) => withPeople(now.rows, rowsOf(state), now.totals), {
    rows,
    totals: { before: {}, numbers },
  });
  return last.rows.map((row) => row.join()).join(' ');
}

test('any cells are read back as written, and writing them again changes nothing', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell)), (rows) => {
      const text = writeCsv([['a', 'b'], ...rows]);
      expect(readCsv(asRead(text)).slice(1)).toEqual(rows.map((row) => row.map(asWritten)));
      expect(writeCsv(readCsv(asRead(text)))).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('no text is a formula, even where a cell starts at a semicolon', () => {
  expect(writeCsv([['=1+1', ' @a', '--goal 50', '＝1', 'a;=1+1', '-50', '-1+1', 'Ann-Marie']])).toBe(
    `\ufeff'=1+1,' @a,'--goal 50,'＝1,"a;'=1+1",-50,'-1+1,Ann-Marie\r\n`,
  );
});

test("a sheet that a spreadsheet has saved is added to, and keeps the teacher's columns", () => {
  const { head, rows } = readSheet(
    'people',
    'mark;name;joined;left;games;wins\nA;Zoë;mon;mon;2;0,5\n;7;mon;mon;1;1\n;;;;;\n',
  );
  expect(head.at(-1)).toBe('mark');
  expect(peopleAfter(rows, ['zoë,tue,,0,0', 'zoë,tue,wed,1,1 007,tue,,0,0 李,tue,,0,0'], ['007'])).toBe(
    'Zoë,mon,wed,3,1.5,A 007,mon,,1,1, 李,tue,,0,0',
  );
});

test.each([
  ['in one lesson', '', [], '007,tue,,1,1 7,tue,,1,0', '007,tue,,1,1 7,tue,,1,0'],
  ['in two lessons', '7,mon,mon,1,1', [], '007,tue,,1,0', '7,mon,mon,1,1 007,tue,,1,0'],
  ['after a spreadsheet has saved 007', '7,mon,mon,1,1', ['007'], '7,tue,,1,0', '007,mon,mon,1,1 7,tue,,1,0'],
])('007 and 7 are two people %s', (_, old, numbers, lesson, expected) => {
  expect(peopleAfter(rowsOf(old), [lesson], numbers)).toBe(expected);
});

test("somebody who passes through an earlier lesson's name leaves its row as it was", () => {
  const states = ['student,tue,,1,1', 'SAM,tue,,1,1', 'Ann,tue,,1,1'];
  const old = rowsOf('Sam,mon,mon,2,1,A');
  expect(peopleAfter(old, states.slice(0, 2))).toBe('Sam,mon,,3,2,A');
  expect(peopleAfter(old, states)).toBe('Sam,mon,mon,2,1,A Ann,tue,,1,1');
});

test("a lesson's people are the same whatever was written of it before", () => {
  const name = fc.constantFrom('Sam', 'ann', '7', '007', '__proto__', '=x');
  const state = fc
    .uniqueArray(name)
    .map((names) => names.map((each, at) => `${each},t${at},,${at},1`).join(' '));
  const old = rowsOf('Sam,mon,mon,2,1 7,mon,mon,1,0');
  const sorted = (states) => peopleAfter(old, states, ['7']).split(' ').sort();
  fc.assert(
    fc.property(fc.array(state), state, (earlier, last) => {
      expect(sorted([...earlier, last])).toEqual(sorted([last]));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a lesson's votes replace only its own, and a new name keeps the teacher's cell", () => {
  const { rows } = readSheet('votes', 'question,name,answer,note\nFair?,Al,Yes,old\n');
  const during = [...rows, ...rowsOf('Fair?,Al,Yes,tue,new Fair?,Bo,No,tue')];
  expect(withVotes(during, rowsOf('Fair?,Alf,Yes,tue'), ['tue'])).toEqual(
    rowsOf('Fair?,Al,Yes,,old Fair?,Alf,Yes,tue,new'),
  );
});

test("somebody else's file is refused", () => {
  expect(() => readSheet('people', 'name,email\nAnn,a@b\n')).toThrow('people.csv has no column "joined"');
});
