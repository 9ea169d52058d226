import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { ENTER, LEAVE, Painter } from '../../source/terminal/painter.ts';
import { Canvas } from '../../source/ui/graphics/canvas.ts';
import { rowText } from '../../source/ui/graphics/escapes.ts';
import { themeOf } from '../../source/ui/theme/theme.ts';
import { Emulator } from '../support/emulator.ts';

const SIZE = { columns: 20, rows: 4 };
/** On the terminal's own background. */
const bare = (palette) => ({ ...themeOf(USUAL_SETTINGS, palette), backdrop: undefined });
const THEME = bare(16);

function frameOf(text, { columns = SIZE.columns, color = 'plain' } = {}) {
  const lines = text.split('\n');
  const canvas = new Canvas({ columns, rows: lines.length }, THEME);
  for (const [row, line] of lines.entries()) canvas.text(0, row, line, { color });
  return canvas.grid;
}

/** What the eye sees of each cell. A block that is drawn the other way up looks the same. */
function looksOf(screen) {
  return range(SIZE.rows * SIZE.columns).map((index) => {
    const cell = screen.cell(Math.floor(index / SIZE.columns), index % SIZE.columns);
    const [glyph, front, back] = [cell.getChars().trim(), cell.getFgColor(), cell.getBgColor()];
    if (glyph === '▀' || glyph === '▄') return (glyph === '▀' ? [front, back] : [back, front]).join();
    const marks = [cell.isBold(), cell.isDim(), cell.isInverse()].map(Boolean);
    return glyph || cell.isInverse() ? [glyph, front, back, ...marks].join() : String(back);
  });
}

const place = fc.integer({ min: -2, max: SIZE.columns });
const paint = fc.constantFrom('red', 'white', undefined);
const stroke = fc.oneof(
  fc.tuple(fc.constant('pixels'), place, place, place, place, paint),
  fc.tuple(
    fc.constant('text'),
    place,
    fc.nat(SIZE.rows),
    fc.string({ unit: fc.constantFrom(...'ab ─', '王', '🎲', 'e\u0301'), maxLength: 5 }),
    fc.record({
      color: fc.constantFrom('muted', 'red'),
      on: paint,
      bold: fc.boolean(),
      inverse: fc.boolean(),
    }),
  ),
);

test.each([256, 16, 'none'])('in %s colours, painting only the changes shows each frame whole', (palette) => {
  const theme = bare(palette);
  const frames = fc.array(fc.array(stroke, { maxLength: 10 }), { minLength: 2, maxLength: 4 });
  const check = (all) => {
    const [painter, painted] = [new Painter(), new Emulator(SIZE.columns, SIZE.rows)];
    painted.write(ENTER);
    for (const strokes of all) {
      const canvas = new Canvas(SIZE, theme);
      for (const [how, ...args] of strokes) canvas[how](...args);
      const whole = new Emulator(SIZE.columns, SIZE.rows);
      const rows = range(SIZE.rows).map((row) => rowText(canvas.grid, row, palette === 256));
      whole.write(rows.join('\r\n'));
      painted.write(painter.paint(canvas.grid, SIZE, theme));
      expect(looksOf(painted)).toEqual(looksOf(whole));
    }
  };
  fc.assert(fc.property(frames, check), { seed: 1, numRuns: 100 });
});

test('one changed cell costs one move and one character, and no change costs nothing', () => {
  const painter = new Painter();
  const paint = (text) => painter.paint(frameOf(text), SIZE, THEME);
  paint('one\ntwo\nsix\nten');
  expect(paint('one\ntoo\nsix\nten')).toBe('\x1b[?2026h\x1b[2;2Ho\x1b[?2026l');
  expect(paint('one\ntoo\nsix\nten')).toBe('');
});

test('what follows an emoji is placed anew, in case the terminal gives it another width', () => {
  expect(new Painter().paint(frameOf('👩‍👩‍👧│\n\n\n'), SIZE, THEME)).toContain('👩‍👩‍👧\x1b[1;3H│');
});

test("a theme's background covers every cell, even around a smaller frame", () => {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  const theme = { ...THEME, backdrop: { foreground: 0, background: 15 } };
  screen.write(ENTER + new Painter().paint(frameOf('a\n王b', { columns: 10 }), SIZE, theme));
  expect(screen.lines).toEqual(['', '     a', '     王b', '']);
  expect(new Set(range(80).map((at) => screen.cell(at % 4, at >> 2).getBgColor()))).toEqual(new Set([15]));
});

test('leaving a terminal that has no alternate screen leaves it blank, with the cursor at the top', () => {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  const theme = { ...bare(256), backdrop: { foreground: 254, background: 233 } };
  const session = ENTER + new Painter().paint(frameOf('a\nb\nc'), SIZE, theme) + LEAVE;
  screen.write(`${session.replace(/\x1b\[\?1049[hl]/g, '')}$`);
  expect(screen.lines).toEqual(['$', '', '', '']);
  expect(screen.cell(2, 15).isBgDefault()).toBe(true);
});

test('a shared frame is painted as any other, whatever size and style each terminal has', () => {
  const colors = ['red', 'white', 'red', 'plain'];
  const frames = colors.map((color, index) => frameOf('abcd'[index], { columns: 4, color }));
  const watch = (columns, seen, isShared) => {
    const painter = new Painter();
    return seen.map((index) => painter.paint(frames[index], { columns, rows: 1 }, THEME, isShared));
  };
  for (const columns of [4, 4, 10])
    for (const seen of [
      [0, 1, 2, 3],
      [0, 1, 2, 3],
      [1, 3],
      [3, 0, 2],
    ])
      expect(watch(columns, seen, true)).toEqual(watch(columns, seen, false));
});

test('a part of a canvas cuts off what falls outside it', () => {
  const canvas = new Canvas({ columns: 8, rows: 1 }, THEME);
  canvas.part({ x: 2, columns: 4 }).text(-1, 0, 'abcd王');
  expect(rowText(canvas.grid, 0, false)).toBe('  bcd   ');
});

test('blanks after an emoji are written too, over whatever of it a terminal has spread there', () => {
  const canvas = new Canvas(SIZE, THEME);
  canvas.text(canvas.text(0, 0, '👍🏽') + 2, 0, 'a');
  expect(new Painter().paint(canvas.grid, SIZE, THEME)).toContain('👍🏽\x1b[1;3H  a');
});
