import { InputError } from './errors.ts';
import { listed } from './text.ts';

/** A line of a script that is neither empty nor a comment. */
export interface Row {
  readonly line: number;
  /** Without its comment, and the separators that pad it. */
  readonly text: string;
  readonly cells: readonly string[];
  /** Whether only spaces part its cells, so that they may be the words of a title. */
  readonly isWords: boolean;
}

/** How a game's outcomes look in a table. Columns count from 0. */
export interface ScriptForm {
  /** Whether spaces part the cells of a line that has no other separator. */
  readonly spaced: boolean;
  /** What the game's reader should be given, if the text is one outcome and no more. */
  outcomeIn(text: string): string | undefined;
  /** Whether the row holds an outcome or nearly does, and so is no title. */
  resembles(row: Row): boolean;
  /** Whether the row names the columns of the outcomes. */
  isHeader(row: Row): boolean;
  /** None, if no columns hold outcomes. It throws an InputError if several could. */
  columnsIn(rows: readonly Row[], labels: readonly string[]): number[];
  /** What the game's reader should be given for these cells. It throws an InputError that names a wrong one. */
  join(cells: readonly string[]): string;
}

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

/** The filled cells of each column that has any, from left to right. */
export function columnsOf(rows: readonly Row[]): Map<number, string[]> {
  const columns: string[][] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      if (!cell) continue;
      columns[column] ??= [];
      columns[column].push(cell);
    }
  }
  return new Map(columns.flatMap((cells, column) => [[column, cells] as const]));
}

/** One slip does not change what a column is for. */
export function mostly(cells: readonly string[], test: (cell: string) => unknown): boolean {
  return 2 * cells.filter(test).length >= cells.length;
}

/** Whether the cells number their rows, from 0 or from 1. */
export function isRunning(cells: readonly string[]): boolean {
  const first = Number(cells[0]);
  return first <= 1 && cells.every((cell, index) => Number(cell) === first + index);
}

/** "column 2", "columns 3 to 7" or "columns 1 and 4", from numbers that count from 0. */
export function columnsInWords(columns: readonly number[]): string {
  const [first, last] = [columns[0] + 1, columns[columns.length - 1] + 1];
  if (columns.length === 1) return `column ${first}`;
  const isRange = columns.length > 2 && (last - first + 1 === columns.length || columns.length > 10);
  const numbers = columns.map((column) => column + 1);
  return `columns ${isRange ? `${first} to ${last}` : listed(numbers, 'and')}`;
}

export function unclear(what: string, columns: readonly number[], header: string): InputError {
  return new InputError(
    `it is unclear where ${what} are, in ${columnsInWords(columns)}. Add a header with ${header}, or delete the other columns.`,
  );
}
