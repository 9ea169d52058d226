export type Cell = string | number | undefined;

/** Without it at the start of a file, Excel reads UTF-8 as the local code page. */
export const BYTE_ORDER_MARK: string = '\ufeff';

/** A spreadsheet would run text that starts like a formula, so it gets an apostrophe. Some start a cell at ";". */
export function withoutFormula(text: string): string {
  return text.replace(/(^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r])/g, "$1'");
}

export function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = withoutFormula(cell);
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
