import type { Canvas } from '../../../graphics/canvas.ts';
import { drawFrame } from '../../../graphics/shapes.ts';
import { drawCentred, largest } from './large-text.ts';

const MARGIN: number = 3;

/** The rows that a blackboard needs for a text, out of the most that it may have. */
export function blackboardRows(canvas: Canvas, text: string, most: number): number {
  const { rows } = largest(canvas, text, { columns: canvas.columns - 2 * MARGIN, rows: most - 2 });
  return Math.min(most, rows + 4);
}

/** Fills the canvas with a framed board, and writes on it as large as can be. */
export function drawBlackboard(canvas: Canvas, text: string): void {
  const { columns, rows, theme } = canvas;
  const block = largest(canvas, text, { columns: columns - 2 * MARGIN, rows: rows - 2 });
  if (theme.solid) {
    canvas.fill('brown');
    canvas.pixels(1, 1, columns - 2, 2 * rows - 2, 'felt');
  } else drawFrame(canvas, {});
  const chalk = theme.solid ? ({ color: 'chalk', on: 'felt' } as const) : {};
  drawCentred(canvas, columns / 2, (rows - block.rows + 1) >> 1, block, { ...chalk, bold: true });
}

/** For a view that has nothing to show. */
export function drawNotice(canvas: Canvas, text: string): void {
  const rows = blackboardRows(canvas, text, canvas.rows);
  drawBlackboard(
    canvas.part({ x: 1, y: (canvas.rows - rows) >> 1, columns: canvas.columns - 2, rows }),
    text,
  );
}
