import { clamp, range } from '../../../engine/lists.ts';
import { firstFitting, widest } from '../../../presentation/fit.ts';
import type { ReviewedTurn } from '../../../review/review.ts';
import { columnChart } from '../../components/bar.tsx';
import type { Canvas } from '../../graphics/canvas.ts';
import { pixelArt } from '../../graphics/drawing.tsx';
import { seatTone, type Tone } from '../../theme/theme.ts';

export const MARKS = {
  swing: { glyph: '▲', tone: 'accent', name: 'big swing' },
  mistake: { glyph: '×', tone: 'bad', name: 'mistake' },
} as const satisfies Record<string, { glyph: string; tone: Tone; name: string }>;

export interface Mark {
  readonly turn: number;
  readonly kind: keyof typeof MARKS;
}

export function kindOf({ mistake }: ReviewedTurn): Mark['kind'] {
  return mistake ? 'mistake' : 'swing';
}

/** A game's course. */
export interface Course {
  /** By turn, from the opening, and then by side. */
  readonly chances: readonly (readonly number[])[];
  readonly teams: readonly string[];
  /** The turns that ended a hand. */
  readonly ends: readonly number[];
  readonly marks: readonly Mark[];
  /** Whether the first chances are those after a deal. */
  readonly isDealt: boolean;
}

interface GraphProps extends Course {
  readonly columns: number;
  readonly rows: number;
  /** The turn being looked at. The graph then has no row for the hands' names. */
  readonly cursor?: number;
  /** The side to draw, where there are not rows for all. */
  readonly side: number;
}

const SURE: string = ' 100%';
/** In one row, a side's graph is a flat line. */
const LEAST_BAND: number = 2;

/** Two sides share one graph: the lead of the first rises from the middle, and that of the second hangs from it. */
function drawLead(plot: Canvas, axis: Canvas, shares: readonly number[], teams: readonly string[]): void {
  const half = plot.rows >> 1;
  const leads = shares.map((share) => 2 * share - 1);
  plot.text(0, half - 1, '▁'.repeat(plot.columns), { color: 'frame' });
  const rising = columnChart(leads, half);
  // There are no blocks that hang, so these are the gaps under them, inverted.
  const gaps = columnChart(
    leads.map((lead) => 1 + lead),
    half,
  );
  for (const row of range(half)) {
    for (const x of range(plot.columns)) {
      const [block, gap] = [rising[row][x], gaps[row][x]];
      if (block !== ' ') plot.text(x, row, block, { color: seatTone(0) });
      if (gap === '█') continue;
      const inverse = gap !== ' ' && plot.theme.solid;
      plot.text(x, half + row, inverse ? gap : gap <= '▃' ? '█' : '▀', { color: seatTone(1), inverse });
    }
  }
  for (const [side, y] of [0, 2 * half - 1].entries()) {
    const start = axis.before(axis.columns, y, SURE, { color: 'muted' });
    axis.before(start, y, teams[side], { color: seatTone(side), bold: true });
  }
  if (half > 1) axis.before(axis.columns, half - 1, '50-50', { color: 'muted' });
}

/** One side's chance, from none at the bottom to certain at the top. */
function drawBand(plot: Canvas, axis: Canvas, shares: readonly number[], team: string, side: number): void {
  const color = seatTone(side);
  plot.text(0, plot.rows - 1, '▁'.repeat(plot.columns), { color: 'frame' });
  for (const [row, line] of columnChart(shares, plot.rows).entries())
    for (const [x, block] of [...line].entries()) if (block !== ' ') plot.text(x, row, block, { color });
  const start = axis.before(axis.columns, 0, SURE, { color: 'muted' });
  axis.before(start, 0, team, { color, bold: true });
  if (plot.rows > LEAST_BAND) axis.before(axis.columns, plot.rows - 1, '0%', { color: 'muted' });
}

function draw(canvas: Canvas, { chances, teams, ends, marks, isDealt, cursor, side }: GraphProps): void {
  const room = canvas.rows - (cursor === undefined ? 2 : 1);
  const sides = teams.length > 2 && room < LEAST_BAND * teams.length ? [side] : range(teams.length);
  const band = Math.floor(room / sides.length);
  const height = band * sides.length;
  const left = widest(teams) + SURE.length + 1;
  const plot = canvas.part({ x: left, y: room - height });
  const axis = canvas.part({ y: room - height, columns: left - 1 });
  const last = chances.length - 1;
  // Each turn has its own stretch of columns, or each column shows the last of its turns.
  const columnOf = (turn: number): number => Math.floor(((turn + 0.5) * plot.columns) / (last + 1));
  const turnAt = (x: number): number =>
    last < plot.columns
      ? Math.floor(((x + 0.5) * (last + 1)) / plot.columns)
      : clamp(Math.ceil(((x + 1) * (last + 1)) / plot.columns - 0.5) - 1, 0, last);
  const sharesOf = (each: number): number[] => range(plot.columns).map((x) => chances[turnAt(x)][each]);

  const borders = ends.filter((end) => end < last).map(columnOf);
  for (const y of range(height)) {
    canvas.text(left - 1, room - height + y, '│', { color: 'frame' });
    for (const x of borders) plot.text(x, y, '╎', { color: 'frame' });
    if (cursor !== undefined) plot.text(columnOf(cursor), y, '│', { color: 'accent' });
  }
  if (teams.length === 2) drawLead(plot.part({ rows: height }), axis, sharesOf(0), teams);
  else
    for (const [place, each] of sides.entries()) {
      const rect = { y: place * band, rows: band };
      drawBand(plot.part(rect), axis.part(rect), sharesOf(each), teams[each], each);
    }

  // Where marks share a column, a mistake shows before a swing, and the cursor before both.
  const rank = ({ turn, kind }: Mark): number => (turn === cursor ? 2 : Number(kind === 'mistake'));
  for (const { turn, kind } of marks.toSorted((a, b) => rank(a) - rank(b))) {
    const { glyph, tone } = MARKS[kind];
    plot.text(columnOf(turn), height, glyph, { color: tone, bold: true, inverse: turn === cursor });
  }
  if (cursor !== undefined) return;
  const names = plot.part({ y: height + 1 });
  if (borders.length === 0) {
    names.text(0, 0, isDealt ? 'the deal' : 'start', { color: 'muted' });
    names.before(names.columns, 0, `turn ${last}`, { color: 'muted' });
    return;
  }
  for (const [hand, end] of [...borders, plot.columns].entries()) {
    const x = hand === 0 ? 0 : borders[hand - 1] + 1;
    const name = firstFitting(end - x, `hand ${hand + 1}`, `${hand + 1}`, '');
    names.part({ x, columns: end - x }).centred(0, name, { color: 'muted' });
    names.text(end, 0, '╎', { color: 'frame' });
  }
}

/** Each side's chance to win, turn by turn, with the hands and the main turns marked under it. */
export const Graph = pixelArt(draw);
