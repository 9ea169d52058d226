import { type Pixels, sheet } from './pixels.ts';

const FONT: Readonly<Record<string, Pixels>> = {
  ...sheet(
    [..."?,'/"],
    `### .. # ..#
     ..# .. # ..#
     .## .. . .#.
     ... .# . #..
     .#. #. . #..`,
  ),
  ...sheet(
    [...'ABCDEFGHIJKLMNOPQRST'],
    `.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...# #..# .##. ### .##. ##. ### ###
     #.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.## ##.# #..# #.# #..# #.# #.. .#.
     ### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.## #..# ### #..# ##. ### .#.
     #.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...# #..# #..# #.. #.#. #.# ..# .#.
     #.# ##. .## ##. ### #.. .### #.# ### .#. #..# ### #...# #..# .##. #.. .#.# #.# ### .#.`,
  ),
  ...sheet(
    [...'UVWXYZ0123456789'],
    `#.# #...# #...# #.# #.# ### ### .#. ### ### #.# ### ### ### ### ###
     #.# #...# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
     #.# .#.#. #.#.# .#. .#. .#. #.# .#. ### .## ### ### ### ..# ### ###
     #.# .#.#. ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
     ### ..#.. #...# #.# .#. ### ### ### ### ### ..# ### ### ..# ### ###`,
  ),
  ...sheet(
    [...' !-.:shp'],
    `.. # ... . . .... #... ....
     .. # ... . # .### ###. ###.
     .. # ### . . ##.. #..# #..#
     .. . ... . # ..## #..# #..#
     .. # ... # . ###. #..# ###.
     .. . ... . . .... .... #...`,
  ),
  ...sheet(
    [...'+=%'],
    `... ... #..#
     .#. ### ..#.
     ### ... .##.
     .#. ### .#..
     ... ... #..#`,
  ),
};

const HEIGHT: number = 5;

export function canLetter(text: string): boolean {
  return [...text].every((character) => Object.hasOwn(FONT, character));
}

/** Large lettering. A sixth row holds the tail of a p. */
export function lettered(text: string): Pixels {
  const letters = [...text].map((character) => FONT[character]);
  return Array.from({ length: text.includes('p') ? HEIGHT + 1 : HEIGHT }, (_, row) =>
    letters.map((letter) => letter[row] ?? '.'.repeat(letter[0].length)).join('.'),
  );
}

/** The largest letters in which any title fits. */
export function letteringIn(
  titles: readonly string[],
  scales: readonly (1 | 2)[],
  width: number,
  height: number,
): { readonly pixels: Pixels; readonly scale: 1 | 2 } | undefined {
  const letterings = titles.filter(canLetter).map(lettered);
  return scales
    .flatMap((scale) => letterings.map((pixels) => ({ pixels, scale })))
    .find(({ pixels, scale }) => pixels[0].length * scale <= width && pixels.length * scale <= height);
}
