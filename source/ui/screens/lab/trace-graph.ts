import { range } from '../../../engine/lists.ts';
import { grouped } from '../../../engine/text.ts';
import { percent } from '../../../lab/formats.ts';
import type { Report } from '../../../lab/report.ts';
import type { Point } from '../../../lab/run.ts';
import type { TraceChart } from '../../../lab/state.ts';
import { interval } from '../../../lab/statistics.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import { cellAt, drawHeading, MARKS } from './marks.ts';

/** For the labels of the shares, and for the sides' numbers at the ends of their lines. */
const [LEFT, RIGHT] = [5, 3];

/** From the top, of so many rows or pixels. */
function heightOf(share: number, steps: number): number {
  return steps - 1 - cellAt(share, steps);
}

/** The first few games of a long run swing from edge to edge, which would hide the lines. */
function firstPowerOf(games: number): number {
  return games >= 100 ? 1 : 0;
}

/** The shares at each column that the run has reached, between the points on either side of it. */
function pointsByColumn({ points, games }: TraceChart, columns: number): Point[] {
  return range(columns).flatMap((x) => {
    const first = 10 ** firstPowerOf(games);
    const at = Math.min(games, first * (games / first) ** (x / (columns - 1)));
    const index = points.findIndex((point) => point.games >= at);
    if (index < 0) return [];
    const [before, after] = [points[Math.max(0, index - 1)], points[index]];
    const along = index === 0 ? 0 : Math.log(at / before.games) / Math.log(after.games / before.games);
    return {
      games: at,
      shares: before.shares.map((share, side) => share + along * (after.shares[side] - share)),
    };
  });
}

function powerLabel(power: number, short: boolean): string {
  if (!short || power < 3) return grouped(10 ** power);
  return power < 6 ? `${10 ** (power - 3)}k` : `${10 ** (power - 6)}M`;
}

function drawAxes(canvas: Canvas, plot: Canvas, games: number): void {
  const { columns, rows } = plot;
  const frame = { color: 'frame' } as const;
  for (const y of range(rows)) canvas.text(LEFT - 1, y, '│', frame);
  for (const share of rows < 9 ? [0, 1] : [0, 0.25, 0.5, 0.75, 1])
    canvas.before(LEFT - 1, heightOf(share, rows), percent(share, 0), { color: 'muted' });
  canvas.text(LEFT - 1, rows, `└${'─'.repeat(columns)}`, frame);
  const first = firstPowerOf(games);
  const decades = Math.log10(games) - first;
  const pitch = (columns - 1) / (decades || 1);
  let free = 0;
  for (const power of range(Math.floor(decades) + 1)) {
    const x = LEFT + Math.round(power * pitch);
    const label = powerLabel(first + power, pitch < grouped(games).length + 2);
    const start = Math.min(x - (label.length >> 1), canvas.columns - label.length);
    canvas.text(x, rows, '┬', frame);
    if (start >= free) free = canvas.text(start, rows + 1, label) + 1;
  }
}

/** Where a share may lie after so many games: about the exact value, or else about the estimate. */
function drawIntervals(plot: Canvas, points: readonly Point[], { seats }: Report): void {
  const steps = 2 * plot.rows;
  points.forEach(({ games, shares }, x) => {
    shares.forEach((share, side) => {
      const { low, high } = interval((seats[side].exact ?? share) * games, games);
      const top = heightOf(high, steps);
      plot.pixels(x, top, 1, heightOf(low, steps) - top + 1, 'track');
    });
  });
}

function drawExact(plot: Canvas, exact: number, side: number): void {
  const { columns, rows, theme } = plot;
  if (!theme.solid) plot.text(0, heightOf(exact, rows), '╌'.repeat(columns), { color: seatTone(side) });
  else
    for (let x = columns - 1; x >= 0; x -= 3)
      plot.pixels(x, heightOf(exact, 2 * rows), 1, 1, seatPaints(side).shade);
}

/** In pixels, or else in the side's number. */
function drawLine(plot: Canvas, points: readonly Point[], side: number): void {
  const { solid } = plot.theme;
  const heights = points.map(({ shares }) => heightOf(shares[side], (solid ? 2 : 1) * plot.rows));
  heights.forEach((y, x) => {
    const before = heights[x - 1] ?? y;
    const joint = before + Math.sign(y - before);
    if (solid) plot.pixels(x, Math.min(y, joint), 1, Math.abs(y - joint) + 1, seatPaints(side).body);
    else plot.text(x, y, String(side + 1), { color: seatTone(side), bold: true });
  });
}

function drawLegend(row: Canvas, shaded: boolean): void {
  const muted = { color: 'muted' } as const;
  const end = row.text(0, 0, 'a line for each seat', muted);
  const label = ' 95% range';
  if (!shaded || end + 4 + label.length > row.columns) return;
  row.pixels(end + 2, 0, 2, 2, 'track');
  row.text(end + 4, 0, label, muted);
}

/** Each side's running share of the wins, against the number of games on a log scale. */
export function drawTrace(canvas: Canvas, chart: TraceChart, report: Report): void {
  const hasExact = report.seats[0].exact !== undefined;
  const shaded = canvas.theme.solid && canvas.theme.depth === 256;
  drawHeading(canvas, 'Share of wins, by games', [hasExact && `···${MARKS.exact} exact`]);
  drawLegend(canvas.part({ y: 1, rows: 1 }), shaded);
  const graph = canvas.part({ y: 2 });
  const plot = graph.part({ x: LEFT, columns: graph.columns - LEFT - RIGHT, rows: graph.rows - 2 });
  const points = pointsByColumn(chart, plot.columns);
  const sides = range(report.seats.length).reverse();
  drawAxes(graph, plot, chart.games);
  if (shaded) drawIntervals(plot, points, report);
  for (const side of sides) {
    const { exact, win } = report.seats[side];
    const style = { color: seatTone(side) };
    const y = heightOf(exact ?? win, plot.rows);
    if (exact !== undefined) {
      drawExact(plot, exact, side);
      graph.text(LEFT + plot.columns, y, MARKS.exact, style);
    }
    const end = LEFT + 1 + (hasExact ? plot.columns : points.length);
    if (hasExact || points.length > 0) graph.text(end, y, String(side + 1), { ...style, bold: true });
  }
  for (const side of sides) drawLine(plot, points, side);
}
