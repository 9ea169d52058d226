import { round } from '../../../engine/text.ts';
import { asWritten, readCsv, writeCsv } from './csv.ts';

export const COLUMNS = {
  games: ['id', 'ended', 'table', 'game', 'rules', 'name', 'computer', 'order', 'score', 'won', 'changed'],
  people: ['name', 'joined', 'left', 'games', 'wins'],
  votes: ['question', 'name', 'answer'],
} as const;

export type SheetName = keyof typeof COLUMNS;

/** Cells, in the order of the sheet's columns. */
export type Row = readonly string[];

/** Adds a row, or replaces or removes one that this server wrote. */
export interface RowEdit {
  readonly was?: Row;
  readonly now?: Row;
}

/** It says nothing of the other rows, which may be an earlier lesson's, or as a spreadsheet has left them. */
export interface SheetOrder {
  readonly sheet: SheetName;
  readonly changes: readonly RowEdit[];
}

type Edit = (rows: string[][], change: RowEdit) => void;

/** Enough for shares of a win to add up. */
export const DECIMALS: number = 4;

/** What finds a row again after a spreadsheet has saved it, which drops the zeros of "007". */
function keyOf(cell: string): string {
  return cell.replace(/^0+(?=\d+$)/, '').toLowerCase();
}

/** Replaces the last row that has the old one's cells in the `keys` columns. */
function replacing(columns: Row, keys: Row): Edit {
  const places = keys.map((key) => columns.indexOf(key));
  return (rows, { was, now }) => {
    const old = was && rows.findLast((row) => places.every((at) => keyOf(row[at]) === keyOf(was[at])));
    if (old && now) old.splice(0, now.length, ...now);
    else if (old) rows.splice(rows.indexOf(old), 1);
    else if (now) rows.push([...now]);
  };
}

/** A spreadsheet may have saved it with a decimal comma. */
function plus(cell: string, amount: number): string {
  return String(round((Number(cell.replace(',', '.')) || 0) + amount, DECIMALS));
}

/** A name has one row, in which the lessons add up. */
const addingUp: Edit = (rows, { was, now }) => {
  const rowOf = ([name]: Row): string[] | undefined => rows.find((row) => keyOf(row[0]) === keyOf(name));
  const count = (row: string[], [, , left, games, wins]: Row, sign: number): void =>
    void row.splice(2, 3, left, plus(row[3], sign * Number(games)), plus(row[4], sign * Number(wins)));
  const old = was && rowOf(was);
  const isThisLessons = old && old[1] === was[1];
  const row = now && (rowOf(now) ?? (isThisLessons ? old : undefined));
  if (old) count(old, was, -1);
  if (isThisLessons && old !== row) rows.splice(rows.indexOf(old), 1);
  if (!now) return;
  if (!row) return void rows.push([...now]);
  row[0] = now[0];
  count(row, now, 1);
};

const EDITS: Readonly<Record<SheetName, Edit>> = {
  games: replacing(COLUMNS.games, ['id', 'order']),
  people: addingUp,
  votes: replacing(COLUMNS.votes, ['question', 'name']),
};

/** A sheet's new text. Columns that the teacher has added are kept, after the sheet's own. */
export function editSheet(text: string, { sheet, changes }: SheetOrder): string {
  const columns: Row = COLUMNS[sheet];
  const [head = [...columns], ...found] = readCsv(text);
  const places = columns.map((column) => head.findIndex((cell) => cell.trim().toLowerCase() === column));
  if (places.includes(-1)) throw new Error(`${sheet}.csv has no column "${columns[places.indexOf(-1)]}"`);
  const arranged = (row: Row): string[] => [
    ...places.map((at) => row[at] ?? ''),
    ...row.filter((_, at) => !places.includes(at)),
  ];
  const rows = found.map(arranged);
  for (const { was, now } of changes)
    EDITS[sheet](rows, { was: was?.map(asWritten), now: now?.map(asWritten) });
  const top = [...columns, ...arranged(head).slice(columns.length)];
  return writeCsv([top, ...rows.map((row) => [...row, ...top.slice(row.length).fill('')])]);
}
