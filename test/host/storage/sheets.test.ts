import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asWritten, readCsv, writeCsv } from '../../../source/host/storage/server/csv.ts';
import { editSheet } from '../../../source/host/storage/server/sheets.ts';

const asRead = (text) => text.slice(1).replaceAll('\r\n', '\n');
const edited = (text, sheet, ...changes) => asRead(editSheet(text, { sheet, changes }));
const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;"\'=+-@\t\n李＝'), minLength: 1 });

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
  const saved = 'mark;name;joined;left;games;wins\n"A; good";Zoë;mon;mon;2;0,5\n;7;mon;mon;1;1\n;;;;;\n';
  const arrived = ['Zoë', 'tue', '', '0', '0'];
  const changes = [
    { now: arrived },
    { was: arrived, now: ['Zoë', 'tue', 'wed', '1', '1'] },
    { now: ['007', 'tue', '', '0', '0'] },
    { now: ['李', 'tue', '', '0', '0'] },
  ];
  expect(edited(saved, 'people', ...changes)).toBe(
    'name,joined,left,games,wins,mark\nZoë,mon,wed,3,1.5,"A; good"\n007,mon,,1,1,\n李,tue,,0,0,\n',
  );
});

test("a student who takes an earlier lesson's name joins that row, and one who drops it leaves it", () => {
  const head = 'name,joined,left,games,wins\n';
  const [login, sam, ann] = ['student', 'Sam', 'Ann'].map((name) => [name, 'tue', '', '1', '1']);
  const joined = edited(`${head}Sam,mon,mon,2,1\n`, 'people', { now: login }, { was: login, now: sam });
  expect(joined).toBe(`${head}Sam,mon,,3,2\n`);
  expect(edited(joined, 'people', { was: sam, now: ann })).toBe(`${head}Sam,mon,,2,1\nAnn,tue,,1,1\n`);
});

test('a changed vote replaces only the latest answer to that question', () => {
  const change = { was: ['Fair?', '=Al', 'Yes'], now: ['Fair?', '=Al', 'No'] };
  expect(edited("question,name,answer\nFair?,'=Al,Yes\n", 'votes', { now: change.was }, change)).toBe(
    "question,name,answer\nFair?,'=Al,Yes\nFair?,'=Al,No\n",
  );
});

test("somebody else's file is refused", () => {
  expect(() => edited('name,email\nAnn,a@b\n', 'people')).toThrow('people.csv has no column "joined"');
});
