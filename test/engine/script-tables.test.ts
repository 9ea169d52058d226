import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { InputError } from '../../source/engine/errors.ts';
import { readScript } from '../../source/engine/script.ts';
import { gameNamed } from '../../source/games/index.ts';
import { sessionOf } from '../../source/room/plan.ts';
import { planFor } from '../support/hosts.ts';

vi.mock('csv-parse/sync', { spy: true });

function read(id, text, options = {}) {
  const game = gameNamed(id);
  const notes = [];
  const setup = { seats: 4, first: 0, options: { ...game.usualOptions, ...options } };
  const steps = readScript(text, 'f', game, setup, (note) => notes.push(note));
  return { steps: steps.map(game.notation.write), note: notes.join('\n') };
}

it.each([
  ['Week 3\n\nDie 1;Die 2;Die 3;Die 4;Die 5\n1;3;5;5;6', 'f: using line 4.'],
  ['1.00e+00 3.00e+00 5E0 5.0 6', ''],
  ['sep=;\n1;3;5;5;6', ''],
  ['When,Who,A,B,C,D,E,Total\n2026-03-02 10:15,Ann,1,3,5,5,6,20', 'f: using line 2, columns 3 to 7.'],
  ['Ann,1,3,5,5,6,20', 'f: using line 1, columns 2 to 6.'],
  ['Ann #2,1,3,5,5,6', 'f: using line 1, columns 2 to 6.'],
  ['Name,1,2,3,4,5\n"Lee,\nAnn",1,3,5,5,6', 'f: using line 2, columns 2 to 6.'],
  ['Ann,"1,3,5,5,6"', 'f: using line 1, column 2.'],
  ['Die 1 Die 2 Die 3 Die 4 Die 5\n1 3 5 5 6', 'f: using line 2.'],
  ['1. 1 3 5 5 6', 'f: using line 1, columns 2 to 6.'],
  ...['1.0,3.0,5.0,5.0,6.0', '1,0;3,0;5,0;5,0;6,0', '[1, 3, 5, 5, 6]', '1-3-5-5-6'].map((text) => [text, '']),
  ['"","",""\n"# first, easy"\n1,3,5,5,6', ''],
  ...['1 3 5 56', '13 5 5 6', '1 355 6', '13\t556'].map((text) => [text, '']),
  ...['13556', '13 556', '13,556', ',1,,3,5,5,6,', '1,3,5,5,6,#N/A', '####\n13556'].map((text) => [text, '']),
])('reads %j as one roll', (text, note) => {
  expect(read('dice', text)).toEqual({ steps: ['1 3 5 5 6'], note });
});

it.each(['Card\nroll', '1,roll', '1. roll', '"roll",""', 'Week 3\nWho;Card\nRolf;roll'])(
  'reads %j as one card',
  (text) => {
    expect([read('race', text).steps, read('mille', text).steps]).toEqual([['roll'], ['Roll']]);
  },
);

it.each([
  ['dice', '4,5,6,15', /line 1: .*15 is no die/],
  ['dice', '15 4 5 6', /line 1: .*15 is no die/],
  ['dice', '1 4 6 12', /line 1: .*12 is no die/],
  ['dice', '1\t3\t5\t56', /line 1: .*56 is no die/],
  ['dice', '4 5 6 15', /line 1: .*15 is no die/],
  ['dice', '1,2,2,4,4,6\n2,3,,5,5,6', /line 2: the cell in column 3 is empty/],
  ['dice', '1,2,,4,4,6\n2,3,5,,5,6', /line 1: the cell in column 3 is empty/],
  ['dice', '#N/A,2,3,4,6', /line 1: "#N\/A" is a spreadsheet's error value/],
  ['dice', '1,3,5,5,6\n2,#REF!,3,4,6', /line 2: "#REF!" is a spreadsheet's error value/],
  ['dice', '3,1,3,5,5,6', /unclear .* columns 1 to 6/],
  ['dice', '1,1,3,5,5,9', /unclear/],
  ['dice', 'No,Red,Blue,Green,Pink\n1,3,5,5,6', /unclear/],
  ['dice', 'D1,D2,D3,D4,D5,D6\n1,3,5,5,6,2', /header names 6 dice/],
  ['dice', 'Who,A,B,C,D,E\nAnn,,,,,\nBob,1,3,5,5,6', /line 2: .* empty/],
  ...['1 3 5 5', 'l3556', '1,3,5,5,x'].map((first) => ['dice', `${first}\n1,3,5,5,6`, /line 1: /]),
  ...['race', 'mille'].flatMap((id) => [
    [id, 'rol\nroll', /line 1: unknown card/],
    [id, '1,rol', /line 1: unknown card "rol"/],
    [id, 'Card\nxyzzy\nroll', /line 2: unknown card/],
    [id, 'roll,roll', /unclear/],
    [id, 'roll\n#N/A', /line 2: .* error value/],
  ]),
  ['race', 'No,Card\n1,\n2,', /line 2: the cell in column 2 is empty/],
  ['race', 'No,Card\n1,roll\n2', /line 3: the cell in column 2 is empty/],
  ['race', '1,Ann\n2,Bob', /unclear/],
])('refuses for %s %j', (id, text, message) => {
  expect(() => read(id, text)).toThrow(message);
});

const SHEET = 'When,Who,Die 1,Die 2,Die 3,Die 4,Die 5,Total\nMon,Ann,1,3,5,5,6,20\nMon,Max,4,6,6,6,6,28\n';
const USED = 'f: using lines 2 to 3, columns 3 to 7.';

it.each([
  [`${SHEET}Total,,5,11,17,19,21,73`, USED],
  [`${SHEET},Grand total:,5,9,11,11,12,48\nAverage,,2.5,4.5,5.5,5.5,6,24`, USED],
  [`${SHEET}Summe,,1,2,3,4,5,15`, USED],
  [`${SHEET},,5,9,11,11,12,48`, USED],
  [`${SHEET}合計,,5,9,11,11,12,48`, USED],
  [
    SHEET.replace('\nMon,Max', '\nSubtotal,,1,3,5,5,6,20$&'),
    'f: using lines 2 to 4 except 3, columns 3 to 7.',
  ],
  ['1 3 5 5 6\n4 6 6 6 6\nTotal 48', 'f: using lines 1 to 2.'],
])('passes over the totals of %j', (text, note) => {
  expect(read('dice', text)).toEqual({ steps: ['1 3 5 5 6', '4 6 6 6 6'], note });
});

it('passes over a count of cards, but no roll that only looks like a total', () => {
  expect(read('mille', 'Who,Card\nAnn,Roll\nTotal,100').steps).toEqual(['Roll']);
  expect(read('dice', 'Min,1,1,1,1,1\nMax,1,1,1,1,1\nSum,2,2,2,2,2').steps).toHaveLength(3);
});

it.each([
  ['dice', `${SHEET}Total,,5,9,11,11,12,48\nMax,,4,6,6,6,6,28`, /line 5: "Max" may be a player/],
  ['dice', `${SHEET}Mon,Cy,5,9,11,11,13,49`, /line 4: .*9 is no die/],
  ['dice', '```\n1 3 5 5 6\n```', /line 1: "```" is a mark from a web page or a chat/],
  ['race', 'Here you are:\n```csv\nroll\n```', /line 2: "```csv" is a mark/],
  ['mille', '~~~\nRoll\n~~~', /line 1: "~~~" is a mark/],
  ['dice', 'Die 1,Die 2,Die 3,Die 4,Die 5', /line 1: this is a header, with no rows below it/],
  ['dice', 'Week 3\nWho,A,B,C,D,E\n,,,,,\nTotal,0,0,0,0,0', /line 2: this is a header/],
  ['race', 'No,Card\nNo,Card', /line \d: this is a header/],
  ['mille', 'Card', /line 1: this is a header/],
  ['dice', '1,'.repeat(20_000), /line 1: it has more than the limit of 16,384 columns/],
  ['dice', '1 '.repeat(20_000), /line 1: it has more than the limit/],
  ['race', `roll\n${'rol,'.repeat(20_000)}`, /line 2: it has more than the limit/],
])('names the cause of refusal %#', (id, text, message) => {
  expect(() => read(id, text)).toThrow(message);
});

it.each([
  ['dice', (width) => '1,'.repeat(width)],
  ['columns that count the rows', (width) => `${'1,'.repeat(width)}\n${'2,'.repeat(width)}`],
  ['cells with a #', (width) => '1,'.repeat(width) + 'a#,'.repeat(width)],
])('searches four times as much in four times as many %s', (_, script) => {
  const searched = (width) => {
    const searches = [
      vi.spyOn(Array.prototype, 'indexOf'),
      vi.spyOn(Array.prototype, 'includes'),
      vi.spyOn(String.prototype, 'normalize'),
    ];
    try {
      read('dice', script(width));
    } catch {}
    const lists = searches.flatMap(({ mock }) => mock.contexts);
    vi.restoreAllMocks();
    return lists.reduce((total, { length }) => total + length, 0);
  };
  expect(searched(400)).toBeLessThan(5 * searched(100));
});

it('gives the CSV parser no row whose quotation marks are astray', () => {
  parse.mockClear();
  for (const line of ['"a\n', '"a,\n']) expect(() => read('dice', line.repeat(100))).toThrow(/line 1/);
  expect(parse).not.toHaveBeenCalled();
});

it('warns of a script with no outcome', () => {
  expect(read('dice', '#1,1,3,5,5,6')).toEqual({
    steps: [],
    note: expect.stringContaining('the seed plays'),
  });
});

it("gives the board one line with the options' warnings and the script's", () => {
  const plan = planFor('dice', ['Ann', 'Bob']);
  const script = (setup, warn) => readScript('Rolls\n13556', 'f', plan.game, setup, warn);
  const said = [];
  sessionOf({ ...plan, script, warnings: ['Odd deck.'] }, Number, (text) => said.push(text));
  expect(said).toEqual(['Odd deck. f: using line 2.']);
});

const SEEDED = { seed: 14, numRuns: 1000 };
const listOf = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength });
const rolls = fc.integer({ min: 1, max: 8 }).chain((dice) =>
  listOf(listOf(fc.integer({ min: 1, max: 6 }), dice, dice), 1, 9).map((rows) => ({
    id: 'dice',
    options: { dice },
    rows,
    labels: rows[0].map((_, die) => `Die ${die + 1}`),
  })),
);
const cardsOf = (id, ...names) =>
  listOf(listOf(fc.constantFrom(...names), 1, 1), 1, 4).map((rows) => ({ id, rows, labels: ['Card'] }));
const known = fc.oneof(
  rolls,
  rolls,
  cardsOf('race', 'roll', 'opponent stop', 'gas can', 'move 100 miles'),
  cardsOf('mille', 'Roll', 'Stop', '100', '25'),
);
const dress = fc.record({
  separator: fc.constantFrom(',', ';', '\t', ', '),
  ...Object.fromEntries(
    'title header quotes number name time total fraction gap comment'
      .split(' ')
      .map((key) => [key, fc.boolean()]),
  ),
});

function dressed({ id, rows, labels }, { separator, ...has }) {
  const line = (number, time, name, cells, total) =>
    [
      has.number && number,
      has.time && time,
      has.name && name,
      has.gap && '',
      ...cells,
      has.total && id === 'dice' && total,
    ]
      .filter((cell) => cell !== false)
      .map((cell) => (has.quotes ? `"${cell}"` : cell))
      .join(separator);
  const body = rows.map((row, index) =>
    line(
      index + 1,
      `2026-03-02 10:1${index}`,
      ['Ann', 'Bo Li'][index % 2],
      row.map((cell) => (has.fraction && id === 'dice' ? `${cell}.0` : cell)),
      row.reduce((a, b) => a + b),
    ),
  );
  const header = line('No', 'When', 'Who', labels, 'Total');
  return [
    has.title && 'Our class\n',
    has.comment && '"","",""\n"# first, easy"',
    has.header && header,
    ...body,
  ]
    .filter(Boolean)
    .join('\n');
}

it('gives the outcomes of a dressed table, or without a header perhaps a refusal, and never others', () => {
  let refused = 0;
  fc.assert(
    fc.property(known, dress, (table, style) => {
      let steps = [];
      try {
        ({ steps } = read(table.id, dressed(table, style), table.options));
      } catch (error) {
        if (style.header || !(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^f, line \d+: it is unclear/);
        refused++;
        return;
      }
      expect(steps).toEqual(table.rows.map((row) => row.join(' ')));
    }),
    SEEDED,
  );
  expect(refused).toBeLessThan(SEEDED.numRuns / 10);
});

it('reads plain lines as the reader of records does, whatever their mix of styles, and says nothing', () => {
  const style = fc.tuple(
    fc.constantFrom('', ' ', '\t', ',', ';;', '# a "note\n'),
    fc.constantFrom('', ' ', ',', ';', '\t', ', ', ' ; '),
    fc.constantFrom('', '"'),
    fc.constantFrom('', ',,', '\t', ' # 1,2', '#1', '\n'),
  );
  fc.assert(
    fc.property(known, listOf(style, 9, 9), ({ id, rows, options }, styles) => {
      const lines = rows.map((row, index) => {
        const [before, between, mark, after] = styles[index];
        return before + row.map((cell) => mark + cell + mark).join(between) + after;
      });
      expect(read(id, lines.join('\n'), options)).toEqual({
        steps: rows.map((row) => row.join(' ')),
        note: '',
      });
    }),
    SEEDED,
  );
});
