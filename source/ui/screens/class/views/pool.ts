import { clamp, range } from '../../../../engine/lists.ts';
import { count, ordinal, round } from '../../../../engine/text.ts';
import { percent } from '../../../../lab/formats.ts';
import { interval } from '../../../../lab/statistics.ts';
import { firstFitting, isNarrow, shorten, widthOf } from '../../../../presentation/fit.ts';
import type { Canvas } from '../../../graphics/canvas.ts';
import { seatPaints } from '../../../theme/paints.ts';
import { seatTone } from '../../../theme/theme.ts';
import { drawCentred, scaleFor, setAt } from './large-text.ts';

/** The class's games under one set of rules. */
export interface PoolChart {
  readonly title: string;
  readonly rules: string;
  readonly games: number;
  /** By order of play. A tie is shared. */
  readonly wins: readonly number[];
  /** Once they are revealed. */
  readonly exact?: readonly number[];
}

const AXIS_WIDTH: number = 6;
const LEAST_ROWS: number = 12;
const EXACT: string = 'exact';

/** How many charts go side by side. */
export function chartsIn(columns: number, charts: readonly PoolChart[]): number {
  const most = Math.max(2, ...charts.map(({ wins }) => wins.length));
  return Math.max(1, Math.floor((columns - AXIS_WIDTH) / Math.max(26, 5 * most + 2)));
}

/** A plot whose top stands for the share `top`. */
interface Plot {
  readonly canvas: Canvas;
  readonly top: number;
}

function rowOf(plot: Plot, share: number): number {
  return clamp(pixelOf(plot, share) >> 1, 0, plot.canvas.rows - 1);
}

function pixelOf({ canvas, top }: Plot, share: number): number {
  return Math.round(2 * canvas.rows * (1 - share / top));
}

/** Without a place in the order of play, it is an exact chance. */
function drawColumn(plot: Plot, x: number, width: number, share: number, order?: number): void {
  const { canvas } = plot;
  const isExact = order === undefined;
  if (canvas.theme.solid) {
    const top = Math.min(pixelOf(plot, share), 2 * canvas.rows - (share > 0 ? 1 : 0));
    canvas.pixels(x, top, width, 2 * canvas.rows, isExact ? 'silver' : seatPaints(order).body);
  } else if (share > 0)
    for (let y = rowOf(plot, share); y < canvas.rows; y++)
      canvas.text(x, y, (isExact ? '▒' : '█').repeat(width), { color: isExact ? 'plain' : seatTone(order) });
}

function drawInterval(plot: Plot, x: number, cap: number, low: number, high: number): void {
  const { canvas } = plot;
  if (canvas.theme.solid) {
    const [top, bottom] = [pixelOf(plot, high), Math.min(pixelOf(plot, low), 2 * canvas.rows - 1)];
    canvas.pixels(x, top, 1, bottom - top, 'grey');
    for (const end of [top, bottom]) canvas.pixels(x - cap, end, 2 * cap + 1, 1, 'grey');
    return;
  }
  const [top, bottom] = [rowOf(plot, high), rowOf(plot, low)];
  for (let y = top; y <= bottom; y++)
    canvas.text(x, y, y === top ? '┬' : y === bottom ? '┴' : '│', { bold: true });
}

/** The stretch of it that lies over one column, and under that column's interval. */
function drawFairLine(plot: Plot, share: number, from: number, width: number): void {
  const { canvas } = plot;
  for (let x = from; x < from + width; x++) {
    if (!canvas.theme.solid) canvas.text(x, rowOf(plot, share), '═', { color: 'accent' });
    else if (x % 3 < 2) canvas.pixels(x, pixelOf(plot, share), 1, 1, 'orange');
  }
}

function drawOrder(plot: Plot, { games, wins, exact }: PoolChart, order: number, pitch: number): void {
  const width = clamp(Math.floor(pitch * 0.72), 2, 21);
  const exactWidth = exact ? Math.max(1, Math.floor(width / 3)) : 0;
  const own = width - exactWidth - ((width - exactWidth + 1) % 2);
  const x = order * pitch + ((pitch - own - exactWidth) >> 1);
  drawColumn(plot, x, own, wins[order] / (games || 1), order);
  if (exact) drawColumn(plot, x + own, exactWidth, exact[order]);
  drawFairLine(plot, 1 / wins.length, order * pitch, pitch);
  const { low, high } = interval(wins[order], games);
  if (games > 0) drawInterval(plot, x + (own >> 1), own >= 9 ? 2 : own >= 5 ? 1 : 0, low, high);
}

/** The first of several wordings in which every label fits. */
function labelsIn(width: number, ...wordings: string[][]): string[] {
  return (
    wordings.find((labels) => labels.every((label) => widthOf(label) < width - 1)) ??
    wordings[wordings.length - 1]
  );
}

function sharesOf({ games, wins }: PoolChart): string[] {
  return wins.map((won) => (games > 0 ? percent(won / games, 0) : '-'));
}

function chancesOf({ exact = [] }: PoolChart, pitch: number): string[] {
  return labelsIn(
    pitch,
    exact.map((chance) => `${EXACT} ${percent(chance)}`),
    exact.map((chance) => percent(chance, 0)),
  );
}

/** Under the columns: each one's share, its place in the order, and its exact chance. */
function drawLabels(
  canvas: Canvas,
  chart: PoolChart,
  all: readonly PoolChart[],
  pitch: number,
  figureRows: number,
): void {
  const { games, wins, exact } = chart;
  const room = { columns: pitch - 3, rows: figureRows };
  const bare = (share: string): string => share.replace('%', '');
  // Charts that stand side by side get figures of one size.
  const shares = all.flatMap(sharesOf);
  const wholeScale = scaleFor(canvas.theme, shares, room);
  const scale = wholeScale || scaleFor(canvas.theme, shares.map(bare), room);
  const isBare = scale !== wholeScale;
  const written = (share: string): string => (isBare ? bare(share) : share);
  const figures = sharesOf(chart).map(written);
  const places = labelsIn(
    pitch,
    wins.map((won, order) => `${ordinal(order + 1)} to play · ${count(round(won, 1), 'win')}`),
    wins.map((won, order) => `${ordinal(order + 1)} · ${count(round(won, 1), 'win')}`),
    wins.map((won, order) => `${ordinal(order + 1)}: ${count(round(won, 1), 'win')}`),
    wins.map((_, order) => ordinal(order + 1)),
  );
  const chances = chancesOf(chart, pitch);
  wins.forEach((_, order) => {
    const slot = canvas.part({ x: order * pitch, columns: pitch });
    const figure = setAt(figures[order], scale);
    const style = { color: seatTone(order), bold: true };
    slot.centred(0, places[order]);
    drawCentred(slot, pitch / 2, 1, figure, style);
    if (isBare && games > 0) slot.text(Math.ceil((pitch + figure.columns) / 2), figure.rows, '%', style);
    if (!exact) return;
    const large = canvas.rows >= 1 + 2 * figure.rows && scale > 0;
    const chance = written(percent(exact[order], 0));
    if (large) drawCentred(slot, pitch / 2, 1 + figure.rows, setAt(chance, scale), {});
    else slot.centred(1 + figure.rows, chances[order], { bold: true, inverse: true });
  });
}

function drawHeading(canvas: Canvas, { title, rules, games }: PoolChart): void {
  const played = count(games, 'game');
  const width = canvas.columns - 1;
  canvas.centred(0, shorten(firstFitting(width, `${title} · ${played}`, played), width), { bold: true });
  canvas.centred(1, shorten(rules, width), { color: 'accent' });
}

/** In quarters, so that the scale seldom moves; and one for all the charts, so that they can be compared. */
function topOf(charts: readonly PoolChart[]): number {
  const highs = charts.flatMap(({ games, wins, exact }) => [
    ...wins.map((won) => (games > 0 ? interval(won, games).high : 2 / wins.length)),
    ...(exact ?? []),
  ]);
  return clamp(Math.ceil(Math.max(...highs) * 4) / 4, 0.5, 1);
}

function drawAxis(plot: Plot): void {
  // Labels fewer than three rows apart would be plainly uneven.
  const step =
    [0.25, 0.5].find((each) => plot.top % each === 0 && plot.canvas.rows * each >= 3 * plot.top) ?? plot.top;
  for (const tick of range(Math.round(plot.top / step) + 1))
    plot.canvas.before(AXIS_WIDTH - 1, rowOf(plot, tick * step), percent(tick * step, 0), { color: 'muted' });
}

function drawLegend(canvas: Canvas, charts: readonly PoolChart[], revealed: boolean): void {
  const { solid } = canvas.theme;
  const fair = [...new Set(charts.map(({ wins }) => percent(1 / wins.length, 0)))].join(', ');
  const exact = revealed ? `   ${solid ? '█' : '▒'} exact` : '';
  const rest = firstFitting(
    canvas.columns - 4,
    `fair share ${fair}   │ 95% interval${exact}`,
    `fair ${fair}  │ 95% interval${exact.slice(1)}`,
    `fair  │ 95% interval${exact.slice(1)}`,
  );
  const x = canvas.text((canvas.columns - widthOf(rest) - 4) >> 1, 0, solid ? '━ ━ ' : '═══ ', {
    color: 'accent',
  });
  canvas.text(x, 0, rest, { color: 'muted' });
}

function drawSideBySide(canvas: Canvas, charts: readonly PoolChart[], top: number): void {
  const revealed = charts.some(({ exact }) => exact);
  const width = Math.floor((canvas.columns - AXIS_WIDTH) / charts.length);
  const pitchOf = ({ wins }: PoolChart): number =>
    Math.floor((width - (charts.length > 1 ? 3 : 1)) / wins.length);
  const isLarge = canvas.theme.solid && canvas.rows >= 18 && charts.every((chart) => pitchOf(chart) >= 10);
  const figureRows = isLarge ? 3 : 1;
  const exactRows = revealed ? (canvas.rows >= 26 ? figureRows : 1) : 0;
  const labelRows = 1 + figureRows + exactRows;
  const area = { y: 2, rows: canvas.rows - 3 - labelRows };
  drawAxis({ canvas: canvas.part(area), top });
  charts.forEach((chart, index) => {
    const sides = chart.wins.length;
    const pitch = pitchOf(chart);
    const own = canvas.part({ x: AXIS_WIDTH + index * width, columns: pitch * sides });
    const plot = { canvas: own.part(area), top };
    drawHeading(own, chart);
    for (const order of range(sides)) drawOrder(plot, chart, order, pitch);
    drawLabels(own.part({ y: area.y + area.rows, rows: labelRows }), chart, charts, pitch, figureRows);
  });
  const isUnnamed = charts.some((chart) =>
    chancesOf(chart, pitchOf(chart)).some((each) => !each.startsWith(EXACT)),
  );
  if (exactRows > 1 || isUnnamed)
    canvas.text(0, canvas.rows - (exactRows > 1 ? 3 : 2), EXACT, { bold: true });
  drawLegend(canvas.part({ y: canvas.rows - 1 }), charts, revealed);
}

/** The class's wins by order of play: a chart for each set of rules, as many of the last ones as fit. On a phone they stand one over another. */
export function drawPool(canvas: Canvas, all: readonly PoolChart[]): void {
  const stacked = isNarrow(canvas) ? Math.floor(canvas.rows / LEAST_ROWS) : 0;
  const charts = all.slice(-(stacked || chartsIn(canvas.columns, all)));
  const tiers = stacked ? charts.map((chart) => [chart]) : [charts];
  const rows = Math.floor(canvas.rows / tiers.length);
  for (const [index, tier] of tiers.entries())
    drawSideBySide(canvas.part({ y: index * rows, rows }), tier, topOf(charts));
}
