import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../engine/errors.ts';
import { cleanName } from '../engine/players.ts';
import { EXCEL_LINE, isErrorValue, SEPARATORS } from '../engine/script-rows.ts';
import { fenceFault, grouped, quote } from '../engine/text.ts';
import type { ListRow } from './class-list.ts';
import { isTeachersName } from './names.ts';

export const LIST_MEGABYTES: number = 8;
export const MOST_LISTED: number = 10_000;
const MOST_LINES: number = 100_000;
const LONGEST_LINE: number = 100_000;
const LONGEST_CELL: number = 300;
/** A title, a date and the like may stand above the headings. */
const HEADINGS_WITHIN: number = 20;

/** Headings without case, accents, spaces or a remark in brackets. Moodle exports them in the teacher's language. */
const HEADINGS = {
  given: /^(student)?(first|firstnames?|givennames?|forenames?|vorname|prenom|voornaam)$/,
  family:
    /^(student)?(last|lastname|surname|familyname|nachname|nomdefamille|apellidos?|achternaam|cognome|sobrenome)$/,
  whole: /^(students?|(student|full|display|sortable)names?|studentfullname|pupils?|participants?|learner)$/,
  /** The whole name, or else whichever part has no heading of its own. */
  name: /^(names?|nom|nombre|nome|naam)$/,
  login:
    /^((student|school)?e?mail(address|adresse|adres)?|adressedecourriel|courriel|direcciondecorreo|correo|username|benutzername|anmeldename|(sis)?login(id)?|netid)$/,
} as const;

/** Rows that a gradebook adds: Canvas's and Blackboard's trial students, and what is said of each column. */
const NO_STUDENT: RegExp =
  /^(points possible|points|date|class average|(overall )?average|total|test student|.*_previewuser)$/i;
const SUFFIX: RegExp = /^(jr|sr|ii|iii|iv)\.?$/i;
const ADDRESS: RegExp = /<?([^\s,;<>"]+@[^\s,;<>"]+)>?/g;
const LIST_MARK: RegExp = /^(\d+[.)]|[-*•])\s+/;
const NO_COLUMN: string =
  'no column of names was found. Head one "Name", or two "First name" and "Last name", or give one name on each line';

interface Columns {
  readonly width: number;
  /** In the order in which a name is said. */
  readonly names: readonly number[];
  readonly logins: readonly number[];
}

interface NumberedRow extends ListRow {
  readonly line: number;
}

function tidy(cell: string = ''): string {
  return cleanName(cell.replace(/\s+/g, ' ')).normalize();
}

function columnsIn(cells: readonly string[]): Columns {
  const keys = cells.map((cell) =>
    cell
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\([^()]*\)|[^\p{L}\d]/gu, ''),
  );
  const [given, family, whole, name] = [HEADINGS.given, HEADINGS.family, HEADINGS.whole, HEADINGS.name].map(
    (heading) => keys.findIndex((key) => heading.test(key)),
  );
  const choices = [[given, family], [whole], [given, name], [name, family], [name], [given]];
  return {
    width: cells.length,
    names: choices.find((columns) => !columns.includes(-1)) ?? [],
    logins: keys.flatMap((key, at) => (HEADINGS.login.test(key) ? [at] : [])),
  };
}

/** "Lee, Ann" is Ann Lee, but "Bo Ray, Jr." stays as it is. */
function givenFirst(name: string): string {
  const parts = name.split(',').flatMap((part) => part.trim() || []);
  const [family, ...given] = parts.filter((part) => !SUFFIX.test(part));
  return [...given, family, ...parts.filter((part) => SUFFIX.test(part))].join(' ').trim();
}

function rowsUnder(
  lines: readonly string[],
  heading: number,
  delimiter: string,
  columns: Columns,
): NumberedRow[] {
  const rows: NumberedRow[] = [];
  const add = (cells: string[], { lines: line }: { lines: number }): null => {
    // Its name may have been split in two, which would put every other cell in the wrong column.
    if (cells.slice(columns.width).some((cell) => cell.trim()))
      throw new InputError(
        `line ${heading + 1 + line} has more cells than there are headings. Put quotation marks around a name with a comma`,
      );
    const parts = columns.names.map((at) => tidy(cells[at]));
    const logins = columns.logins.flatMap((at) => tidy(cells[at]) || []);
    const name = parts.length === 1 ? givenFirst(parts[0]) : parts.join(' ').trim();
    // A sheet that was pasted under another brings its headings.
    const isHeading = parts.every((part) => columnsIn([part]).names.length > 0 || HEADINGS.family.test(part));
    if (name && !isHeading) rows.push({ name, logins, line: heading + 1 + line });
    return null;
  };
  try {
    parse(lines.slice(heading + 1).join('\n'), {
      delimiter,
      relax_quotes: true,
      relax_column_count: true,
      ltrim: true,
      on_record: add,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `a quotation mark after line ${rows.at(-1)?.line ?? heading + 1} is never closed. Remove it, or export the list again`,
    );
  }
  return rows;
}

/** Undefined if no line has headings. */
function tableRows(lines: readonly string[]): NumberedRow[] | undefined {
  const headed = lines.slice(0, HEADINGS_WITHIN).flatMap((line, at) => {
    const [delimiter] = SEPARATORS.toSorted((a, b) => line.split(b).length - line.split(a).length);
    const cells = line.replace(/"[^"]*"/g, (cell) => cell.replaceAll(delimiter, ' ')).split(delimiter);
    // Under a lone heading, a comma is part of a name.
    return [{ at, delimiter: cells.length > 1 ? delimiter : '\0', ...columnsIn(cells) }];
  });
  const weight = ({ names, logins }: Columns): number => names.length && names.length + logins.length;
  const [best] = headed.toSorted((a, b) => weight(b) - weight(a));
  if (best.names.length > 0) return rowsUnder(lines, best.at, best.delimiter, best);
  if (headed.some(({ logins }) => logins.length > 0)) throw new InputError(NO_COLUMN);
  return undefined;
}

/** A name on each line, with an e-mail address if it has one. */
function textRows(lines: readonly string[]): NumberedRow[] {
  return lines.flatMap((text, at) => {
    if (!/[^\s,;"]/.test(text) || /^\s*#(\s|$)/.test(text) || EXCEL_LINE.test(text)) return [];
    const short = text.slice(0, 2 * LONGEST_CELL);
    const logins = [...short.matchAll(ADDRESS)].map(([, address]) => tidy(address));
    const rest = short.replace(ADDRESS, '').replace(/^[\s,;]+|[\s,;]+$/g, '');
    const name = rest.replace(/^"(.*)"$/, '$1').replace(LIST_MARK, '');
    const parts = name.split(',').filter((part) => !SUFFIX.test(part.trim()));
    const isName = parts.length <= 2 && parts.every((part) => /\p{L}/u.test(part));
    if (!isName || /[\t;|]|,\S/.test(name))
      throw new InputError(`line ${at + 1}, ${quote(text.trim())}, is not one name, and ${NO_COLUMN}`);
    return [{ name: givenFirst(tidy(name)), logins, line: at + 1 }];
  });
}

function check({ name, logins, line }: NumberedRow): void {
  if ([name, ...logins].some(({ length }) => length > LONGEST_CELL))
    throw new InputError(`line ${line} has a name or a login of more than ${LONGEST_CELL} characters`);
  if (!/\p{L}/u.test(name) || name.split(' ').some(isErrorValue))
    throw new InputError(`line ${line} has ${quote(name)} where a name should be`);
}

/** The students in a text, or in a gradebook's export. It throws an InputError with the cause. */
export function readClassList(text: string): ListRow[] {
  if (/^\s*(<|[[{]\s*["{[])/.test(text))
    throw new InputError('it is a web page, XML or JSON. Export the list as CSV');
  const fence = fenceFault(text);
  if (fence) throw new InputError(fence.slice(0, -1));
  const lines = text.split('\n', MOST_LINES + 1);
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0)
    throw new InputError(`line ${long + 1} is longer than the limit of ${grouped(LONGEST_LINE)} characters`);
  if (lines.length > MOST_LINES)
    throw new InputError(`it has more than the limit of ${grouped(MOST_LINES)} lines`);
  const rows = (tableRows(lines) ?? textRows(lines)).filter(
    ({ name }) => !NO_STUDENT.test(name) && !isTeachersName(name),
  );
  if (rows.length === 0) throw new InputError(text.trim() ? 'it lists no students' : 'it is empty');
  if (rows.length > MOST_LISTED)
    throw new InputError(`it lists more than the limit of ${grouped(MOST_LISTED)} students`);
  rows.forEach(check);
  // A student of two sections has two rows. Without logins, they are two students of one name.
  const distinct = new Map(
    rows.map((row) => [row.logins.length > 0 ? `${row.name} ${row.logins}` : row, row]),
  );
  return [...distinct.values()].map(({ name, logins }) => ({ name, logins }));
}
