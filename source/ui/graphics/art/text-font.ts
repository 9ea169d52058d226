import { range } from '../../../engine/lists.ts';
import { canLetter, lettered, type Pixels, sheet } from './font.ts';

const HEIGHT: number = 7;

/** Small letters are five pixels high, with one above for a stem and one below for a tail. */
const GLYPHS: Readonly<Record<string, Pixels>> = {
  ...sheet(
    [...'abcdefghijklmnopqrstuvwxyz'],
    `... #.. ... ..# ... .## ... #.. # .# #.. #. ..... ... ... ... ... ... ... .#. ... ... ..... ... ... ...
     ##. #.. .## ..# .#. .#. .## #.. . .. #.. #. ####. ##. .#. ##. .## #.# .## ### #.# #.# #...# #.# #.# ###
     ..# ##. #.. .## #.# ### #.# ##. # .# #.# #. #.#.# #.# #.# #.# #.# ##. #.. .#. #.# #.# #...# #.# #.# ..#
     ### #.# #.. #.# ### .#. #.# #.# # .# ##. #. #.#.# #.# #.# #.# #.# #.. .#. .#. #.# #.# #.#.# .#. #.# .#.
     #.# #.# #.. #.# #.. .#. .## #.# # .# #.# #. #.#.# #.# #.# #.# #.# #.. ..# .#. #.# .#. #.#.# #.# .## #..
     ### ##. .## .## .## .#. ..# #.# # .# #.# .# #.#.# #.# .#. ##. .## #.. ##. .## .## .#. .#.#. #.# ..# ###
     ... ... ... ... ... ... ##. ... . #. ... .. ..... ... ... #.. ..# ... ... ... ... ... ..... ... ##. ...`,
  ),
  ...sheet(
    [...'-_,;?@#$%&*/\\()[]{}<>\'"`^~|'],
    `.. ... .. .. ##. .###. ..... .#. ... .#.. ... ..# #.. .# #. ## ## .## ##. ... ... # #.# #. .#. .... #
     .. ... .. .. ..# #...# .#.#. ### #.# #.#. #.# ..# #.. #. .# #. .# .#. .#. ..# #.. # #.# .# #.# .... #
     .. ... .. .# ..# #.### ##### #.. ..# .#.. .#. .#. .#. #. .# #. .# .#. .#. .#. .#. . ... .. ... .#.# #
     ## ... .. .. .#. #.#.# .#.#. ### .#. #.## #.# .#. .#. #. .# #. .# #.. ..# #.. ..# . ... .. ... #.#. #
     .. ... .. .. ... #.### ##### ..# #.. #.#. ... #.. ..# #. .# #. .# .#. .#. .#. .#. . ... .. ... .... #
     .. ... .# .# .#. #.... .#.#. ### #.# .#.# ... #.. ..# #. .# #. .# .#. .#. ..# #.. . ... .. ... .... #
     .. ### #. #. ... .###. ..... .#. ... .... ... ... ... .# #. ## ## .## ##. ... ... . ... .. ... .... #`,
  ),
};

/** The rest come from the titles' font. Its capitals are stretched, to stand above the small letters. */
function glyphOf(character: string): Pixels {
  if (Object.hasOwn(GLYPHS, character)) return GLYPHS[character];
  const rows = lettered(character);
  const blank = '.'.repeat(rows[0].length);
  return /[A-Z]/.test(character) ? [...rows.slice(0, 4), ...rows.slice(3), blank] : [blank, ...rows, blank];
}

/** Large lettering for what must be typed exactly, in both cases. Only ASCII has any. */
export function letteredExactly(text: string): Pixels | undefined {
  if (![...text].every((each) => Object.hasOwn(GLYPHS, each) || canLetter(each))) return undefined;
  const glyphs = [...text].map(glyphOf);
  const rows = range(HEIGHT).map((row) => glyphs.map((glyph) => glyph[row]).join('.'));
  return rows.filter((pixels, row) => pixels.includes('#') || (row > 0 && row < HEIGHT - 1));
}
