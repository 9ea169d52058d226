import { clamp, range } from '../../../engine/lists.ts';
import { percent } from '../../../lab/formats.ts';
import type { HistogramChart } from '../../../lab/state.ts';
import { firstFitting, widest } from '../../../presentation/fit.ts';
import { columnChart } from '../../components/bar.tsx';
import type { Canvas, TextStyle } from '../../graphics/canvas.ts';
import { drawHeading, MARKS } from './marks.ts';

/** Room for the rows' labels, and in a narrow chart for the top share alone. */
const MARGIN = { wide: 8, narrow: 4 } as const;
const WIDEST_BIN: number = 8;

/** Upright bars, in front of the first run's. One that is cut off ends in an arrow. */
function drawBars(plot: Canvas, { axes, shares, first }: HistogramChart, pitch: number): void {
  const { rows, theme } = plot;
  const width = pitch > 2 ? pitch - 1 : pitch;
  const inBar: TextStyle = theme.solid ? { color: 'black', on: 'orange' } : { color: 'accent' };
  shares.forEach((share, bin) => {
    const x = (bin + 1) * pitch - width;
    const firstTop = rows - Math.round(((first?.[bin] ?? 0) / axes.top) * rows);
    columnChart([share / axes.top], rows).forEach((glyph, y) => {
      if (glyph === '█' && y === firstTop) plot.text(x, y, MARKS.earlier.repeat(width), inBar);
      else if (glyph === '█' && theme.solid) plot.pixels(x, 2 * y, width, 2, 'orange');
      else if (glyph !== ' ')
        plot.text(x, y, glyph.repeat(width), { color: theme.solid ? 'orange' : 'accent' });
      else if (y >= firstTop) plot.text(x, y, MARKS.earlier.repeat(width), { color: 'muted' });
    });
    if (share > axes.top) plot.text(x + (width >> 1), 0, '▲', inBar);
  });
}

function drawAxis(canvas: Canvas, { axes: { start, width, bins } }: HistogramChart, pitch: number): void {
  const labels = range(bins).map((bin) => String(start + bin * width));
  const every = Math.ceil((widest(labels) + 1) / pitch);
  labels.forEach((label, bin) => {
    if (bin % every === 0) canvas.text(Math.max(0, (bin + 1) * pitch - label.length), 0, label);
  });
}

/** The shares under the bars, where they fit. */
function tableOf({ shares, exact }: HistogramChart, pitch: number): string[] {
  const written = (share: number): string =>
    firstFitting(pitch - 1, (100 * share).toFixed(1), (100 * share).toFixed(0)).padStart(pitch);
  const row = (label: string, all: readonly number[]): string =>
    label.padEnd(MARGIN.wide) + all.map(written).join('');
  return [row('share %', shares), ...(exact ? [row('exact %', exact)] : [])];
}

export function drawHistogram(canvas: Canvas, chart: HistogramChart, firstRun: number): void {
  const { title, unit, axes, first } = chart;
  const margin = canvas.columns - MARGIN.wide < 2 * axes.bins ? MARGIN.narrow : MARGIN.wide;
  const pitch = clamp(Math.floor((canvas.columns - margin) / axes.bins), 1, WIDEST_BIN);
  const table = pitch < 3 || canvas.rows < 7 || margin < MARGIN.wide ? [] : tableOf(chart, pitch);
  const rows = canvas.rows - 2 - table.length;
  const room = canvas.columns - (first ? 9 : 0);
  drawHeading(canvas, firstFitting(room, title, title.split(', ')[0], title.split(/, | \(/)[0]), [
    first !== undefined && `${MARKS.earlier} run ${firstRun}`,
  ]);
  canvas.before(margin - 1, 1, percent(axes.top, 0), { color: 'muted' });
  drawBars(canvas.part({ x: margin, y: 1, rows }), chart, pitch);
  if (margin === MARGIN.wide) canvas.text(0, rows + 1, unit);
  drawAxis(canvas.part({ x: margin, y: rows + 1 }), chart, pitch);
  table.forEach((line, index) => {
    canvas.text(0, rows + 2 + index, line, { color: 'muted' });
  });
}
