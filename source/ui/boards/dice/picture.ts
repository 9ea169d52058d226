import type { Canvas } from '../../graphics/canvas.ts';
import { LINE_DICE, SOLID_DICE } from './die.ts';
import { drawFelt } from './felt.ts';
import type { ShownDie } from './tumble.ts';

const DICE: readonly ShownDie[] = [3, 6, 1, 5, 4].map((face, place) => ({ face, place, lift: 0 }));

/** A roll, in the largest dice that fit. */
export function drawPicture(canvas: Canvas): void {
  const style = (canvas.theme.solid ? SOLID_DICE : LINE_DICE).find(
    ({ columns, rows }) => DICE.length * (columns + 2) < canvas.columns && rows < canvas.rows,
  );
  if (style) drawFelt(canvas, DICE, style, false);
}
