import { shorten } from '../../presentation/fit.ts';
import { BORDERS } from '../theme/borders.ts';
import type { Paint } from '../theme/paints.ts';
import type { Tone } from '../theme/theme.ts';
import type { Canvas, TextStyle } from './canvas.ts';

export interface BoxStyle {
  readonly title?: string;
  readonly titleTone?: Tone;
  readonly tone?: Tone | Paint;
  readonly edge?: keyof typeof BORDERS;
}

/** Draws a border round the canvas, and gives what is inside it. */
export function drawFrame(
  canvas: Canvas,
  { title, titleTone, tone = 'frame', edge = 'round' }: BoxStyle,
): Canvas {
  const { columns, rows } = canvas;
  const border = BORDERS[edge];
  const rim = border.top.repeat(Math.max(0, columns - 2));
  const style = { color: tone };
  canvas.text(0, 0, border.topLeft + rim + border.topRight, style);
  for (let row = 1; row < rows - 1; row++)
    for (const x of [0, columns - 1]) canvas.text(x, row, border.left, style);
  canvas.text(0, rows - 1, border.bottomLeft + rim + border.bottomRight, style);
  if (title) canvas.text(2, 0, ` ${shorten(title, columns - 5)} `, { color: titleTone, bold: true });
  return canvas.part({ x: 1, y: 1, columns: columns - 2, rows: rows - 2 });
}

/** The style of a word on a patch of colour. In a line drawing, it is inverse. */
export function badge({ theme }: Canvas, on: Paint, color: Paint): TextStyle {
  return theme.solid ? { on, color, bold: true } : { inverse: true, bold: true };
}
