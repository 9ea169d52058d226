import { describe, expect, test } from 'vitest';
import { drawnSize } from '../../source/presentation/fit.ts';
import { Emulator } from '../support/emulator.ts';
import { reach } from './reach.ts';
import { allScreens, HARD_NAMES, SHORT_NAMES } from './screens.ts';

const SIZES = [
  [60, 18],
  [79, 23],
  [80, 24],
  [61, 45],
  [100, 32],
  [131, 19],
  [132, 43],
  [200, 50],
  [500, 200],
];
const SIDES = '│┃╎╭╮╰╯┏┓┗┛┌┐└┘┬┴┤';

/** Every box's sides must run straight down from its top corners to its bottom ones. */
function crookedBorders({ screen }) {
  const { rows, cols } = screen.terminal;
  const at = (row, column) => (row < rows ? screen.cell(row, column).getChars() || ' ' : ' ');
  const crooked = [];
  screen.lines.forEach((line, row) => {
    if (!/[╭┏]/.test(line)) return;
    for (let column = 0; column < cols; column++) {
      // Pictures are narrower than any box.
      const isWide = (way) =>
        [1, 2, 3, 4, 5, 6, 7, 8].every(
          (step) => !'╭╮'.includes(at(row, Math.max(0, Math.min(cols - 1, column + way * step)))),
        );
      const isCorner =
        ('╭┏'.includes(at(row, column)) && /[─━╌]/.test(at(row, column + 1)) && isWide(1)) ||
        ('╮┓'.includes(at(row, column)) && /[─━╌]/.test(at(row, column - 1)) && isWide(-1));
      if (
        !isCorner ||
        /[│┃╎]/.test(at(row, Math.max(0, column - 8)) + at(row, Math.min(cols - 1, column + 3)))
      )
        continue;
      let end = row + 1;
      while ('│┃╎'.includes(at(end, column))) end++;
      if (!SIDES.includes(at(end, column))) crooked.push(`row ${end}, column ${column}`);
    }
  });
  return crooked;
}

function checkLayout(terminal, [columns, rows], shows) {
  const stage = drawnSize({ columns, rows });
  const top = (rows - stage.rows) >> 1;
  const { lines } = terminal.screen;
  const text = lines.join('\n');
  const where = `at ${columns}x${rows}:\n${text}\n`;
  // Content that overflows pushes the footer off the last row.
  expect(lines[top], where).toContain('MILEPOST');
  expect(lines[top + stage.rows - 1], where).toMatch(/q quit|Esc back/);
  expect(text, where).toMatch(shows);
  expect(crookedBorders(terminal), where).toEqual([]);
  return where;
}

async function checkMainSizes(terminal, screen) {
  for (const size of [
    [60, 18],
    [80, 24],
    [200, 50],
  ]) {
    await terminal.resize(...size);
    checkLayout(terminal, size, screen.shows);
  }
}

test('the check of borders sees a crooked one', () => {
  const screen = new Emulator(20, 3);
  screen.write('╭──────────╮\r\n│ 王王王王王│\r\n╰──────────╯');
  expect(crookedBorders({ screen })).toEqual(['row 1, column 11']);
});

describe('every screen, through live resizes', () => {
  test.each(Object.entries(allScreens(SHORT_NAMES)))('%s', async (name, screen) => {
    const terminal = await reach(screen);
    const first = terminal.text;
    for (const size of SIZES) {
      await terminal.resize(...size);
      const where = checkLayout(terminal, size, screen.shows);
      // Only the inspector's values have no bound.
      if (!name.includes('inspector')) expect(terminal.text, where).not.toContain('…');
    }
    for (const size of [
      [59, 18],
      [60, 17],
      [12, 2],
    ]) {
      await terminal.resize(...size);
      expect(terminal.text).toContain('60x18');
    }
    await terminal.resize(1, 1);
    await terminal.resize(80, 24);
    expect(terminal.text).toBe(first);
  });
});

describe('every screen, with long and wide names', () => {
  test.each(Object.entries(allScreens(HARD_NAMES)))('%s', async (_, screen) => {
    const terminal = await reach(screen);
    await checkMainSizes(terminal, screen);
  });
});

describe('every screen, in ASCII with no colour', () => {
  test.each(Object.entries(allScreens(SHORT_NAMES)))('%s', async (_, screen) => {
    const terminal = await reach(screen, { ascii: true, color: false });
    terminal.screen.written = '';
    await checkMainSizes(terminal, screen);
    expect(terminal.screen.written.match(/[^\0-\x7f]/g)).toBeNull();
    expect(terminal.screen.written).not.toMatch(/\x1b\[(\d+;)*([349]\d|10\d)[;m](?!\d+H)/);
  });
});
