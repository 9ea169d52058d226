import { clamp } from '../../../engine/lists.ts';
import { type Size, widest } from '../../../presentation/fit.ts';
import type { Canvas, Rect } from '../../graphics/canvas.ts';

const TALLEST_LANE: number = 6;
const BANNER_ROWS: readonly number[] = [8, 5, 3];
const WIDEST_CELL: number = 12;
/** From this width, a column of the grid has its name written across. */
export const NAMED_CELL: number = 5;
export const FIGURE_COLUMNS: number = ' 100% '.length;

/** A row and a column of the grid, each by its place in the standings. */
export interface Cursor {
  readonly row: number;
  readonly column: number;
}

/** The places that are in sight. */
export interface Window {
  readonly first: number;
  readonly count: number;
}

export interface StandingsLayout {
  readonly bannerRows: number;
  readonly headRows: number;
  readonly laneRows: number;
  /** The three parts of the table, each with its heading. */
  readonly names: Rect;
  readonly lanes: Rect;
  readonly grid: Rect;
  readonly placeColumns: number;
  readonly cellColumns: number;
  readonly down: Window;
  readonly across: Window;
}

function windowAt(chosen: number, total: number, room: number): Window {
  const count = Math.min(total, room);
  return { first: clamp(chosen - (count >> 1), 0, total - count), count };
}

/** The leaderboard and the grid share their rows. What does not fit scrolls with the cursor. */
export function standingsLayout(
  { columns, rows }: Size,
  names: readonly string[],
  cursor: Cursor,
): StandingsLayout {
  const entries = names.length;
  const placeColumns = Math.max('Place'.length, 2 * String(entries).length + 1);
  const nameColumns = clamp(widest(names), 6, Math.floor(columns / 4));
  const left = placeColumns + nameColumns + 4;
  const shared = columns - left - 1;
  const cellColumns = clamp(Math.floor((shared * (entries > 12 ? 0.68 : 0.5)) / entries), 1, WIDEST_CELL);
  const across = windowAt(cursor.column, entries, Math.floor((shared * 0.68) / cellColumns));
  const gridColumns = across.count * cellColumns;

  const headRows = cellColumns >= NAMED_CELL ? 1 : clamp(rows - 1 - entries, 2, 3);
  const room = rows - headRows;
  const leastBanner = BANNER_ROWS.find((each) => each <= rows / 3 && room - each >= entries * 2) ?? 1;
  const laneRows = clamp(Math.floor((room - leastBanner) / entries), 1, TALLEST_LANE);
  const down = windowAt(cursor.row, entries, Math.floor((room - leastBanner) / laneRows));
  const bannerRows = Math.min(room - down.count * laneRows, Math.ceil(rows * 0.55));

  const band = { y: bannerRows, rows: headRows + down.count * laneRows };
  return {
    bannerRows,
    headRows,
    laneRows,
    names: { ...band, x: 0, columns: left },
    lanes: { ...band, x: left, columns: shared - gridColumns },
    grid: { ...band, x: columns - 1 - gridColumns, columns: gridColumns },
    placeColumns,
    cellColumns,
    down,
    across,
  };
}

export function inSight<Item>(items: readonly Item[], { first, count }: Window): Item[] {
  return items.slice(first, first + count);
}

/** One entry's rows, in a part of the table. */
export function laneIn(canvas: Canvas, { headRows, laneRows }: StandingsLayout, lane: number): Canvas {
  return canvas.part({ y: headRows + lane * laneRows, rows: laneRows });
}

/** The row of a lane that has its text. */
export function middleOf({ rows }: Size): number {
  return (rows - 1) >> 1;
}
