import chalk from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import StockOutput from '../../node_modules/ink/build/output.js';
import { range } from '../../source/engine/lists.ts';
import { frameOf } from '../../source/terminal/frame.ts';
import Output from '../../source/terminal/ink/output.ts';
import sanitizeAnsi from '../../source/terminal/ink/sanitize-ansi.ts';
import widestLine from '../../source/terminal/ink/widest-line.ts';
import { ENTER, LEAVE, Painter } from '../../source/terminal/painter.ts';
import { Emulator } from '../support/emulator.ts';

chalk.level = 2;
const SIZE = { columns: 40, rows: 4 };
const STYLES = [
  String,
  chalk.red,
  chalk.bold,
  chalk.dim,
  chalk.inverse,
  chalk.ansi256(214).bold,
  chalk.cyan.inverse,
];
const word = fc.string({ unit: fc.constantFrom(...'ab █─', '王', '🎲', 'e\u0301'), maxLength: 3 });
const piece = fc.tuple(fc.constantFrom(...STYLES), word).map(([style, text]) => style(text));
const line = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
const picture = fc
  .array(line, { minLength: SIZE.rows, maxLength: SIZE.rows })
  .map((lines) => lines.join('\n'));

/** What the eye sees in each cell. A space shows its look only when it is inverse. */
function seen(screen) {
  return range(SIZE.rows).map((row) =>
    range(SIZE.columns).map((column) => {
      const cell = screen.cell(row, column);
      const text = cell.getChars().trim();
      if (cell.getWidth() === 0 || (!text && !cell.isInverse())) return '';
      return [
        text,
        cell.getFgColor(),
        ...[cell.isBold(), cell.isDim(), cell.isInverse()].map(Boolean),
      ].join();
    }),
  );
}

function printed(text) {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  screen.write(text.replaceAll('\n', '\r\n'));
  return seen(screen);
}

test('after any run of frames, the terminal shows the last one exactly', () => {
  fc.assert(
    fc.property(fc.array(picture, { minLength: 1, maxLength: 5 }), (pictures) => {
      const [screen, painter] = [new Emulator(SIZE.columns, SIZE.rows), new Painter()];
      screen.write(ENTER);
      for (const text of pictures) screen.write(painter.paint(frameOf(text, SIZE.columns, false), SIZE, {}));
      expect(seen(screen)).toEqual(printed(pictures.at(-1)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('one changed cell costs one move and one character, and no change costs nothing', () => {
  const painter = new Painter();
  const paint = (text) => painter.paint(frameOf(text, 40, false), SIZE, {});
  paint('one\ntwo\nsix\nten');
  expect(paint('one\ntoo\nsix\nten')).toBe('\x1b[?2026h\x1b[2;2Ho\x1b[?2026l');
  expect(paint('one\ntoo\nsix\nten')).toBe('');
});

test('what follows an emoji is placed anew, in case the terminal gives it another width', () => {
  const text = new Painter().paint(frameOf('👩‍👩‍👧│\n\n\n', 40, false), SIZE, {});
  expect(text).toContain('👩‍👩‍👧\x1b[1;3H│');
});

test("a theme's paper covers every cell, even around a smaller frame", () => {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  screen.write(
    ENTER +
      new Painter().paint(frameOf(`a\n${chalk.red('王')}b`, 10, false), SIZE, {
        depth: 16,
        backdrop: { ink: 0, paper: 15 },
      }),
  );
  expect(screen.lines).toEqual(['', `${' '.repeat(15)}a`, `${' '.repeat(15)}王b`, '']);
  expect(new Set(range(160).map((at) => screen.cell(at % 4, at >> 2).getBgColor()))).toEqual(new Set([15]));
});

test("our output module draws what Ink's own does", () => {
  const pieces = fc.array(fc.tuple(fc.nat(SIZE.rows - 1), fc.nat(2), piece), { maxLength: 5 });
  fc.assert(
    fc.property(pieces, (all) => {
      const [ours, stock] = [Output, StockOutput].map((Kind) => {
        const output = new Kind({ width: SIZE.columns, height: SIZE.rows });
        const ends = Array(SIZE.rows).fill(0);
        const placed = all.map(([row, gap, text]) => {
          ends[row] += gap + widestLine(text);
          return [ends[row] - widestLine(text), row, text];
        });
        for (const [x, y, text] of placed.reverse()) output.write(x, y, text, { transformers: [] });
        return printed(output.get().output);
      });
      expect(ours).toEqual(stock);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('no control code but a style gets into a frame', () => {
  expect(sanitizeAnsi('\x1b[31ma\x1b[2J\x07\r\x9b\nb\x1b]0;t')).toBe('\x1b[31ma[2J\nb]0;t');
});

test('leaving a terminal that has no alternate screen leaves it blank, with the cursor at the top', () => {
  const screen = new Emulator(SIZE.columns, SIZE.rows);
  const theme = { depth: 256, backdrop: { ink: 254, paper: 233 } };
  const session = ENTER + new Painter().paint(frameOf('a\nb\nc', 10, false), SIZE, theme) + LEAVE;
  screen.write(`${session.replace(/\x1b\[\?1049[hl]/g, '')}$`);
  expect(screen.lines).toEqual(['$', '', '', '']);
  expect(screen.cell(2, 15).isBgDefault()).toBe(true);
});

test('a shared frame is painted as any other, whatever size and pen each terminal has', () => {
  const texts = ['\x1b[31ma\x1b[39m', '\x1b[32mb\x1b[39m', '\x1b[31mc\x1b[39m', 'd'];
  const own = texts.map((text) => frameOf(text, 4, false));
  const shared = own.map((frame) => ({ ...frame, isShared: true }));
  const watch = (frames, columns, seen) => {
    const painter = new Painter();
    return seen.map((index) => painter.paint(frames[index], { columns, rows: 1 }, { depth: 16 }));
  };
  for (const columns of [4, 4, 10])
    for (const seen of [
      [0, 1, 2, 3],
      [0, 1, 2, 3],
      [1, 3],
      [3, 0, 2],
    ])
      expect(watch(shared, columns, seen)).toEqual(watch(own, columns, seen));
});
