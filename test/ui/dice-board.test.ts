import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { restingSprite } from '../../source/ui/boards/dice/cube.ts';
import { markOf } from '../../source/ui/boards/dice/dice-row.tsx';
import { diceLayout } from '../../source/ui/boards/dice/layout.ts';
import { DIE_SHAPES } from '../../source/ui/graphics/art/pips.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const between = (min, max) => fc.integer({ min, max });

test('a solid die has as many pips as its face, at every size', () => {
  for (const shape of DIE_SHAPES) {
    const pips = (face) => restingSprite(shape, face).join('').split('p').length - 1;
    expect(range(6).map((face) => pips(face + 1) / pips(1))).toEqual([1, 2, 3, 4, 5, 6]);
  }
});

test.each([
  [1, 'median'],
  [2, 'min max'],
  [5, 'min - median - max'],
  [8, 'min - - median median - - max'],
])('%d dice are marked %s', (count, marks) => {
  expect(range(count).map((place) => markOf(place, count) ?? '-')).toEqual(marks.split(' '));
});

test('any players and dice fit any board, with a row for each bar', () => {
  const boards = fc.record({ columns: between(60, 250), rows: between(9, 70) });
  const needs = fc.record({
    seats: between(2, 8),
    dice: between(1, 8),
    hasLog: fc.boolean(),
  });
  const themes = fc.record({ solid: fc.boolean(), isAscii: fc.boolean() });
  fc.assert(
    fc.property(boards, needs, themes, (size, need, theme) => {
      const { die, top, table, belowTable, sum, aboveBars, barGap, thickness, log } = diceLayout(
        size,
        need,
        theme,
      );
      expect(need.dice * die.columns).toBeLessThan(size.columns);
      expect(table).toBeGreaterThanOrEqual(size.rows > need.seats + 2 ? die.rows : 0);
      const bars = need.seats * ((thickness > 1 ? 3 : 1) + barGap) - barGap;
      expect(top + table + belowTable + 1 + sum + aboveBars + bars + (log && log + 1)).toBeLessThanOrEqual(
        size.rows,
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("each roll joins its player's bar when its points arrive, and leaves on going back", async () => {
  const script = '6 6 6 6 6\n4 4 4 4 4\n5 5 5 5 5';
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], { script }));
  const numbers = () => terminal.text.match(/^ . Ann (.*)/m)[1].match(/\d+/g);
  await terminal.type('     ');
  await terminal.wait(600);
  expect(numbers()).toEqual(['18', '18']);
  await terminal.wait(400);
  expect(numbers()).toEqual(['18', '15', '33']);
  await terminal.press('u');
  expect(numbers()).toEqual(['18', '18']);
});

test('the points fly from the sum to their bar', async () => {
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], { script: '6 6 6 6 6\n5 5 5 5 5' }));
  await terminal.type('   ');
  const columns = [];
  for (const _ of range(25)) {
    await terminal.wait(40);
    const { lines } = terminal.screen;
    const below = lines.slice(lines.findIndex((line) => line.includes('average')) + 1, -2);
    columns.push(...below.map((line) => line.slice(0, -6).search(/ 15\b/)).filter((column) => column >= 0));
  }
  expect(columns[0]).toBeGreaterThan(columns.at(-1) + 10);
});

test('a computer is marked', async () => {
  const terminal = await Terminal.open(playing('dice', ['Ann', 'bot']), STILL);
  expect(terminal.text.match(/\w+ \(bot\)/g)).toEqual(['Sprocket (bot)']);
});

test('the end keeps the last roll and the bars in view, with the order of play', async () => {
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob', 'Cy']), STILL);
  const finish = () => terminal.until(/The winner is/, () => terminal.press(' '));
  await finish();
  expect(terminal.text).toMatch(/you rolled[\s\S]*Cy( +\d+){6}[\s\S]*The winner is[\s\S]*play: Ann, Bob, Cy/);
  await terminal.press('p');
  await finish();
  expect(terminal.text).toContain('Order of play: Bob, Cy, Ann');
});

test('an order of play that does not fit ends in an ellipsis', async () => {
  const names = range(8).map((seat) => `Player_number_${seat}`);
  const terminal = await Terminal.open(playing('dice', names, { goal: 20 }), { ...STILL, size: [60, 18] });
  await terminal.until(/The winner is/, () => terminal.press(' '));
  const note = terminal.screen.lines.slice(0, -1).map((line) => line.slice(0, 23).trim());
  expect(note).toContain('Order of play:');
  expect(note.findLast(Boolean)).toMatch(/…$/);
});
