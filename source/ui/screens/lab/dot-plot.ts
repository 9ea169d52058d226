import { type Counts, countOne, entriesOf } from '../../../engine/counts.ts';
import { clamp, range } from '../../../engine/lists.ts';
import { grouped, round } from '../../../engine/text.ts';
import { firstAndLatest } from '../../../lab/comparison.ts';
import { percent, seatLabel } from '../../../lab/formats.ts';
import type { Report } from '../../../lab/report.ts';
import { type Spread, type SpreadChart, spreadRange } from '../../../lab/state.ts';
import { firstFitting, shorten, widthOf } from '../../../presentation/fit.ts';
import { letteringIn } from '../../graphics/art/font.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import { drawHeading, MARKS } from './marks.ts';

/** Columns from 0 to 100%. Each divides 100 or is a multiple of it, so that runs of 100 games leave no false gaps. */
const SPANS: readonly number[] = [200, 100, 50, 25, 20, 10];

const LEGEND_WIDTH: number = 17;
const BLOCKS_ACROSS: number = 50;

type ColumnOf = (share: number) => number;

function drawAxis(canvas: Canvas, columnOf: ColumnOf): void {
  const span = columnOf(1) - columnOf(0);
  canvas.text(columnOf(0), 0, '─'.repeat(span), { color: 'frame' });
  const steps = span < 50 ? 2 : 10;
  for (const step of range(steps + 1)) {
    const label = percent(step / steps, 0);
    canvas.text(columnOf(step / steps), 0, '┬', { color: 'frame' });
    canvas.text(columnOf(step / steps) - ((label.length - 1) >> 1), 1, label);
  }
}

/** What is drawn for a run, and for how many runs: more than one where a pile would not fit. */
interface Dot {
  readonly glyph: string;
  readonly worth: number;
}

/** Where there is room, a dot is a block of pixels. */
function drawPiles(canvas: Canvas, { shares, side }: SpreadChart, columnOf: ColumnOf): Dot {
  const { rows, theme } = canvas;
  const width = theme.solid ? Math.max(1, (columnOf(1) - columnOf(0)) / BLOCKS_ACROSS) : 1;
  const piles: Counts = {};
  for (const share of shares) countOne(piles, Math.floor((columnOf(share) - columnOf(0)) / width));
  const tallest = Math.max(1, ...Object.values(piles));
  const height = width === 1 ? 2 : clamp(Math.floor((2 * rows) / tallest), 1, width);
  const worth = Math.ceil(tallest / Math.max(1, Math.floor((2 * rows) / height)));
  const { body, shade } = seatPaints(side);
  for (const [pile, runs] of entriesOf(piles)) {
    const x = columnOf(0) + pile * width;
    for (const dot of range(Math.ceil(runs / worth))) {
      if (width === 1) canvas.text(x, rows - 1 - dot, MARKS.estimate, { color: seatTone(side), bold: true });
      else canvas.pixels(x, 2 * rows - (dot + 1) * height, width, height, (pile + dot) % 2 ? shade : body);
    }
  }
  return { glyph: width === 1 ? MARKS.estimate : '■', worth };
}

/** In the top corner that is further from the dots. */
function drawSize(canvas: Canvas, { games, shares, side }: SpreadChart, centre: number): void {
  const columns = Math.floor(canvas.columns * 0.4);
  const large = letteringIn([`${games} GAMES`], [1], columns, canvas.rows - 10);
  if (!large || !canvas.theme.solid) return;
  const x = centre > 0.55 ? 0 : canvas.columns - large.pixels[0].length;
  canvas.sprite(x, 2, large.pixels, { paints: { '#': seatPaints(side).body } });
  if (shares.length < 2) return;
  const text = spreadRange({ shares });
  canvas.text(x && canvas.columns - widthOf(text), 4, text, { bold: true });
}

/** From the lowest run to the highest, with its name on the side that has more room. */
function drawEarlier(canvas: Canvas, spread: Spread, rules: string, columnOf: ColumnOf): void {
  const [from, to] = [Math.min, Math.max].map((extreme) => columnOf(extreme(...spread.shares)));
  const end = canvas.text(from, 0, MARKS.interval.repeat(to - from + 1), { color: 'accent' });
  const room = Math.max(from, canvas.columns - end) - 1;
  const name = `${spread.rules === rules ? '' : `${spread.rules}, `}${grouped(spread.games)} games`;
  const text = shorten(firstFitting(room, `${name}: ${spreadRange(spread)}`, name), room);
  if (room === from - 1) canvas.before(room, 0, text);
  else canvas.text(end + 1, 0, text);
}

/** A dot for each short run at one side's share of its wins, and under them the ranges of earlier ones. */
export function drawDotPlot(canvas: Canvas, chart: SpreadChart, report: Report): void {
  const span = SPANS.find((each) => each + 4 <= canvas.columns) ?? 1;
  const left = (canvas.columns - span - 2) >> 1;
  const columnOf: ColumnOf = (share) => left + Math.floor(round(share * span, 6));
  const earlier = firstAndLatest(chart.earlier, Math.floor(canvas.rows / 5));
  const plot = canvas.part({ y: 1, rows: canvas.rows - 3 - earlier.length });
  const { exact, win } = report.seats[chart.side];
  drawSize(plot, chart, exact ?? win);
  if (exact !== undefined)
    for (const y of range(plot.rows)) plot.text(columnOf(exact), y, y ? '╎' : MARKS.exact);
  const { glyph, worth } = drawPiles(plot.part({ y: 1 }), chart, columnOf);
  drawAxis(canvas.part({ y: 1 + plot.rows }), columnOf);
  earlier.forEach((spread, index) => {
    drawEarlier(canvas.part({ y: 3 + plot.rows + index }), spread, chart.rules, columnOf);
  });
  const label = seatLabel(report, chart.side);
  const runs = `${chart.shares.length} runs of ${grouped(chart.games)}`;
  const title = firstFitting(
    canvas.columns - LEGEND_WIDTH,
    `${label}: share of wins in ${runs} games`,
    `${label}: ${runs} games`,
    label,
  );
  drawHeading(canvas, title, [
    `${glyph} ${worth === 1 ? 'one run' : `up to ${worth} runs`}`,
    exact !== undefined && `${MARKS.exact} exact ${percent(exact, 2)}`,
  ]);
}
