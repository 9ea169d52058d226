import { widest } from '../../../presentation/fit.ts';
import { chequers } from '../../graphics/art/chequers.ts';
import type { Canvas, TextStyle } from '../../graphics/canvas.ts';
import { badge } from '../../graphics/shapes.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';

/** One roll's stretch of a bar. */
export interface Segment {
  readonly points: number;
  /** The score that it led to. */
  readonly score: number;
  /** Counted from 0, with -1 for a head start, so that neighbours differ in shade. */
  readonly round: number;
}

export interface PlayerBar {
  readonly name: string;
  readonly isComputer: boolean;
  readonly isToRoll: boolean;
  readonly score: number;
  /** Whatever of the score these leave out is drawn as one plain stretch. */
  readonly segments: readonly Segment[];
  readonly latestRoll: string;
}

/** Where the bars lie on their canvas. */
export interface Lanes {
  readonly goal: number;
  readonly left: number;
  readonly width: number;
  /** The rows from one bar to the next. */
  readonly pitch: number;
  /** The column after the scores. */
  readonly scoreEnd: number;
}

const COMPUTER: string = ' (bot)';
const NAME_X: number = 3;
const FLAG_WIDTH: number = 2;
const LATEST_ROLL_FROM: number = 100;

export function lanesFor(
  bars: readonly PlayerBar[],
  goal: number,
  dice: number,
  columns: number,
  pitch: number,
): Lanes {
  const left = NAME_X + widest(bars.map(({ name, isComputer }) => name + (isComputer ? COMPUTER : ''))) + 1;
  const scoreEnd = columns - 1 - (columns >= LATEST_ROLL_FROM ? 2 * dice + 2 : 0);
  const digits = Math.max(2, String(goal).length) + 1;
  return { goal, left, width: scoreEnd - digits - FLAG_WIDTH - left, pitch, scoreEnd };
}

/** The row of a seat's words, in the middle of its bar. */
export function rowOf({ pitch }: Lanes, seat: number): number {
  return seat * pitch + (pitch > 2 ? 1 : 0);
}

/** Only a score that reaches the goal touches the finish. */
export function columnOf({ goal, left, width }: Lanes, score: number): number {
  return left + (score >= goal ? width : Math.min(width - 1, Math.round((score / goal) * width)));
}

export function pointsWidth(points: number): number {
  return String(points).length + 2;
}

export function drawPoints(canvas: Canvas, x: number, y: number, points: number, seat: number): void {
  canvas.text(x, y, ` ${points} `, badge(canvas, seatPaints(seat).body, 'black'));
}

/** How a bar is drawn: in solid colours, or in lines. Columns run from `from` up to `to`. */
interface BarPen {
  /** The empty bar and its finish. */
  track(): void;
  stretch(from: number, to: number, dark: boolean): void;
  /** For the number on a stretch. */
  label(dark: boolean): TextStyle;
}

function solidPen(canvas: Canvas, lanes: Lanes, seat: number): BarPen {
  const { left, width, pitch } = lanes;
  const height = 2 * Math.max(1, pitch - 1);
  const top = 2 * rowOf(lanes, seat) + 1 - height / 2;
  const { body, shade } = seatPaints(seat);
  return {
    track() {
      canvas.pixels(left, top, width, height, 'track');
      canvas.sprite(left + width, top, chequers(2, height));
    },
    stretch: (from, to, dark) => canvas.pixels(from, top, to - from, height, dark ? shade : body),
    // Among 16 colours, some shades are too dark to write on.
    label: (dark) => ({ color: 'black', on: dark && canvas.theme.depth === 256 ? shade : body }),
  };
}

function linePen(canvas: Canvas, lanes: Lanes, seat: number): BarPen {
  const y = rowOf(lanes, seat);
  return {
    track() {
      const end = canvas.text(lanes.left, y, '░'.repeat(lanes.width), { color: 'frame' });
      canvas.text(end, y, '█'.repeat(FLAG_WIDTH));
    },
    stretch: (from, to) => canvas.text(from, y, `${'━'.repeat(to - from - 1)}│`, { color: seatTone(seat) }),
    label: () => ({}),
  };
}

function drawBar(canvas: Canvas, lanes: Lanes, { score, segments }: PlayerBar, seat: number): void {
  const pen = (canvas.theme.solid ? solidPen : linePen)(canvas, lanes, seat);
  // A winner's bar is squeezed, so that the last roll has its place before the finish.
  const squeezed = { ...lanes, goal: Math.max(lanes.goal, score) };
  const end = columnOf(squeezed, score);
  pen.track();
  if (end > lanes.left) pen.stretch(lanes.left, end, false);
  for (const segment of segments) {
    const from = columnOf(squeezed, segment.score - segment.points);
    const to = Math.min(end, columnOf(squeezed, segment.score));
    const dark = segment.round % 2 !== 0;
    const label = String(segment.points);
    if (to - from > 1) pen.stretch(from, to, dark);
    if (to - from > label.length)
      canvas.text((from + to - label.length) >> 1, rowOf(lanes, seat), label, pen.label(dark));
  }
}

export function drawBars(canvas: Canvas, lanes: Lanes, bars: readonly PlayerBar[]): void {
  bars.forEach((bar, seat) => {
    const y = rowOf(lanes, seat);
    const own = { color: seatTone(seat), bold: true };
    if (bar.isToRoll) canvas.text(1, y, '▶', own);
    const end = canvas.text(NAME_X, y, bar.name, own);
    if (bar.isComputer) canvas.text(end, y, COMPUTER, { color: 'muted' });
    drawBar(canvas, lanes, bar, seat);
    canvas.before(lanes.scoreEnd, y, String(bar.score), { bold: true });
    canvas.text(lanes.scoreEnd + 3, y, bar.latestRoll, { color: 'muted' });
  });
}
