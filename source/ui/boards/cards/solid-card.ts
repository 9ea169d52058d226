import type { Size } from '../../../presentation/size.ts';
import { artworkOf, type CardPicture, MILESTONE, type Painting } from '../../graphics/art/cards/pictures.ts';
import { keptBySize, spriteOf } from '../../graphics/art/generated.ts';
import type { Sprite } from '../../graphics/art/sprite.ts';
import type { Canvas, TextStyle } from '../../graphics/canvas.ts';
import type { Paint } from '../../theme/paints.ts';
import { type CardStyle, type Face, KINDS, nameLines } from './face.ts';

const NAME_ROWS: number = 2;
const ROUND_FROM: number = 12;
const LEAST_PICTURE: Size = { columns: 8, rows: 4 };

/** Many terminals show bold black as grey. */
function lettering(color: Paint): TextStyle {
  return { color, bold: color !== 'black' };
}

/** Paints so many rows of the card, and leaves out its corners, but for those that a small card's name needs. */
function paintRows(canvas: Canvas, y: number, rows: number, paint: Paint): void {
  const top = Math.max(1, 2 * y);
  const bottom = 2 * canvas.rows - (canvas.columns < ROUND_FROM ? 0 : 1);
  canvas.pixels(1, 2 * y, canvas.columns - 2, 2 * rows, paint);
  canvas.pixels(0, top, canvas.columns, Math.min(2 * (y + rows), bottom) - top, paint);
}

function drawPainting(canvas: Canvas, { sprite, caption }: Painting, scale: number, dull?: boolean): void {
  const spare = Math.max(0, 2 * canvas.rows - scale * sprite.length);
  // A caption needs the sprite's rows to line up with the text's.
  const top = caption ? 2 * Math.round(spare / 4 - 0.01) : spare >> 1;
  // Greys would be lost on a dull card's paper.
  const paints = dull ? ({ l: 'white', g: 'black' } as const) : undefined;
  canvas.sprite((canvas.columns - scale * sprite[0].length) >> 1, top, sprite, { scale, paints });
  if (!caption) return;
  const text = [...caption.text].join(' '.repeat(scale - 1));
  canvas.centred(top / 2 + scale * caption.row, text, lettering(caption.color));
}

function drawPicture(canvas: Canvas, picture: CardPicture, dull?: boolean): void {
  const { small, large } = artworkOf(picture);
  const { sprite } = large;
  const scale = Math.floor(Math.min(canvas.columns / sprite[0].length, (2 * canvas.rows) / sprite.length));
  drawPainting(canvas, scale > 0 ? large : small, Math.max(1, scale), dull);
}

export function drawFront(canvas: Canvas, face: Face, { dull, corner, tag }: CardStyle): void {
  const { columns, rows } = canvas;
  const { band, onBand: ink, dullBackground: dullPaper } = KINDS[face.kind];
  const paper = dull ? dullPaper : 'cream';
  const name = nameLines(face, columns, Math.min(rows, NAME_ROWS));
  const write = (y: number, color: Paint, on: Paint): void =>
    name.forEach((line, row) => void canvas.centred(y + row, line, { color, on }));
  if (rows <= NAME_ROWS) {
    canvas.fill(dull ? paper : band);
    write(0, dull ? 'dullInk' : ink, dull ? paper : band);
    return;
  }
  paintRows(canvas, 0, rows, paper);
  const above = rows - name.length;
  const pictured = columns >= LEAST_PICTURE.columns && above >= LEAST_PICTURE.rows;
  if (pictured && above === LEAST_PICTURE.rows && !corner) {
    // With no row to spare for the band, the name lies on it.
    paintRows(canvas, above, name.length, band);
    drawPicture(canvas.part({ rows: above }), face.picture, dull);
    write(above, ink, band);
    return;
  }
  paintRows(canvas, 0, 1, band);
  if (pictured) drawPicture(canvas.part({ y: 1, rows: above - 1 }), face.picture, dull);
  write(pictured ? above : (above + 1) >> 1, dull ? 'dullInk' : 'black', paper);
  if (corner) canvas.text(1, 0, corner, lettering(ink));
  if (tag) canvas.before(columns - 1, 0, tag, lettering(ink));
}

const latticeOf: (width: number, height: number) => Sprite = keptBySize((width, height) =>
  spriteOf(width, height, (x, y) => {
    const fromMiddle = Math.abs(x - (width - 1) / 2) + Math.abs(y - (height - 1) / 2);
    return fromMiddle % 4 < 1 ? 'o' : 'R';
  }),
);

/** A lattice in a white margin, round a milestone. */
export function drawBack(canvas: Canvas): void {
  const { columns, rows } = canvas;
  const margin = rows > NAME_ROWS ? 1 : 0;
  if (margin) paintRows(canvas, 0, rows, 'cream');
  canvas.sprite(margin, margin, latticeOf(columns - 2 * margin, 2 * (rows - margin)));
  if (columns < MILESTONE[0].length + 4 || 2 * rows < MILESTONE.length + 8) return;
  const plaque = canvas.part({
    x: (columns - 10) >> 1,
    y: (rows - 5) >> 1,
    columns: 10,
    rows: 5 + ((rows + 1) % 2),
  });
  plaque.fill('cream');
  drawPainting(plaque, { sprite: MILESTONE, caption: { text: '1000', row: 2, color: 'black' } }, 1);
}
