import fc from 'fast-check';
import { expect, test } from 'vitest';
import { widthOf } from '../../source/presentation/fit.ts';
import { USUAL_SETTINGS } from '../../source/presentation/settings.ts';
import { frameOf } from '../../source/terminal/frame.ts';
import { Painter } from '../../source/terminal/painter.ts';
import { Canvas } from '../../source/ui/graphics/canvas.ts';
import { themeOf } from '../../source/ui/theme/theme.ts';
import { Emulator } from '../support/emulator.ts';

const SIZE = { columns: 12, rows: 3 };
const place = fc.integer({ min: -2, max: 12 });
const paint = fc.constantFrom('red', 'white', 'felt', undefined);
const stroke = fc.oneof(
  fc.tuple(fc.constant('pixels'), place, place, place, place, paint),
  fc.tuple(
    fc.constant('text'),
    place,
    fc.nat(3),
    fc.constantFrom('ab', '王小 x', '  '),
    fc.record({
      color: fc.constantFrom('muted', 'black'),
      on: paint,
      bold: fc.boolean(),
      inverse: fc.boolean(),
    }),
  ),
);

/** What the eye sees of each cell. */
function looksOf(screen) {
  return Array.from({ length: SIZE.rows * SIZE.columns }, (_, index) => {
    const cell = screen.cell(Math.floor(index / SIZE.columns), index % SIZE.columns);
    const glyph = cell.getChars().trim();
    return [
      glyph,
      cell.getBgColor(),
      (glyph || cell.isInverse()) && [cell.getFgColor(), cell.isBold(), cell.isInverse()],
    ];
  });
}

test.each([256, 16, 'none'])(
  'in %s colours, painting only the changes shows each picture whole',
  (palette) => {
    const theme = themeOf(USUAL_SETTINGS, palette);
    const pictures = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 2, maxLength: 3 });
    const check = (all) => {
      const [painter, painted] = [new Painter(), new Emulator(SIZE.columns, SIZE.rows)];
      let earlier = new Canvas(SIZE, theme);
      for (const strokes of all) {
        const canvas = new Canvas(SIZE, theme);
        for (const [how, ...args] of strokes) canvas[how](...args);
        expect(canvas.lines(earlier)).toEqual(canvas.lines());
        earlier = canvas;
        const whole = new Emulator(SIZE.columns, SIZE.rows);
        whole.write(String(canvas).replaceAll('\n', '\r\n'));
        painted.write(painter.paint(frameOf(String(canvas), SIZE.columns, false), SIZE, {}));
        expect(looksOf(painted)).toEqual(looksOf(whole));
        expect(
          String(canvas)
            .replace(/\x1b\[[\d;]*m/g, '')
            .split('\n')
            .map(widthOf),
        ).toEqual([12, 12, 12]);
      }
    };
    fc.assert(fc.property(pictures, check), { seed: 1, numRuns: 60 });
  },
);

test('a part cuts off what falls outside it', () => {
  const canvas = new Canvas(SIZE, themeOf(USUAL_SETTINGS, 'none'));
  canvas.part({ x: 2, y: 1, columns: 4, rows: 1 }).text(-1, 0, 'abcd王');
  expect(String(canvas).split('\n')[1]).toBe('  bcd       ');
});

test.each([
  ['ink', { color: 'red' }],
  ['paper', { on: 'red' }],
  ['weight', { bold: true }],
])('a row that differs from the earlier picture only in its %s is written afresh', (_, style) => {
  const [earlier, later] = [{}, style].map((each) => {
    const canvas = new Canvas(SIZE, themeOf(USUAL_SETTINGS, 256));
    canvas.text(0, 0, 'ab', each);
    return canvas;
  });
  const [row] = earlier.lines();
  expect(later.lines(earlier)[0]).not.toBe(row);
});

test('text carries no control character to the terminal', () => {
  for (const text of ['a\x1b[2Jb', 'a\x07\x9b\r\n\t[2Jb']) {
    const canvas = new Canvas(SIZE, themeOf(USUAL_SETTINGS, 'none'));
    canvas.text(0, 0, text);
    expect(canvas.lines()[0].trim()).toBe('a[2Jb');
  }
});
