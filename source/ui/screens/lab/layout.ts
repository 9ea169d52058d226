import { clamp } from '../../../engine/lists.ts';
import type { LabState } from '../../../lab/state.ts';
import type { Size } from '../../../presentation/fit.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { runListRows, winBarRows } from './win-bars.ts';

/** What there is no room for is left out. */
export interface LabLayout {
  readonly chart?: Rect;
  readonly bars?: Rect;
  readonly runs?: Rect;
}

const GAP: number = 3;
/** From this width, two things go side by side. */
const TWO_COLUMNS: number = 58;
const LEAST_CHART: Size = { columns: 30, rows: 8 };

/** The bars, with the runs under them. */
function figuresIn(room: Rect, sides: number): LabLayout {
  const rows = winBarRows(sides, room.rows - runListRows(3) - 1);
  const gap = room.rows - rows > runListRows(2) ? 1 : 0;
  return { bars: { ...room, rows }, runs: { ...room, y: room.y + rows + gap, rows: room.rows - rows - gap } };
}

function chartBeside(room: Rect, sides: number): LabLayout {
  const columns = clamp(Math.round(room.columns * 0.42), 27, 64);
  const x = room.columns - columns;
  return { chart: { ...room, columns: x - GAP }, ...figuresIn({ ...room, x, columns }, sides) };
}

function chartBelow(room: Rect, sides: number): LabLayout {
  const rows = Math.max(runListRows(2), winBarRows(sides, Math.floor(room.rows / 3)));
  const gap = room.rows - rows > LEAST_CHART.rows ? 1 : 0;
  const columns = (room.columns - GAP) >> 1;
  return {
    bars: { ...room, columns, rows },
    runs: { ...room, x: columns + GAP, columns: room.columns - columns - GAP, rows },
    chart: { ...room, y: room.y + rows + gap, rows: room.rows - rows - gap },
  };
}

function oneColumn(room: Rect, sides: number): LabLayout {
  const rows = sides + 1 + runListRows(2);
  const chart = { ...room, y: room.y + rows, rows: room.rows - rows };
  const fits = chart.columns >= LEAST_CHART.columns && chart.rows >= LEAST_CHART.rows;
  return fits ? { chart, ...figuresIn({ ...room, rows }, sides) } : figuresIn(room, sides);
}

/** Where a phone has no room for everything, a page keeps what it is for. Two runs are there to be compared. */
function narrowColumn(room: Rect, { chart, report, runs }: LabState): LabLayout {
  const sides = report.seats.length;
  const whole = oneColumn(room, sides);
  if (whole.chart || (chart.kind === 'trace' && runs.length > 1)) return whole;
  const rows = sides + 1;
  if (room.rows - rows < LEAST_CHART.rows) return chart.kind === 'trace' ? whole : { chart: room };
  return { bars: { ...room, rows }, chart: { ...room, y: room.y + rows, rows: room.rows - rows } };
}

/** The places under the row of the charts' names. On a wide screen they stay where they are as runs are added. */
export function labLayout({ columns, rows }: Size, state: LabState, narrow: boolean): LabLayout {
  const { chart, report } = state;
  const y = rows > 18 ? 2 : 1;
  const room = { x: 0, y, columns, rows: rows - y };
  if (chart.kind === 'spread') return { chart: room };
  if (narrow) return narrowColumn(room, state);
  const arrange = columns < TWO_COLUMNS ? oneColumn : chart.kind === 'trace' ? chartBeside : chartBelow;
  return arrange(room, report.seats.length);
}
