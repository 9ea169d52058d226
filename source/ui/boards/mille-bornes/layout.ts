import { clamp } from '../../../engine/lists.ts';
import { sidesFor } from '../../../games/mille-bornes/state.ts';
import { isNarrow, type Size, SMALLEST } from '../../../presentation/fit.ts';
import { roadRowsFor } from '../road/layout.ts';
import { cardTableFits, TABLE_ROWS } from './card-table.tsx';
import { dashboardRowsFor } from './dashboard.tsx';

const LEAST_MOVE_ROWS: number = 2;
/** About the width of a move's sentence. */
const SENTENCE: number = 36;
/** The same in brief, which is all that a narrow table insists on. */
const BRIEF: number = 20;

export interface Layout {
  readonly dashboard: Size;
  readonly road: Size;
  readonly cardTable?: Size;
  readonly moves: Size;
}

function moveRowsFor(seats: number, columns: number): number {
  return Math.max(LEAST_MOVE_ROWS, Math.ceil((seats * (isNarrow({ columns }) ? BRIEF : SENTENCE)) / columns));
}

/** The rows of the dashboards and the lowest road. */
export function positionRows(seats: number, columns: number): number {
  const sides = sidesFor(seats);
  return dashboardRowsFor(columns / sides) + sides;
}

/** The rows that the table needs at least. */
export function leastRows(seats: number, columns: number = SMALLEST.columns): number {
  const moveRows = isNarrow({ columns }) ? moveRowsFor(seats, columns) : LEAST_MOVE_ROWS;
  return positionRows(seats, Math.min(columns, SMALLEST.columns)) + moveRows;
}

/** Shares out the rows above the hand. */
export function layoutFor({ columns, rows }: Size, seats: number, moveRows?: number): Layout {
  const sides = sidesFor(seats);
  const width = Math.floor(columns / sides);
  const top = dashboardRowsFor(width);
  const fewest = moveRows ?? moveRowsFor(seats, columns);
  const spare = rows - top - fewest;
  // The card table comes only after cars of two rows.
  const beyond = spare - 2 * sides;
  const { least, tall, most } = TABLE_ROWS;
  const tableRows =
    beyond < least || !cardTableFits(columns, sides)
      ? 0
      : beyond < tall + sides + 3
        ? clamp(beyond - 1, least, least + 1)
        : clamp(Math.round(beyond * 0.6), tall, most);
  const free = spare - tableRows;
  const moreMoves =
    moveRows === undefined
      ? clamp(Math.min(Math.min(seats, 2 * fewest) - fewest, free - 3 * sides - 1), 0, seats)
      : 0;
  const room = free - moreMoves;
  const roadRows = roadRowsFor(sides, { columns, rows: room < 2 * sides ? Math.min(room, sides + 1) : room });
  return {
    dashboard: { columns: width, rows: top },
    road: { columns, rows: roadRows },
    cardTable: tableRows > 0 ? { columns, rows: tableRows } : undefined,
    moves: { columns: columns - 2, rows: Math.max(0, rows - top - roadRows - tableRows) },
  };
}
