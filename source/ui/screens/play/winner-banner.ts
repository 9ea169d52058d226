import { randomList } from '../../../engine/chance.ts';
import { range } from '../../../engine/lists.ts';
import { shorten } from '../../../presentation/fit.ts';
import { chequers } from '../../graphics/art/chequers.ts';
import { letteringIn } from '../../graphics/art/font.ts';
import { drawn } from '../../graphics/art/pixels.ts';
import { TROPHIES } from '../../graphics/art/trophy.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';

const CELLS_PER_CONFETTO: number = 14;
const CONFETTI_COLORS: number = 7;
const TROPHY_GAP: number = 3;
/** Where no name fits. The loser reads it too, so it cheers nobody. */
const NAMELESS: string = 'THE END';

export interface WinnerBanner {
  /** For large letters, the best first. */
  readonly titles: readonly string[];
  /** Lines that fit. */
  readonly note: readonly string[];
  /** Absent when nobody won. */
  readonly side?: number;
}

function paintOf(side?: number): Paint {
  return side === undefined ? 'silver' : seatPaints(side).body;
}

/** One row of a chequered flag, with the verdict on it. */
export function drawVerdict(canvas: Canvas, verdict: string, side?: number): void {
  const { columns, theme } = canvas;
  if (theme.solid) canvas.sprite(0, 0, chequers(columns, 2));
  else canvas.text(0, 0, '█░'.repeat(columns), { color: 'frame' });
  canvas.centred(0, `  ${shorten(verdict, columns - 4)}  `, badge(canvas, paintOf(side), 'black'));
}

function drawConfetti(canvas: Canvas): void {
  const { columns, rows } = canvas;
  const random = randomList(0, 'games');
  for (const piece of range(Math.floor((columns * rows) / CELLS_PER_CONFETTO))) {
    const [x, top] = [random(2 * piece) * columns, random(2 * piece + 1) * 2 * rows];
    canvas.pixels(x, top, 1, 1, seatPaints(piece % CONFETTI_COLORS).shade);
  }
}

function drawSolidTitle(canvas: Canvas, { titles, side }: WinnerBanner): void {
  const { columns } = canvas;
  const height = 2 * canvas.rows;
  const trophy = side === undefined ? undefined : TROPHIES.find((each) => each.length <= height);
  const beside = trophy ? trophy[0].length + TROPHY_GAP : 0;
  const alone = (words: readonly string[]): ReturnType<typeof letteringIn> =>
    letteringIn(words, [1], columns - 2, height - 1);
  // A name matters more than the trophy.
  const words = alone(titles) ? titles : [NAMELESS];
  const withTrophy = letteringIn(words, [2, 1], columns - beside - 2, height - 1);
  const lettering = withTrophy ?? alone(words);
  drawConfetti(canvas);
  if (!lettering) return;
  const { pixels, scale } = lettering;
  const indent = withTrophy ? beside : 0;
  const [width, tall] = [indent + pixels[0].length * scale, pixels.length * scale];
  const [left, top] = [(columns - width) >> 1, (height - tall + 1) >> 1];
  canvas.pixels(left - 1, top - 1, width + 2, tall + 2, 'night');
  if (trophy && withTrophy) {
    canvas.pixels(left - 1, 0, indent, height, 'night');
    canvas.sprite(left, (height - trophy.length + 1) >> 1, trophy);
  }
  canvas.sprite(left + indent, top, pixels, { scale, paints: { '#': paintOf(side) } });
}

function drawLineTitle(canvas: Canvas, { titles, side }: WinnerBanner, ascii: boolean): void {
  const lettering = letteringIn(
    [...titles, NAMELESS],
    ascii ? [2] : [2, 1],
    canvas.columns - 2,
    2 * canvas.rows,
  );
  const lines = lettering ? drawn(lettering.pixels, lettering.scale) : [];
  const color = side === undefined ? 'warn' : seatTone(side);
  for (const [row, line] of lines.entries())
    canvas.centred(((canvas.rows - lines.length + 1) >> 1) + row, line, { color });
}

/** The title with a trophy, as far as they fit above the note. */
export function drawWinnerBanner(canvas: Canvas, banner: WinnerBanner, ascii: boolean): void {
  const { rows, theme } = canvas;
  const lines = banner.note;
  const above = canvas.part({ rows: rows - lines.length });
  if (theme.solid) {
    canvas.fill('night');
    drawSolidTitle(above, banner);
  } else drawLineTitle(above, banner, ascii);
  for (const [row, line] of lines.entries())
    canvas.centred(above.rows + row, line, { color: theme.solid ? 'silver' : 'plain' });
}
