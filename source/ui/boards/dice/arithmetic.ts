import { sum } from '../../../engine/lists.ts';
import type { RollFigures, Scoring } from '../../../games/dice/dice.ts';
import type { Rolled } from '../../../games/dice/rules.ts';
import { lettered } from '../../graphics/art/font.ts';
import { drawn } from '../../graphics/art/pixels.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { spelt } from '../../theme/ascii.ts';
import { seatTone, type Tone } from '../../theme/theme.ts';
import { drawPoints, pointsWidth } from './bars.ts';

interface Term {
  readonly working: string;
  readonly value: number;
  /** Like the pips of the dice that it comes from. */
  readonly tone: Tone;
}

/** The rows that large figures add above the line. */
export const LARGE_FIGURE_ROWS: number = 3;

export const FORMULAS: Readonly<Record<Scoring, string>> = {
  exercise: 'points = average + median + average of high and low',
  sum: 'points = the sum of the dice',
};

function termsOf(figures: RollFigures, scoring: Scoring): Term[] {
  const { sorted, sum: total, average, median, min, max, averageOfHighAndLow } = figures;
  if (scoring === 'sum') return sorted.map((value) => ({ working: '', value, tone: 'accent' }));
  const half = sorted.length / 2;
  const middleTwo = Number.isInteger(half) ? `${sorted[half - 1] + sorted[half]}/2 → ` : '';
  return [
    { working: `average ${total}/${sorted.length} → `, value: average, tone: 'accent' },
    { working: `median ${middleTwo}`, value: median, tone: 'bad' },
    { working: `high and low ${min + max}/2 → `, value: averageOfHighAndLow, tone: 'key' },
  ];
}

/** For a narrow screen. */
function tightened(working: string): string {
  return working.replace(' and ', ', ').replace(/(?<=\d) (\S+) $/, '$1');
}

function drawLargeFigure(canvas: Canvas, middle: number, text: string, color: Tone): void {
  for (const [row, line] of drawn(lettered(text)).entries())
    canvas.text(middle - line.length / 2, row, line, { color });
}

/** How a roll's points come about, on the canvas's last row. It gives the column of the total. */
export function drawArithmetic(
  canvas: Canvas,
  { figures, seat }: Rolled,
  scoring: Scoring,
  ascii: boolean,
): number {
  const lineWidth = (all: readonly Term[]): number =>
    sum(all.map(({ working, value }) => `${working}${value} + `.length)) + pointsWidth(figures.points);
  const full = termsOf(figures, scoring).map((term) => ({ ...term, working: spelt(term.working, ascii) }));
  const terms =
    lineWidth(full) <= canvas.columns
      ? full
      : full.map((term) => ({ ...term, working: tightened(term.working) }));
  const least = lineWidth(terms);
  const air = canvas.columns >= least + 4 * terms.length ? 2 : 0;
  const [y, large] = [canvas.rows - 1, canvas.rows > LARGE_FIGURE_ROWS];
  let x = (canvas.columns - least - 2 * air * terms.length) >> 1;
  terms.forEach(({ working, value, tone }, index) => {
    const sign = index < terms.length - 1 ? '+' : '=';
    const end = canvas.text(canvas.text(x, y, working), y, String(value), { color: tone, bold: true });
    canvas.text(end + air + 1, y, sign, { color: 'muted' });
    if (large) {
      drawLargeFigure(canvas, (x + end) / 2, String(value), tone);
      drawLargeFigure(canvas, end + air + 1.5, sign, 'frame');
    }
    x = end + 2 * air + 3;
  });
  drawPoints(canvas, x, y, figures.points, seat);
  if (large) drawLargeFigure(canvas, x + 4, String(figures.points), seatTone(seat));
  return x;
}
