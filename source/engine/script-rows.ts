import { parse } from 'csv-parse/sync';
import type { Row, ScriptForm } from './script-form.ts';
import { printable } from './text.ts';

/** A comma comes late, since the others' cells may hold decimal commas. */
export const SEPARATORS: readonly string[] = ['\t', ';', ',', '|'];
export const EXCEL_LINE: RegExp = /^"?sep=(.)"?[\s,;]*$/i;
/** #N/A, #REF! and #NAME? in several languages, and a number that was too wide for its column. */
const ERROR_VALUE: RegExp =
  /^#(?:(?:N\/[ABD]|NV|[\p{Lu}¡¿][\p{Lu}/0]+[!?])"?\s*(?:[,;\t|]|$|\d)|#{2,}"?[,;\t]"?\d)/u;
const NUMBERING: RegExp = /^(\d+[.):])\s+(.+)$/;
const MOST_LINES_IN_A_CELL: number = 10;

export function isErrorValue(cell: string): boolean {
  return ERROR_VALUE.test(cell) || /^#{3,}$/.test(cell);
}

/** What cannot be seen does not count, but a tab parts cells. */
function visible(line: string): string {
  return line.split('\t').map(printable).join('\t');
}

/** A spreadsheet pads its rows with separators and empty cells. */
function unpadded(text: string): string {
  if (!/[^\s,;"]/.test(text)) return '';
  return text.match(/[^\s,;](?:.*[^\s,;])?/s)?.[0] ?? '';
}

function separatorsIn(line: string): string[] {
  const bare = line.split('#', 1)[0].replace(/"[^"]*"/g, 'x');
  return SEPARATORS.filter((each) => bare.includes(each) && (each !== '\t' || /\S\t+ *\S/.test(bare)));
}

/** The separator that most lines have. */
function usualSeparator(lines: readonly string[]): string {
  const found = lines.flatMap(separatorsIn);
  const counts = SEPARATORS.map((separator) => found.filter((each) => each === separator).length);
  return counts.some(Boolean) ? SEPARATORS[counts.indexOf(Math.max(...counts))] : ',';
}

function isOpen(text: string): boolean {
  return text.split('"').length % 2 === 0;
}

/** Whether quotation marks pair up around whole cells. The parser would tell, but takes far longer to fail. */
function isWellQuoted(text: string, delimiter: string): boolean {
  const outside = text.split('"').filter((_, part) => part % 2 === 0);
  const cells = outside.join('"').split(delimiter);
  return !isOpen(text) && cells.every((cell) => !cell.includes('"') || /^[\s"]*$/.test(cell));
}

/** Undefined if the quotation marks do not pair up. */
function quotedCells(text: string, delimiter: string): string[] | undefined {
  if (!isWellQuoted(text, delimiter)) return undefined;
  try {
    return parse(text, { delimiter, trim: true, record_delimiter: '\0' })[0];
  } catch {
    return undefined;
  }
}

function cellsIn(text: string, usual: string): string[] {
  const separator = text.includes(usual) ? usual : (separatorsIn(text)[0] ?? usual);
  const quoted = text.includes('"') ? quotedCells(text, separator) : undefined;
  return (quoted ?? text.replaceAll('"', '').split(separator)).map((cell) =>
    cell.replace(/\s+/g, ' ').trim(),
  );
}

/** "1. roll" is two cells. */
function numberApart([first, ...rest]: readonly string[]): string[] {
  return [...(NUMBERING.exec(first)?.slice(1) ?? [first]), ...rest];
}

/** How many lines make the row that starts here: more than one if a quoted cell holds line ends. */
function linesInRow(lines: readonly string[], start: number, separator: string): number {
  if (!isOpen(lines[start].split('#', 1)[0]) || !isOpen(lines[start])) return 1;
  const more = lines.slice(start + 1, start + MOST_LINES_IN_A_CELL).findIndex(isOpen) + 1;
  const joined = lines.slice(start, start + more + 1).join(' ');
  const cells = joined.includes(separator) && quotedCells(joined, separator);
  return cells && cells.length > 1 ? more + 1 : 1;
}

/** A # starts no comment in an error value, or in a cell such as "Ann #2" or "Roll #". */
function withoutComment(line: string, form: ScriptForm): string {
  let hasMoreCells: boolean | undefined;
  for (const { index } of line.matchAll(/(?<!#)#/g)) {
    const before = line.slice(Math.max(0, index - 2), index);
    const after = line.slice(index);
    const isInCell = /\p{L} ?$/u.test(before) && /^#\d*"?(?:[,;\t]|$)/.test(after);
    if (isInCell)
      hasMoreCells ??= form.outcomeIn(unpadded(line.split('#', 1)[0])) === undefined && /[,;\t]/.test(line);
    if (!(isInCell ? hasMoreCells : ERROR_VALUE.test(after))) return line.slice(0, index);
  }
  return line;
}

/** A script's rows. Each is split by itself, since a file that was typed may mix separators. */
export function rowsIn(script: string, form: ScriptForm): Row[] {
  const lines = script.split('\n').map(visible);
  const declared = EXCEL_LINE.exec(lines[0])?.[1];
  const separator = declared ?? usualSeparator(lines);
  const rows: Row[] = [];
  for (let start = declared ? 1 : 0, length = 1; start < lines.length; start += length) {
    length = linesInRow(lines, start, separator);
    const kept = withoutComment(lines.slice(start, start + length).join(' '), form);
    const text = unpadded(kept.split('#', 1)[0]) || unpadded(kept);
    const cells = text ? cellsIn(kept, separator) : [];
    const isWords = form.spaced && cells.length === 1;
    if (!cells.some(Boolean)) continue;
    rows.push({ line: start + 1, text, cells: isWords ? cells[0].split(' ') : numberApart(cells), isWords });
  }
  return rows;
}
