import { expect } from 'vitest';
import { rgbOf } from '../../scripts/svg.js';
import { range } from '../../source/engine/lists.ts';

const XTERM =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(
    ' ',
  );
const levelsOf = (index) =>
  (XTERM[index] ?? rgbOf(index)).match(/\w\w/g).map((hex) => Number.parseInt(hex, 16) / 255);

/** As WCAG 2 defines it. Dim text is half way to its background. */
export function contrast(foreground, background, dim) {
  const behind = levelsOf(background);
  const front = levelsOf(foreground).map((level, part) => (dim ? (level + behind[part]) / 2 : level));
  const [a, b] = [front, behind].map((levels) => {
    const [red, green, blue] = levels.map((part) =>
      part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

/** Each pair of colours that is too faint or is left to the terminal, with the text that has it. */
export function faintText({ screen }) {
  const texts = new Map();
  for (const row of range(screen.terminal.rows))
    for (const column of range(screen.terminal.cols)) {
      const cell = screen.cell(row, column);
      if (!/[^ \u2500-\u259f]/.test(cell.getChars())) continue;
      const look = [cell.getFgColor(), cell.getBgColor(), cell.isDim()].join();
      texts.set(look, (texts.get(look) ?? '') + cell.getChars());
    }
  expect(texts.size).toBeGreaterThan(0);
  return [...texts].filter(([look]) => {
    const [foreground, background, dim] = look.split(',').map(Number);
    return foreground < 0 || background < 0 || contrast(foreground, background, dim) < 4.5;
  });
}
