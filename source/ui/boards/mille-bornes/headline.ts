import { firstFitting, shorten } from '../../../presentation/fit.ts';
import { letteringIn } from '../../graphics/art/font.ts';
import { drawn } from '../../graphics/art/pixels.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import type { Paint } from '../../theme/paints.ts';
import type { Tone } from '../../theme/theme.ts';

export interface HeadlineLook {
  readonly body: Paint;
  readonly shade: Paint;
  /** For a line drawing. */
  readonly tone: Tone;
}

/** The first wording that fits in large letters, or else one line of capitals. */
export function drawHeadline(
  canvas: Canvas,
  wordings: readonly string[],
  { body, shade, tone }: HeadlineLook,
): void {
  const { columns, rows, theme } = canvas;
  const titles = wordings.map((wording) => wording.toUpperCase());
  const lettering = letteringIn(titles, theme.solid ? [2, 1] : [2], columns - 2, 2 * rows);
  if (!lettering) {
    const title = shorten(firstFitting(columns - 4, ...titles), columns - 4);
    canvas.centred((rows - 1) >> 1, `  ${title}  `, badge(canvas, body, 'black'));
    return;
  }
  const { pixels, scale } = lettering;
  const [left, top] = [
    (columns - pixels[0].length * scale) >> 1,
    (2 * rows - pixels.length * scale + 1) >> 1,
  ];
  if (!theme.solid) {
    for (const [row, line] of drawn(pixels, scale).entries())
      canvas.text(left, (top >> 1) + row, line, { color: tone });
    return;
  }
  if (scale > 1) canvas.sprite(left, top + 1, pixels, { scale, paints: { '#': shade } });
  canvas.sprite(left, top, pixels, { scale, paints: { '#': body } });
}
