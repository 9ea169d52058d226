import { toAscii } from '../../ui/ascii.ts';
import { isSimple } from '../../ui/fit.ts';
import { BLANK, type Cell, cellsOf } from './cells.ts';

/** A whole picture, as Ink drew it. */
export interface Frame {
  readonly lines: readonly string[];
  readonly columns: number;
}

export interface RowChange {
  readonly row: number;
  /** Whether to wipe the row first. */
  readonly wipe: boolean;
  readonly cells: readonly (readonly [column: number, cell: Cell])[];
}

export const NO_FRAME: Frame = { lines: [], columns: 0 };

export function frameOf(text: string, columns: number, ascii: boolean): Frame {
  return { lines: (ascii ? toAscii(text) : text).split('\n'), columns };
}

function isSame(a: Cell, b: Cell): boolean {
  return a.text === b.text && a.color === b.color && a.marks === b.marks;
}

function rowChange(row: number, before: string, after: string): RowChange {
  const [old, fresh] = [cellsOf(before), cellsOf(after)];
  // Terminals disagree about emoji and joined scripts, so a row with any is painted whole.
  const wipe = !isSimple(before) || !isSimple(after);
  const cells: [number, Cell][] = [];
  for (let column = 0; column < Math.max(old.length, fresh.length); column++) {
    const cell = fresh[column] ?? BLANK;
    if (cell.text && (wipe || !isSame(cell, old[column] ?? BLANK))) cells.push([column, cell]);
  }
  return { row, wipe, cells };
}

/** Many watchers go from the same frame to the same frame, and only the first pays for comparing them. */
const known: WeakMap<Frame, WeakMap<Frame, readonly RowChange[]>> = new WeakMap();

export function changesBetween(before: Frame, after: Frame): readonly RowChange[] {
  const ways = known.get(after) ?? new WeakMap<Frame, readonly RowChange[]>();
  const changes =
    ways.get(before) ??
    after.lines.flatMap((line, row) =>
      line === (before.lines[row] ?? '') ? [] : [rowChange(row, before.lines[row] ?? '', line)],
    );
  known.set(after, ways.set(before, changes));
  return changes;
}
