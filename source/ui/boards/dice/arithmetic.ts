import { sum } from '../../../engine/lists.ts';
import type { Figures } from '../../../games/dice/dice.ts';
import { lettered } from '../../art/font.ts';
import { drawn } from '../../art/pixels.ts';
import { spelt } from '../../ascii.ts';
import type { Canvas } from '../../canvas/canvas.ts';
import { seatTone, type Tone } from '../../theme.ts';
import { drawPoints, pointsWidth } from './bars.ts';

interface Term {
  readonly working: string;
  readonly value: number;
  /** Like the pips of the dice that it comes from. */
  readonly tone: Tone;
}

/** The rows that large figures add above the line. */
export const LARGE_FIGURE_ROWS: number = 3;

export const FORMULA: string = 'points = average + median + average of high and low';

function termsOf({ sorted, sum: total, average, median, min, max, averageOfHighAndLow }: Figures): Term[] {
  return [
    { working: `average ${total}/${sorted.length} → `, value: average, tone: 'accent' },
    { working: 'median ', value: median, tone: 'bad' },
    { working: `high and low ${min + max}/2 → `, value: averageOfHighAndLow, tone: 'key' },
  ];
}

function drawLargeFigure(canvas: Canvas, middle: number, text: string, color: Tone): void {
  for (const [row, line] of drawn(lettered(text)).entries())
    canvas.text(middle - line.length / 2, row, line, { color });
}

/** How a roll's points come about, on the canvas's last row. It gives the column of the total. */
export function drawArithmetic(canvas: Canvas, figures: Figures, seat: number, ascii: boolean): number {
  const terms = termsOf(figures).map((term) => ({ ...term, working: spelt(term.working, ascii) }));
  const least =
    sum(terms.map(({ working, value }) => `${working}${value} + `.length)) + pointsWidth(figures.points);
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
