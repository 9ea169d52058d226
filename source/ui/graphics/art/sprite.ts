import { range } from '../../../engine/lists.ts';
import type { Paint } from '../../theme/paints.ts';

/** Rows of pixels, each a letter of the legend. A pixel is half a character high, and so about square. */
export type Sprite = readonly string[];

/** Any other letter is clear, unless whoever draws the sprite gives it a paint, as for a car's body. */
export const LEGEND: Readonly<Record<string, Paint | undefined>> = {
  k: 'black',
  K: 'charcoal',
  g: 'grey',
  l: 'silver',
  w: 'white',
  c: 'cream',
  r: 'red',
  R: 'darkRed',
  o: 'orange',
  y: 'yellow',
  e: 'green',
  E: 'darkGreen',
  b: 'blue',
  B: 'darkBlue',
  s: 'sky',
  n: 'brown',
};

/** The sprite that has `letterAt` each pixel. */
export function spriteOf(width: number, height: number, letterAt: (x: number, y: number) => string): Sprite {
  return range(height).map((y) =>
    range(width)
      .map((x) => letterAt(x, y))
      .join(''),
  );
}

/** A finishing flag's pattern, in pixels. */
export function chequers(width: number, height: number): Sprite {
  return spriteOf(width, height, (x, y) => ((x + y) % 2 ? 'k' : 'w'));
}
