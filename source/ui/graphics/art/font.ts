/** Rows of pixels, in which `#` is set. */
export type Pixels = readonly string[];

/** A pixel is about square: at scale 1 it is half a character, and at scale 2 two characters side by side. */
export function drawn(pixels: Pixels, scale: 1 | 2 = 1): string[] {
  const isSet = (row: number, column: number): number => (pixels[row]?.[column] === '#' ? 1 : 0);
  const line = (cell: (column: number) => string): string =>
    Array.from(pixels[0], (_, column) => cell(column)).join('');
  if (scale === 2) return pixels.map((_, row) => line((column) => (isSet(row, column) ? '██' : '  ')));
  return Array.from({ length: Math.ceil(pixels.length / 2) }, (_, row) =>
    line((column) => ' ▀▄█'[isSet(2 * row, column) + 2 * isSet(2 * row + 1, column)]),
  );
}

/** Reads pictures that are drawn side by side, with spaces between them. */
export function sheet<Name extends string>(names: readonly Name[], drawing: string): Record<Name, Pixels> {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const pictures = names.map((name, index): [Name, Pixels] => [name, rows.map((row) => row[index])]);
  return Object.fromEntries(pictures) as Record<Name, Pixels>;
}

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
