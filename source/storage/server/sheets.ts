import { round } from '../../engine/text.ts';
import { BYTE_ORDER_MARK, csvCell, withoutFormula } from '../../lab/csv-cell.ts';

export const COLUMNS = {
  games: ['id', 'ended', 'table', 'game', 'rules', 'name', 'computer', 'order', 'score', 'won', 'changed'],
  people: ['name', 'joined', 'left', 'games', 'wins'],
  votes: ['question', 'name', 'answer', 'asked'],
} as const;

/** A folder of version 1 lacks it. */
const NEW_COLUMN: string = 'asked';

export type SheetName = keyof typeof COLUMNS;

/** Cells, in the order of the sheet's columns. */
export type Row = readonly string[];

/** Columns that the teacher has added come after the sheet's own. */
export interface Sheet {
  readonly head: Row;
  readonly rows: readonly Row[];
}

/** What is needed to write a lesson's totals again without adding them twice. */
export interface Totals {
  /** The row that each of the lesson's names had before it, or null. */
  readonly before: Readonly<Record<string, Row | null>>;
  /** The names that have been written and are numbers, since a spreadsheet saves "007" as "7". */
  readonly numbers: readonly string[];
}

/** Enough for shares of a win to add up. */
export const DECIMALS: number = 4;

/** Names with one key have one row, in which the lessons add up. */
export function nameKey(name: string): string {
  return asWritten(name).toLowerCase();
}

export function readSheet(name: SheetName, text: string): Sheet {
  const columns: Row = COLUMNS[name];
  const [head = columns, ...rows] = readCsv(text);
  const places = columns.map((column) => head.findIndex((cell) => cell.trim().toLowerCase() === column));
  const lacking = columns.find((column, at) => places[at] < 0 && column !== NEW_COLUMN);
  if (lacking) throw new Error(`${name}.csv has no column "${lacking}"`);
  const arranged = (row: Row): Row => [
    ...places.map((at) => row[at] ?? ''),
    ...row.filter((_, at) => !places.includes(at)),
  ];
  return { head: [...columns, ...arranged(head).slice(columns.length)], rows: rows.map(arranged) };
}

/** Finds each wanted row's place among the old ones, by the first key that fits. No place is given twice. */
function placesOf(
  wanted: readonly Row[],
  old: readonly Row[],
  keys: readonly ((row: Row) => string | undefined)[],
): Map<Row, Row> {
  const found = new Map<Row, Row>();
  let left = wanted;
  for (const keyOf of keys) {
    const free = new Map<string | undefined, Row[]>();
    for (const row of old.filter((each) => !found.has(each)).reverse())
      free.get(keyOf(row))?.push(row) ?? free.set(keyOf(row), [row]);
    free.delete(undefined);
    left = left.filter((row) => {
      const place = free.get(keyOf(row))?.pop();
      if (place) found.set(place, row);
      return !place;
    });
  }
  return found;
}

/** The old rows where they were, with the teacher's cells, and then the new ones. `otherwise` has the rest, and may drop them. */
function merged(
  old: readonly Row[],
  wanted: readonly Row[],
  places: ReadonlyMap<Row, Row>,
  otherwise: (row: Row) => Row | null = (row) => row,
): Row[] {
  const placed = new Set(places.values());
  const kept = old.flatMap((row) => {
    const cells = places.get(row) ?? otherwise(row);
    return cells ? [[...cells, ...row.slice(cells.length)]] : [];
  });
  return [...kept, ...wanted.filter((row) => !placed.has(row))];
}

export function gameKey(row: Row): string {
  return `${row[COLUMNS.games.indexOf('id')]} ${row[COLUMNS.games.indexOf('order')]}`;
}

export function withGames(old: readonly Row[], wanted: readonly Row[]): Row[] {
  return merged(old, wanted, placesOf(wanted, old, [gameKey]));
}

/** `wanted` has all the votes on the questions that were `asked` at those times. */
export function withVotes(old: readonly Row[], wanted: readonly Row[], asked: readonly string[]): Row[] {
  const byName = ([, name, , time]: Row): string => `${time} ${nameKey(name)}`;
  // What is left has been renamed.
  const byAnswer = ([, , answer, time]: Row): string => `${time} ${asWritten(answer)}`;
  const places = placesOf(wanted, old, [byName, byAnswer]);
  return merged(old, wanted, places, (row) => (asked.includes(row[3]) ? null : row));
}

/** A spreadsheet may have saved the first with a decimal comma. */
function plus(cell: string, amount: string): string {
  return String(round((Number(cell.replace(',', '.')) || 0) + Number(amount), DECIMALS));
}

/** Gives their zeros back to names that a spreadsheet has taken for numbers. */
function withZeros(old: readonly Row[], names: readonly string[]): Row[] {
  const known = names.map((name) => [name]);
  const exactly = ([name]: Row): string => name;
  const places = placesOf(known, old, [
    exactly,
    ([name]) => (isNumber(name) ? String(Number(name)) : undefined),
  ]);
  return old.map((row) => {
    const name = places.get(row)?.[0];
    return name !== undefined && name.length > row[0].length ? row.with(0, name) : row;
  });
}

/** `wanted` has all of one lesson's people. An earlier lesson's row is added to, and is as it was once nobody has its name. */
export function withPeople(
  found: readonly Row[],
  wanted: readonly Row[],
  totals: Totals,
): { rows: Row[]; totals: Totals } {
  const keyOf = ([name]: Row): string => nameKey(name);
  const old = withZeros(found, totals.numbers);
  const numbers = [
    ...new Set([...totals.numbers, ...[...old, ...wanted].map(([name]) => name).filter(isNumber)]),
  ];
  const own = new Map(old.toReversed().map((row) => [keyOf(row), row.slice(0, COLUMNS.people.length)]));
  const before = new Map(Object.entries(totals.before));
  for (const key of wanted.map(keyOf)) if (!before.has(key)) before.set(key, own.get(key) ?? null);
  const summed = wanted.map((row): Row => {
    const [earlier, [, , left, games, wins]] = [before.get(keyOf(row)), row];
    return earlier ? [earlier[0], earlier[1], left, plus(earlier[3], games), plus(earlier[4], wins)] : row;
  });
  // A row that this lesson made follows its student to a new name.
  const byArrival = (row: Row): string | undefined => (before.get(keyOf(row)) === null ? row[1] : undefined);
  const rows = merged(old, summed, placesOf(summed, old, [keyOf, byArrival]), (row) => {
    const earlier = before.get(keyOf(row));
    return earlier === undefined ? row : earlier;
  });
  return { rows, totals: { before: Object.fromEntries(before), numbers } };
}

const NUMBER: RegExp = /^-?\d+(\.\d+)?$/;

function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** A cell as the file holds it. */
export function asWritten(cell: string): string {
  return isNumber(cell) ? cell : withoutFormula(cell);
}

export function csvLines(rows: readonly (readonly string[])[]): string {
  return rows
    .map((cells) => `${cells.map((cell) => (isNumber(cell) ? cell : csvCell(cell))).join(',')}\r\n`)
    .join('');
}

export function writeCsv(rows: readonly (readonly string[])[]): string {
  return BYTE_ORDER_MARK + csvLines(rows);
}

/**
 * Reads a table as any spreadsheet saves it, with the separator of its first line. Lines end in \n.
 * A stray quotation mark stays text. csv-parse would refuse the sheet, and no more results would reach it.
 */
export function readCsv(text: string): string[][] {
  const separator = /^[^\n]*?([,;\t])/.exec(text)?.[1] ?? ',';
  const cells = new RegExp(`(?:"([^"]*(?:""[^"]*)*)"|([^${separator}\n]*))(${separator}|\n|$)`, 'g');
  const rows: string[][] = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cells)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}
