import { isSimple } from '../presentation/fit.ts';
import { CARET } from '../ui/graphics/caret.ts';
import { toAscii } from '../ui/theme/ascii.ts';
import { blankOf, type Cells, cellsOf, type Pen, penAt } from './cells.ts';

export interface Position {
  readonly row: number;
  readonly column: number;
}

/** A whole picture, as Ink drew it. */
export interface Frame {
  readonly lines: readonly string[];
  readonly columns: number;
  /** Those of the rows that have been read. A row that changes is likely to change in the next frame too. */
  readonly cells: Cells[];
  /** Where typing goes, if a text field is open. */
  readonly caret?: Position;
  /** Whether many terminals show it, so that the work of painting it is worth keeping. */
  readonly isShared?: boolean;
}

/** Characters to write side by side with one pen. One of doubtful width always stands alone. */
export interface Run {
  readonly column: number;
  readonly pen: Pen;
  text: string;
}

export interface RowChange {
  readonly row: number;
  /** Whether to wipe the row first. */
  readonly wipe: boolean;
  readonly runs: readonly Run[];
}

/** So many unchanged ASCII characters cost less to write again than to step over. */
const LONGEST_BRIDGE: number = 3;

/** Keeps a place in a shared frame for each watcher's own rejoin code. */
export const ANY_CODE: string = '¶'.repeat(11);

export const NO_FRAME: Frame = { lines: [], columns: 0, cells: [] };

export function frameOf(text: string, columns: number, ascii: boolean): Frame {
  const lines = (ascii ? toAscii(text) : text).split('\n');
  const row = lines.findIndex((line) => line.includes(CARET));
  if (row < 0) return { lines, columns, cells: [] };
  const caret = { row, column: cellsOf(lines[row].split(CARET)[0]).texts.length };
  return { lines: lines.map((line) => line.replaceAll(CARET, '')), columns, cells: [], caret };
}

function cellsIn({ lines, cells }: Frame, row: number): Cells {
  cells[row] ??= cellsOf(lines[row] ?? '');
  return cells[row];
}

function rowChange(row: number, old: Cells, fresh: Cells, columns: number): RowChange {
  // Terminals disagree about emoji and joined scripts, so a row with any is painted whole.
  const wipe = !old.simple || !fresh.simple;
  const runs: Run[] = [];
  let open: Run | undefined;
  let bridge = '';
  for (let column = 0; column < Math.min(columns, Math.max(old.texts.length, fresh.texts.length)); column++) {
    const text = fresh.texts[column] ?? ' ';
    const pen = penAt(fresh, column);
    const isSame = !wipe && text === (old.texts[column] ?? ' ') && pen === penAt(old, column);
    if (isSame && !open) continue;
    const standsAlone = text === '' || (wipe && !isSimple(text));
    const suitsPen = open && (open.pen === pen || (text === ' ' && pen === blankOf(open.pen)));
    if (standsAlone || !suitsPen || (isSame && (text > '~' || bridge.length === LONGEST_BRIDGE)))
      open = undefined;
    if (isSame || text === '') bridge = open ? bridge + text : '';
    else {
      if (open) open.text += bridge + text;
      else runs.push({ column, pen, text });
      open = standsAlone ? undefined : runs.at(-1);
      bridge = '';
    }
  }
  return { row, wipe, runs };
}

function compare(before: Frame, after: Frame): RowChange[] {
  return after.lines.flatMap((line, row) =>
    line === (before.lines[row] ?? '')
      ? []
      : [rowChange(row, cellsIn(before, row), cellsIn(after, row), after.columns)],
  );
}

/** Many watchers go from the same frame to the same frame, and only the first pays for comparing them. */
const known: WeakMap<Frame, WeakMap<Frame, readonly RowChange[]>> = new WeakMap();

export function changesBetween(before: Frame, after: Frame): readonly RowChange[] {
  if (!after.isShared) return compare(before, after);
  const ways = known.get(after) ?? new WeakMap<Frame, readonly RowChange[]>();
  const changes = ways.get(before) ?? compare(before, after);
  known.set(after, ways.set(before, changes));
  return changes;
}
