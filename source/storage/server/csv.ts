import { BYTE_ORDER_MARK, csvCell, withoutFormula } from '../../lab/csv-cell.ts';

const NUMBER: RegExp = /^-?\d+(\.\d+)?$/;

export function isNumber(cell: string): boolean {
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
