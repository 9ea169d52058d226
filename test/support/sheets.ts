import { join } from 'node:path';
import { readCsv } from '../../source/storage/server/sheets.ts';
import { readText } from '../../source/system/files.ts';

/** The rows of one of a class's files, by their columns. */
export function rowsIn(folder, sheet) {
  const [head, ...rows] = readCsv(readText(join(folder, `${sheet}.csv`), 20));
  return rows.map((row) => Object.fromEntries(head.map((column, at) => [column, row[at]])));
}
