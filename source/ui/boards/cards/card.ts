import type { Size } from '../../../presentation/size.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import type { CardStyle, Face } from './face.ts';
import { drawLineCard } from './line-card.ts';
import { drawBack, drawFront } from './solid-card.ts';

export type { CardStyle };

export const SMALL_CARD: Size = { columns: 10, rows: 7 };
export const LARGE_CARD: Size = { columns: 16, rows: 10 };
const SIZES: readonly Size[] = [{ columns: 34, rows: 18 }, { columns: 18, rows: 11 }, LARGE_CARD, SMALL_CARD];

/** The largest well-shaped card that fits, if one with a picture does. */
export function cardSizeIn(room: Size): Size | undefined {
  return SIZES.find(({ columns, rows }) => columns <= room.columns && rows <= room.rows);
}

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
