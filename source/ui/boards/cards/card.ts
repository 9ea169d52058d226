import type { Canvas } from '../../canvas/canvas.ts';
import { badge, drawFrame } from '../../canvas/shapes.ts';
import { centredIn, wrap } from '../../fit.ts';
import type { Size } from '../../size.ts';
import { type Face, KINDS } from './face.ts';

export interface CardStyle {
  /** How far it has turned over, from 0 for face down to 1. */
  readonly turned?: number;
  /** For a card that cannot be played, or was discarded. */
  readonly dull?: boolean;
  /** A word or a number for the top left. */
  readonly corner?: string;
}

export const SMALL_CARD: Size = { columns: 10, rows: 7 };
export const LARGE_CARD: Size = { columns: 16, rows: 10 };
const SIZES: readonly Size[] = [{ columns: 32, rows: 18 }, { columns: 18, rows: 11 }, LARGE_CARD, SMALL_CARD];

/** The largest well-shaped card that fits, if one with a picture does. */
export function cardSizeIn(room: Size): Size | undefined {
  return SIZES.find(({ columns, rows }) => columns <= room.columns && rows <= room.rows);
}

/** Fills the canvas, at any size from a chip of one row. Without a face, the card lies face down. */
export function drawCard(
  canvas: Canvas,
  face: Face | undefined,
  { turned = 1, dull, corner = '' }: CardStyle = {},
): void {
  const up = turned >= 0.5 ? face : undefined;
  const { band, ink, tone } = KINDS[up?.kind ?? 'distance'];
  canvas.fill(canvas.theme.solid ? (up ? (dull ? 'silver' : 'cream') : 'darkBlue') : undefined);
  if (!canvas.theme.solid && canvas.rows > 2) drawFrame(canvas, { tone });
  if (!up) return;
  canvas.text(0, 0, centredIn(canvas.rows > 2 ? corner : up.name, canvas.columns), badge(canvas, band, ink));
  if (canvas.rows <= 2) return;
  wrap(up.name, canvas.columns, 2).forEach((line, row) => {
    canvas.centred(canvas.rows - 2 + row, line, { color: canvas.theme.solid ? 'black' : tone });
  });
}
