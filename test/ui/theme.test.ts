import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toAscii } from '../../source/ui/theme/ascii.ts';
import { SCHEMES } from '../../source/ui/theme/schemes.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

const COLOUR = /\b(?:[349]|10)[0-8]\b/;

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
  expect(await codes('none')).not.toMatch(COLOUR);
  expect(await codes(256, false)).not.toMatch(COLOUR);
});

test('every glyph in the screens and their words has an ASCII stand-in', () => {
  const files = ['ui', 'presentation', 'games', 'lab', 'tournament', 'room'].flatMap((folder) =>
    readdirSync(`source/${folder}`, { recursive: true }).map((name) => `source/${folder}/${name}`),
  );
  const code = files
    // Patterns and keyboard layouts say what is read, not what is drawn.
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('keyboard-layouts.ts'))
    .map((path) => readFileSync(path, 'utf8').replace(/\/\*.*?\*\/|\/\/ .*?\n|: RegExp =\s+\/.*?\n/gs, ''));
  // The one that is spelt out instead.
  expect(new Set(toAscii(code.join('')).match(/[^\0-\x7f]/g))).toEqual(new Set('±'));
});
