import { clamp } from '../../../engine/lists.ts';
import { grouped } from '../../../engine/text.ts';
import { firstAndLatest } from '../../../lab/comparison.ts';
import { percent, seatLabel } from '../../../lab/formats.ts';
import type { Report, SeatOdds } from '../../../lab/report.ts';
import type { RunSummary } from '../../../lab/state.ts';
import { centredIn, firstFitting, shorten, widest, widthOf } from '../../../presentation/fit.ts';
import { lettered } from '../../graphics/art/font.ts';
import { badge, type Canvas } from '../../graphics/canvas.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import { cellAt, drawHeading, MARKS } from './marks.ts';

/** The rows of a side that has its figure in large letters, with the gap under it. */
const LARGE: number = 5;
const LARGE_WIDTH: number = 32;
const FIGURE_WIDTH: number = 7;
const LEAST_BAR: number = 6;

function pitchIn(sides: number, rows: number): number {
  const pitch = clamp(Math.floor((rows - 1) / sides), 1, LARGE);
  return pitch === LARGE - 1 ? pitch - 1 : pitch;
}

/** How many of these rows the bars will take. */
export function winBarRows(sides: number, rows: number): number {
  return 1 + sides * pitchIn(sides, rows);
}

/** From 0 to 100%, filled to the estimate, with a line over its 95% interval. */
function drawBar(canvas: Canvas, { win, low, high, exact }: SeatOdds, side: number): void {
  const { columns, theme } = canvas;
  const filled = win > 0 ? cellAt(win, columns) + 1 : 0;
  const tone = seatTone(side);
  if (theme.solid) {
    canvas.pixels(0, 0, columns, 2, 'track');
    canvas.pixels(0, 0, filled, 2, seatPaints(side).body);
  } else
    canvas.text(canvas.text(0, 0, '█'.repeat(filled), { color: tone }), 0, '░'.repeat(columns - filled), {
      color: 'frame',
    });
  const mark = (x: number, glyph: string): void =>
    void canvas.text(x, 0, glyph, { color: theme.solid && x < filled ? 'black' : 'plain', bold: true });
  for (let x = cellAt(low, columns); x <= cellAt(high, columns); x++) mark(x, MARKS.interval);
  mark(cellAt(win, columns), MARKS.estimate);
  if (exact !== undefined) mark(cellAt(exact, columns), MARKS.exact);
}

function intervalIn(width: number, { low, high }: SeatOdds): string {
  const [from, to] = [percent(low, 1), percent(high, 1)];
  return firstFitting(width, `${from} to ${to}`, `${from.slice(0, -1)}-${to}`, '');
}

function exactText({ exact }: SeatOdds): string {
  return exact === undefined ? '' : `${MARKS.exact} ${percent(exact, 2).padStart(6)}`;
}

function drawLarge(canvas: Canvas, odds: SeatOdds, side: number): void {
  const figure = lettered(percent(odds.win, 1));
  const x = canvas.columns - figure[0].length;
  canvas.sprite(x, 0, figure, { paints: { '#': seatPaints(side).body } });
  canvas.text(0, 1, intervalIn(x - 1, odds), { color: 'muted' });
  canvas.text(0, 2, exactText(odds));
  drawBar(canvas.part({ y: 3 }), odds, side);
}

/** The figures after the side's name, with the bar under them or, in one row, before them. */
function drawSmall(canvas: Canvas, odds: SeatOdds, side: number, x: number): void {
  const room = canvas.columns - x - FIGURE_WIDTH - 1;
  const exact = firstFitting(room, exactText(odds), '');
  const end = exact ? canvas.before(canvas.columns, 0, exact) - 1 : canvas.columns;
  const figure = percent(odds.win, 2).padStart(FIGURE_WIDTH);
  if (canvas.rows === 1) {
    const columns = canvas.before(end, 0, figure, { bold: true }) - x - 1;
    if (columns >= LEAST_BAR) drawBar(canvas.part({ x: x + 1, columns }), odds, side);
    return;
  }
  const after = canvas.text(x, 0, figure, { bold: true }) + 1;
  canvas.text(after, 0, intervalIn(end - after, odds), { color: 'muted' });
  drawBar(canvas.part({ y: 1 }), odds, side);
}

export function drawWinBars(canvas: Canvas, report: Report): void {
  const { seats } = report;
  const pitch = pitchIn(seats.length, canvas.rows);
  const labels = seats.map((_, side) => seatLabel(report, side));
  const large = pitch === LARGE && canvas.theme.solid && canvas.columns >= LARGE_WIDTH;
  drawHeading(canvas, 'Chance to win', [
    seats[0].exact !== undefined && `${MARKS.exact} exact`,
    `${MARKS.interval}${MARKS.estimate}${MARKS.interval} 95% interval`,
  ]);
  seats.forEach((odds, side) => {
    const part = canvas.part({ y: (pitch > 2 ? 2 : 1) + side * pitch, rows: pitch });
    part.text(0, 0, labels[side], { color: seatTone(side), bold: true });
    if (report.games === 0) return;
    if (large) drawLarge(part, odds, side);
    else drawSmall(part, odds, side, widest(labels));
  });
}

const PITCH: number = 2;

export function runListRows(runs: number): number {
  return 1 + PITCH * runs;
}

/** One bar, shared among the sides as the wins were. */
function drawShares(canvas: Canvas, shares: readonly number[]): void {
  let total = 0;
  shares.forEach((share, side) => {
    const from = Math.round(total * canvas.columns);
    total += share;
    const width = Math.round(total * canvas.columns) - from;
    const { solid } = canvas.theme;
    const room = solid ? width : width - 1;
    const figure = centredIn(
      firstFitting(room - 1, percent(share, 0), '') || firstFitting(room, (100 * share).toFixed(0), ''),
      room,
    );
    if (solid) canvas.text(from, 0, figure, badge(canvas, seatPaints(side).body, 'black'));
    else if (width > 0) canvas.text(from, 0, `${figure.replaceAll(' ', '━')}│`, { color: seatTone(side) });
  });
}

function drawRun(
  canvas: Canvas,
  { number, rules, games, shares, meanTurns }: RunSummary,
  present: boolean,
): void {
  const name = shorten(`${present ? '▶' : number} ${rules}`, canvas.columns);
  const [count, turns] = [`${grouped(games)} games`, `${meanTurns.toFixed(1)} turns`];
  canvas.text(0, 0, name, { bold: present, color: present ? 'accent' : 'plain' });
  const figures = firstFitting(
    canvas.columns - widthOf(name) - 1,
    `${count} of ${turns}`,
    `${count}, ${turns}`,
    `${grouped(games)} × ${turns}`,
    count,
    '',
  );
  canvas.before(canvas.columns, 0, figures, { color: 'muted' });
  drawShares(canvas.part({ y: 1 }), shares);
}

/** The earlier runs, and the present one under them. */
export function drawRuns(canvas: Canvas, runs: readonly RunSummary[]): void {
  const top = canvas.rows >= runListRows(2) ? 1 : 0;
  if (top > 0) drawHeading(canvas, 'Runs');
  firstAndLatest(runs, Math.floor(Math.max(0, canvas.rows - top) / PITCH)).forEach((run, index) => {
    drawRun(canvas.part({ y: top + PITCH * index }), run, run === runs.at(-1));
  });
}
