/** The pixels of a card, under its words. */

import type { Size } from '../../../presentation/fit.ts';
import { artworkOf, type CardPicture, MILESTONE, type Painting } from '../../graphics/art/cards/pictures.ts';
import { spriteOf } from '../../graphics/art/sprite.ts';
import { type Canvas, drawFrame } from '../../graphics/canvas.ts';
import { pixelArt } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { type Face, isBoldIn, KINDS, nameLines, sketchOf } from './face.ts';

/** A card of no more rows is a chip: a plain patch with a name. */
export const CHIP_ROWS: number = 2;
const ROUND_FROM: number = 12;

/** Some of a card's rows. */
interface Rows {
  readonly y: number;
  readonly rows: number;
}

interface Front {
  readonly background: Paint;
  readonly band: Rows & { readonly paint: Paint };
  readonly picture?: Rows & { readonly name: CardPicture; readonly dull?: boolean };
}

/** Leaves out the card's corners, but for those that a small card's name needs. */
function paintRows(canvas: Canvas, { y, rows }: Rows, paint: Paint): void {
  const top = Math.max(1, 2 * y);
  const bottom = 2 * canvas.rows - (canvas.columns < ROUND_FROM ? 0 : 1);
  canvas.pixels(1, 2 * y, canvas.columns - 2, 2 * rows, paint);
  canvas.pixels(0, top, canvas.columns, Math.min(2 * (y + rows), bottom) - top, paint);
}

function drawPainting(canvas: Canvas, { sprite, caption }: Painting, scale: number, dull?: boolean): void {
  const spare = Math.max(0, 2 * canvas.rows - scale * sprite.length);
  // A caption needs the sprite's rows to line up with the text's.
  const top = caption ? 2 * Math.round(spare / 4 - 0.01) : spare >> 1;
  // Greys would be lost on a dull card's background.
  const paints = dull ? ({ l: 'white', g: 'black' } as const) : undefined;
  canvas.sprite((canvas.columns - scale * sprite[0].length) >> 1, top, sprite, { scale, paints });
  if (!caption) return;
  const { text, row, color } = caption;
  canvas.centred(top / 2 + scale * row, [...text].join(' '.repeat(scale - 1)), {
    color,
    bold: isBoldIn(color),
  });
}

function drawFront(canvas: Canvas, { background, band, picture }: Front): void {
  paintRows(canvas, { y: 0, rows: canvas.rows }, background);
  paintRows(canvas, band, band.paint);
  if (!picture) return;
  const { small, large } = artworkOf(picture.name);
  const scale = Math.floor(
    Math.min(canvas.columns / large.sprite[0].length, (2 * picture.rows) / large.sprite.length),
  );
  drawPainting(canvas.part(picture), scale > 0 ? large : small, Math.max(1, scale), picture.dull);
}

export const FrontArt = pixelArt<Front & Size>(drawFront);

/** A lattice in a white margin, round a milestone. */
export const BackArt = pixelArt((canvas, { columns, rows }: Size) => {
  const margin = rows > CHIP_ROWS ? 1 : 0;
  const [width, height] = [Math.max(0, columns - 2 * margin), 2 * (rows - margin)];
  const lattice = spriteOf(width, height, (x, y) =>
    (Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2)) % 4 < 1 ? 'o' : 'R',
  );
  if (margin) paintRows(canvas, { y: 0, rows }, 'cream');
  canvas.sprite(margin, margin, lattice);
  if (columns < MILESTONE[0].length + 4 || 2 * rows < MILESTONE.length + 8) return;
  const middle = canvas.part({
    x: (columns - 10) >> 1,
    y: (rows - 5) >> 1,
    columns: 10,
    rows: 6 - (rows % 2),
  });
  middle.fill('cream');
  drawPainting(middle, artworkOf(1000).small, 1);
});

/** A full-sized card as a part of a larger picture. */
export function drawCard(canvas: Canvas, face: Face): void {
  const { band, tone } = KINDS[face.kind];
  if (canvas.theme.solid) {
    const name = nameLines(face, canvas.columns, canvas.rows);
    const above = canvas.rows - name.length;
    const picture = { name: face.picture, y: 1, rows: above - 1 };
    drawFront(canvas, { background: 'cream', band: { paint: band, y: 0, rows: 1 }, picture });
    for (const [row, line] of name.entries()) canvas.centred(above + row, line, { color: 'black' });
  } else {
    const inside = drawFrame(canvas, { tone });
    const lines = sketchOf(face, inside);
    for (const [row, line] of lines.entries())
      inside.text(0, ((inside.rows - lines.length) >> 1) + row, line, { color: tone });
  }
}
