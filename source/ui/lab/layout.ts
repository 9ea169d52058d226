import { clamp } from '../../engine/lists.ts';
import type { LabState } from '../../lab/state.ts';
import type { Rect } from '../canvas/canvas.ts';
import type { Size } from '../size.ts';
import { runListRows } from './run-list.ts';
import { winBarRows } from './win-bars.ts';

/** What there is no room for is left out. */
export interface Layout {
  readonly chart?: Rect;
  readonly bars?: Rect;
  readonly runs?: Rect;
}

const GAP: number = 3;
/** From this width, two things go side by side. */
const TWO_COLUMNS: number = 58;
const LEAST_CHART: Size = { columns: 30, rows: 6 };

/** The bars, with the runs under them. */
function figuresIn(room: Rect, sides: number, runs: number): Required<Omit<Layout, 'chart'>> {
  const rows = winBarRows(sides, room.rows - runListRows(Math.min(runs, 3)) - 1);
  return { bars: { ...room, rows }, runs: { ...room, y: room.y + rows + 1, rows: room.rows - rows - 1 } };
}

function chartBeside(room: Rect, sides: number, runs: number): Layout {
  const columns = clamp(Math.round(room.columns * 0.38), 27, 64);
  const x = room.columns - columns;
  return { chart: { ...room, columns: x - GAP }, ...figuresIn({ ...room, x, columns }, sides, runs) };
}

function chartBelow(room: Rect, sides: number, runs: number): Layout {
  const wanted = Math.max(sides + 1, Math.min(runListRows(runs), Math.floor(room.rows / 3)));
  const rows = Math.max(wanted, winBarRows(sides, Math.floor(room.rows / 3)));
  const gap = room.rows - rows > LEAST_CHART.rows + 2 ? 1 : 0;
  const columns = runs > 0 ? (room.columns - GAP) >> 1 : room.columns;
  return {
    bars: { ...room, columns, rows },
    runs: { ...room, x: columns + GAP, columns: room.columns - columns - GAP, rows },
    chart: { ...room, y: room.y + rows + gap, rows: room.rows - rows - gap },
  };
}

function oneColumn(room: Rect, sides: number, runs: number): Layout {
  const rows = sides + 2 + runListRows(Math.min(runs, 2));
  const chart = { ...room, y: room.y + rows, rows: room.rows - rows };
  const fits = chart.columns >= LEAST_CHART.columns && chart.rows >= LEAST_CHART.rows;
  return fits ? { chart, ...figuresIn({ ...room, rows }, sides, runs) } : figuresIn(room, sides, runs);
}

/** The places under the row of the charts' names. */
export function layoutOf({ columns, rows }: Size, state: LabState): Layout {
  const y = rows > 18 ? 2 : 1;
  const room = { x: 0, y, columns, rows: rows - y };
  const { kind } = state.chart;
  if (kind === 'spread') return { chart: room };
  const arrange = columns < TWO_COLUMNS ? oneColumn : kind === 'trace' ? chartBeside : chartBelow;
  return arrange(room, state.report.seats.length, state.runs.length > 1 ? state.runs.length : 0);
}
