import { centredIn } from '../../../presentation/fit.ts';
import { artworkOf } from '../../graphics/art/cards/pictures.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { drawFrame } from '../../graphics/shapes.ts';
import { type CardStyle, type Face, KINDS, nameLines } from './face.ts';

const LEAST_FRAME: number = 3;

function drawLattice(canvas: Canvas): void {
  for (let row = 0; row < canvas.rows; row++)
    canvas.text(0, row, (row % 2 ? '\\/' : '/\\').repeat(canvas.columns), { color: 'frame' });
}

/** `columns` is its whole width, of which a card that is turning over shows only a part. */
export function drawLineCard(
  canvas: Canvas,
  face: Face | undefined,
  { dull, corner, tag, selected }: CardStyle,
  columns: number,
): void {
  const color = face ? KINDS[face.kind].tone : 'frame';
  const framed = canvas.rows >= LEAST_FRAME;
  canvas.fill();
  const inside = framed
    ? drawFrame(canvas, { tone: color, edge: selected ? 'heavy' : dull ? 'dashed' : 'round' })
    : canvas;
  if (!face) {
    drawLattice(inside);
    return;
  }
  const width = framed ? columns - 2 : columns;
  const name = nameLines(face, width, Math.min(2, inside.rows));
  const { sketch } = artworkOf(face.picture);
  const pictured = inside.rows >= sketch.length + name.length && width >= sketch[0].length;
  const gap = inside.rows > sketch.length + 2 ? [''] : [];
  const lines = pictured ? [...sketch, ...gap, ...name] : name;
  const style = { color, bold: selected, inverse: !framed && !dull };
  lines.forEach((line, row) => {
    inside.centred(((inside.rows - lines.length) >> 1) + row, framed ? line : centredIn(line, width), style);
  });
  if (framed && corner) canvas.text(1, 0, ` ${corner} `, { color, bold: true, inverse: selected });
  if (framed && tag) canvas.before(canvas.columns - 1, 0, ` ${tag} `, { color, bold: true });
}
