import { InputError, locate, type Warn } from './errors.ts';
import type { Game, Kinds, Setup } from './game.ts';
import { sum } from './lists.ts';
import { columnsInWords, columnsOf, filled, type Row, type ScriptForm } from './script-form.ts';
import { isErrorValue, rowsIn } from './script-rows.ts';
import { fenceFault, fold, grouped, listed, quote } from './text.ts';

const TOTAL: RegExp =
  /^(?:(?:sub|grand)?total[se]?|count|averages?|avg|mean|median|(?:zwischen|gesamt)?summe|gesamt(?:ergebnis)?|mittelwert|durchschnitt|somme|moyenne|promedio|totaal|gemiddelde)[:.]?$/;
/** These are names too. */
const EXTREME: RegExp = /^m(?:in|ax)(?:imum)?[:.]?$/;

function labelOf({ cells }: Row): string {
  return cells.find(Boolean) ?? '';
}

/** A deck may have a card called "total". */
function isHeadedAsTotal(row: Row, form: ScriptForm): boolean {
  return TOTAL.test(fold(labelOf(row))) && form.outcomeIn(labelOf(row)) === undefined;
}

/** Among the totals at the foot, a row such as "Max", which may be one of them or may be a player's. */
function ambiguousRowIn(rows: readonly Row[], form: ScriptForm): Row | undefined {
  const last = rows.findLastIndex((row) => !isHeadedAsTotal(row, form) && !EXTREME.test(fold(labelOf(row))));
  const foot = rows.slice(last + 1);
  if (!foot.some((row) => isHeadedAsTotal(row, form))) return undefined;
  const extremes = foot.filter((row) => !isHeadedAsTotal(row, form));
  // Above the totals, one alone is a player.
  return extremes.length === 1 && extremes[0] === foot[0] ? undefined : extremes[0];
}

function mayBePlayer(row: Row): InputError {
  return new InputError(
    `${quote(labelOf(row))} may be a player, or one of the totals. Delete the rows that only sum up the others.`,
  );
}

/** Whether the numbers of the last row are the sums of those above, whatever it is headed with. */
function endsInSums(rows: readonly Row[]): boolean {
  const [above, { cells }] = [rows.slice(0, -1), rows[rows.length - 1]];
  const isNumber = (cell: string): boolean => cell !== '' && !Number.isNaN(Number(cell));
  const isSum = (cell: string, column: number): boolean =>
    Number(cell) === sum(above.map((row) => Number(row.cells[column])));
  return (
    above.length > 1 &&
    cells.filter(isNumber).length > 1 &&
    cells.every((cell, column) => !isNumber(cell) || isSum(cell, column))
  );
}

/** As many as a spreadsheet has. */
const MOST_COLUMNS: number = 16_384;
const MOST_LINES_NAMED: number = 5;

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
  const header = (above < 0 ? rows : rows.slice(0, above)).findLastIndex(form.isHeader);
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

function faultIn({ text, cells }: Row): string | undefined {
  const isTooWide = cells.findLastIndex(Boolean) >= MOST_COLUMNS;
  return isTooWide
    ? `it has more than the limit of ${grouped(MOST_COLUMNS)} columns. Put each outcome on a line of its own.`
    : fenceFault(text);
}

function linesInWords(used: readonly Row[], totals: readonly Row[]): string {
  const [first, last] = [used[0].line, used[used.length - 1].line];
  if (first === last) return `line ${first}`;
  const gaps = totals.map(({ line }) => line).filter((line) => line > first && line < last);
  const except = gaps.length > MOST_LINES_NAMED ? `${gaps.length} rows of totals` : listed(gaps, 'and');
  return `lines ${first} to ${last}${except && ` except ${except}`}`;
}

/** The outcomes that a script lists, one to a row. `file` names it in errors, and `warn` hears what was passed over. */
export function readScript<K extends Kinds>(
  text: string,
  file: string,
  game: Game<K>,
  setup: Setup<K['options']>,
  warn?: Warn,
): K['step'][] {
  const located = ({ line }: Row, error: unknown): unknown => locate(`${file}, line ${line}`, error);
  const at = <Value>(row: Row, work: () => Value): Value => {
    try {
      return work();
    } catch (error) {
      throw located(row, error);
    }
  };
  const form = game.notation.scriptForm?.(setup) ?? LINES;
  const all = rowsIn(text, form);
  if (all.length === 0) {
    warn?.(`${file} has only comments and empty lines, so the seed plays.`);
    return [];
  }
  const faulty = all.find(faultIn);
  if (faulty) throw located(faulty, new InputError(faultIn(faulty)));

  const headings = headingsIn(all, form);
  const header: Row | undefined = all[headings - 1];
  const labels = labelsIn(header, form);
  const body = all.slice(headings).filter((row) => row.text !== header?.text);
  const ambiguous = ambiguousRowIn(body, form);
  if (ambiguous) throw located(ambiguous, mayBePlayer(ambiguous));
  const totals = new Set(body.filter((row) => isHeadedAsTotal(row, form)));
  const data = body.filter((row) => !totals.has(row));
  if (data.length === 0) {
    const cause = header
      ? 'this is a header, with no rows below it.'
      : 'this is a total, with no rows above it.';
    throw located(header ?? all[0], new InputError(cause));
  }

  const outcomesIn = (rows: readonly Row[]): K['step'][] => {
    const inUse = columnsOf(rows);
    const isBare = labels.length === 0 && rows.every((row) => form.outcomeIn(row.text) !== undefined);
    const columns = isBare ? [] : at(rows[0], () => form.columnsIn(rows, labels));
    const read = game.notation.outcomeReader(setup);
    const outcomes = rows.map((row) =>
      at(row, () => read(columns.length > 0 ? partOfRow(row, form, columns) : wholeRow(row, form, inUse))),
    );
    const skipsColumns = columns.length > 0 && columns.length < inUse.size;
    if (skipsColumns || rows.length < headings + body.length)
      warn?.(
        `${file}: using ${linesInWords(rows, [...totals])}${skipsColumns ? `, ${columnsInWords(columns)}` : ''}.`,
      );
    return outcomes;
  };
  try {
    return outcomesIn(data);
  } catch (error) {
    // Only now, since small sums may be an outcome by chance.
    if (endsInSums(data)) return outcomesIn(data.slice(0, -1));
    throw error;
  }
}
