import type { Canvas } from '../../graphics/canvas.ts';
import type { CardStyle, Face } from './face.ts';
import { drawLineCard } from './line-card.ts';
import { drawBack, drawFront } from './solid-card.ts';

export { cardSizeIn, LARGE_CARD, SMALL_CARD } from './card.tsx';
export type { CardStyle };

/** Fills the canvas, at any size from a chip of one row. Without a face, the card lies face down. */
export function drawCard(canvas: Canvas, face: Face | undefined, style: CardStyle = {}): void {
  const { turned = 1 } = style;
  const up = turned >= 0.5 ? face : undefined;
  // Turning over is the card getting narrow, and wide again.
  const cut = face ? Math.floor(((canvas.columns - 1) / 2) * (1 - Math.abs(2 * turned - 1))) : 0;
  const seen = canvas.part({ x: cut, columns: canvas.columns - 2 * cut });
  if (!canvas.theme.solid) drawLineCard(seen, up, style, canvas.columns);
  else if (up) drawFront(seen.part({ x: -cut, columns: canvas.columns }), up, style);
  else drawBack(seen);
}
