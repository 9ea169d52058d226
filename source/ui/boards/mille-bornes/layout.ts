import { clamp, range } from '../../../engine/lists.ts';
import { sidesFor } from '../../../games/mille-bornes/state.ts';
import { type Size, SMALLEST } from '../../../presentation/size.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { roadRowsFor } from '../road/road.ts';
import { dashboardRowsFor } from './dashboard.ts';
import { type FeltLayout, feltFits, feltLayout, LEAST_FELT, TALL_FELT, TALLEST_FELT } from './felt-layout.ts';

const LEAST_MOVE_ROWS: number = 2;
/** About the width of a move's sentence. */
const SENTENCE: number = 36;

export interface TableLayout {
  readonly dashboards: readonly Rect[];
  readonly road: Rect;
  readonly felt?: FeltLayout;
  readonly moves: Rect;
}

/** The rows that the table needs at least. */
export function leastRows(
  seats: number,
  columns: number = SMALLEST.columns,
  moveRows: number = LEAST_MOVE_ROWS,
): number {
  const sides = sidesFor(seats);
  return dashboardRowsFor(columns / sides) + sides + moveRows;
}

/** From the top: dashboards, road, felt, and the latest moves, which are next to the hand. */
export function tableLayout({ columns, rows }: Size, seats: number, moveRows?: number): TableLayout {
  const sides = sidesFor(seats);
  const width = Math.floor(columns / sides);
  const top = dashboardRowsFor(width);
  const fewest = moveRows ?? Math.max(LEAST_MOVE_ROWS, Math.ceil((seats * SENTENCE) / columns));
  const spare = rows - top - fewest;
  // The felt comes only after cars of two rows.
  const beyond = spare - 2 * sides;
  const feltRows =
    beyond < LEAST_FELT || !feltFits(columns, sides)
      ? 0
      : beyond < TALL_FELT + sides + 3
        ? clamp(beyond - 1, LEAST_FELT, LEAST_FELT + 1)
        : clamp(Math.round(beyond * 0.6), TALL_FELT, TALLEST_FELT);
  const free = spare - feltRows;
  const moreMoves =
    moveRows === undefined
      ? clamp(Math.min(Math.min(seats, 2 * fewest) - fewest, free - 3 * sides - 1), 0, seats)
      : 0;
  const room = free - moreMoves;
  const roadRows = roadRowsFor(sides, { columns, rows: room < 2 * sides ? Math.min(room, sides + 1) : room });
  const band = (y: number, height: number): Rect => ({ x: 0, y, columns, rows: height });
  const bottom = top + roadRows + feltRows;
  return {
    dashboards: range(sides).map((side) => ({
      x: Math.round((side * (columns - width)) / (sides - 1)),
      y: 0,
      columns: width,
      rows: top,
    })),
    road: band(top, roadRows),
    felt: feltRows > 0 ? feltLayout(band(top + roadRows, feltRows), sides) : undefined,
    moves: { ...band(bottom, Math.max(0, rows - bottom)), x: 1, columns: columns - 2 },
  };
}
