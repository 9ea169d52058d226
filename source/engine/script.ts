import { InputError, locate, type Warn } from './errors.ts';
import type { Game, Kinds, Setup } from './game.ts';
import { columnsInWords, columnsOf, filled, type Row, type ScriptForm } from './script-form.ts';
import { isErrorValue, rowsIn } from './script-rows.ts';
import { quote } from './text.ts';

/** For a game that has no form of its own: each line is an outcome. */
const LINES: ScriptForm = {
  spaced: false,
  outcomeIn: (text) => text.replaceAll('\t', ' '),
  resembles: () => true,
  isHeader: () => false,
  columnsIn: () => [],
  join: (cells) => cells.join(' '),
};

/** How many rows stand above the outcomes. Without any outcome below them, they are mistakes and not titles. */
function headingsIn(rows: readonly Row[], form: ScriptForm): number {
  const isData = (row: Row): boolean =>
    form.outcomeIn(row.text) !== undefined ||
    row.cells.some(isErrorValue) ||
    (!form.isHeader(row) && form.resembles(row));
  const above = rows.findIndex(isData);
  const header = (above < 0 ? rows.slice(0, -1) : rows.slice(0, above)).findLastIndex(form.isHeader);
  return header >= 0 ? header + 1 : Math.max(above, 0);
}

/** A title labels no columns. */
function labelsIn(row: Row | undefined, form: ScriptForm): readonly string[] {
  return row && (form.isHeader(row) || (!row.isWords && filled(row.cells).length > 1)) ? row.cells : [];
}

function emptyCell(column: number): InputError {
  return new InputError(`the cell in column ${column + 1} is empty, and other rows fill it.`);
}

function checkValues(cells: readonly string[]): void {
  const error = cells.find(isErrorValue);
  if (error) throw new InputError(`${quote(error)} is a spreadsheet's error value. Mend that cell.`);
}

/** A row that is an outcome and no more may stand anywhere, but a gap in it means that something is lost. */
function wholeRow({ text, cells }: Row, form: ScriptForm, inUse: ReadonlyMap<number, unknown>): string {
  const outcome = form.outcomeIn(text);
  if (outcome === undefined) checkValues(cells);
  const [first, last] = [cells.findIndex(Boolean), cells.findLastIndex(Boolean)];
  const gap = cells.findIndex(
    (cell, column) => !cell && column > first && column < last && inUse.has(column),
  );
  if (gap >= 0) throw emptyCell(gap);
  return outcome ?? form.join([text]);
}

function partOfRow({ text, cells }: Row, form: ScriptForm, columns: readonly number[]): string {
  const alone = columns.length > 1 && cells.length === 1;
  const outcome = alone ? form.outcomeIn(text) : undefined;
  if (outcome !== undefined) return outcome;
  const used = columns.map((column) => cells[column] ?? '');
  checkValues(used);
  if (used.includes('')) throw emptyCell(columns[used.indexOf('')]);
  return form.join(used);
}

/** The outcomes that a script lists, one to a row. `file` names it in errors, and `warn` hears what was passed over. */
export function readScript<K extends Kinds>(
  text: string,
  file: string,
  game: Game<K>,
  setup: Setup<K['options']>,
  warn?: Warn,
): K['step'][] {
  const at = <Value>({ line }: Row, work: () => Value): Value => {
    try {
      return work();
    } catch (error) {
      throw locate(`${file}, line ${line}`, error);
    }
  };
  const form = game.notation.scriptForm?.(setup) ?? LINES;
  const all = rowsIn(text, form);
  if (all.length === 0) {
    warn?.(`${file} has only comments and empty lines, so the seed plays.`);
    return [];
  }

  const headings = headingsIn(all, form);
  const header: Row | undefined = all[headings - 1];
  const rows = all.slice(headings).filter((row) => row.text !== header?.text);
  if (rows.length === 0) rows.push(all[headings]);
  const inUse = columnsOf(rows);
  const labels = labelsIn(header, form);
  const isBare = labels.length === 0 && rows.every((row) => form.outcomeIn(row.text) !== undefined);
  const columns = isBare ? [] : at(rows[0], () => form.columnsIn(rows, labels));

  const read = game.notation.outcomeReader(setup);
  const outcomes = rows.map((row) =>
    at(row, () => read(columns.length > 0 ? partOfRow(row, form, columns) : wholeRow(row, form, inUse))),
  );

  const skipsColumns = columns.length > 0 && columns.length < inUse.size;
  if (skipsColumns || headings > 0) {
    const [first, last] = [rows[0].line, rows[rows.length - 1].line];
    const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    warn?.(`${file}: using ${lines}${skipsColumns ? `, ${columnsInWords(columns)}` : ''}.`);
  }
  return outcomes;
}
