import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rgbOf } from '../../scripts/svg.js';
import { toAscii } from '../../source/ui/ascii.ts';
import { SCHEMES } from '../../source/ui/theme.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

/** As WCAG 2 defines it. */
function contrast(...indexes) {
  const [a, b] = indexes.map((index) => {
    const parts = rgbOf(index)
      .match(/\w\w/g)
      .map((hex) => Number.parseInt(hex, 16) / 255);
    const [r, g, blue] = parts.map((part) =>
      part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

const USUAL_DARK_PAPER = 234;

test.each([
  ['dark', 4.5],
  ['light', 4.5],
  ['contrast', 7],
])('in 256 colours, text in the %s theme has a contrast of at least %d', (theme, least) => {
  const { colors, backdrop } = SCHEMES[theme];
  for (const [tone, [index]] of Object.entries(colors)) {
    expect(contrast(index, backdrop?.paper ?? USUAL_DARK_PAPER), tone).toBeGreaterThanOrEqual(
      tone === 'frame' ? 3 : least,
    );
  }
});

test.each(Object.keys(SCHEMES))('the %s theme uses no more colours than the terminal has', async (theme) => {
  const codes = async (palette, color = true) => {
    const terminal = await Terminal.open(playing('mille', ['Ann', 'bot']), {
      palette,
      settings: { theme, color },
    });
    return terminal.screen.written.match(/(?<=\x1b\[)[\d;]*(?=m)/g).join(' ');
  };
  expect(await codes(256)).toContain('38;5;');
  expect(await codes(16)).toMatch(/\b[39][1-6]\b/);
  expect(await codes(16)).not.toContain('8;5;');
  expect(await codes('none')).not.toMatch(/\d\d/);
  expect(await codes(256, false)).not.toMatch(/\d\d/);
});

test('every glyph in the screens and their words has an ASCII stand-in', () => {
  const files = ['ui', 'games', 'lab', 'room'].flatMap((folder) =>
    readdirSync(`source/${folder}`, { recursive: true }).map((name) => `source/${folder}/${name}`),
  );
  const code = files
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(path, 'utf8').replace(/\/\*.*?\*\/|\/\/ .*?\n/gs, ''));
  // The one that is spelt out instead.
  expect(new Set(toAscii(code.join('')).match(/[^\0-\x7f]/g))).toEqual(new Set('±'));
});
