import { expect } from 'vitest';
import { drawnSize, isNarrow } from '../../source/presentation/fit.ts';

export const MAIN_SIZES = [
  [60, 18],
  [80, 24],
  [200, 50],
];
export const NARROW_SIZES = [
  [40, 20],
  [45, 30],
];
const SIDES = '│┃╎╭╮╰╯┏┓┗┛┌┐└┘┬┴┤';

/** Every box's sides must run straight down from its top corners to its bottom ones. */
export function crookedBorders({ screen }) {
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

/** Resizes the terminal and checks the layout. Gives the screen, for the message of a further check. */
export async function checkLayout(terminal, [columns, rows], shows) {
  await terminal.resize(columns, rows);
  const stage = drawnSize({ columns, rows });
  const top = (rows - stage.rows) >> 1;
  const { lines } = terminal.screen;
  const text = lines.join('\n');
  const where = `at ${columns}x${rows}:\n${text}\n`;
  // Content that overflows pushes the footer off the last row.
  if (!isNarrow(stage)) expect(lines[top], where).toContain('MILEPOST');
  expect(lines[top + stage.rows - 1], where).toMatch(/q quit|Esc (back|menu|list|standings)/);
  expect(text, where).toMatch(shows);
  expect(crookedBorders(terminal), where).toEqual([]);
  return where;
}
