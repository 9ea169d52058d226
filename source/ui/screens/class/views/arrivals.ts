import { shorten, widthOf } from '../../../../presentation/fit.ts';
import type { Canvas } from '../../../graphics/canvas.ts';
import { drawFrame } from '../../../graphics/shapes.ts';
import { seatTone } from '../../../theme/theme.ts';
import { drawBlock, scaleFor, setAt } from './large-text.ts';

const WIDEST_NAME: number = 16;

/** How many people have joined, and as many of their names as fit, the latest first. */
export function drawArrivals(canvas: Canvas, names: readonly string[]): void {
  const inside = drawFrame(canvas, { title: 'People' });
  const total = String(names.length);
  const figure = setAt(total, scaleFor(inside, [total], { columns: inside.columns / 3, rows: inside.rows }));
  drawBlock(inside, 1, (inside.rows - figure.rows) >> 1, figure, { color: 'accent', bold: true });
  const left = figure.columns + 4;
  if (names.length === 0) inside.text(left, inside.rows >> 1, 'Nobody yet.', { color: 'muted' });
  let [x, y] = [left, 0];
  for (let index = names.length - 1; index >= 0 && y < inside.rows; index--) {
    const name = shorten(names[index], Math.min(WIDEST_NAME, inside.columns - left));
    if (x + widthOf(name) > inside.columns) [x, y] = [left, y + 1];
    x = inside.text(x, y, name, { color: seatTone(index), bold: true }) + 2;
  }
}
