import type { Random } from '../engine/chance.ts';
import { InputError } from '../engine/errors.ts';
import { range } from '../engine/lists.ts';
import { fold, quote } from '../engine/text.ts';

/** With no vowels, a code spells no word. */
const LETTERS: string = 'BCDFGHJKLMNPQRSTVWXZ';
const TABLE_LETTERS: number = 4;
const SECRET_LETTERS: number = 6;
const STUDENT_GROUPS: number = 3;
const GROUP_LETTERS: number = 3;

function letters(count: number, random: Random): string {
  return range(count)
    .map(() => LETTERS[Math.floor(random() * LETTERS.length)])
    .join('');
}

export function newTableCode(random: Random): string {
  return letters(TABLE_LETTERS, random);
}

/** A table's code and a secret, which together give one seat back. */
export function newRejoinCode(table: string, random: Random): string {
  return `${table}-${letters(SECRET_LETTERS, random)}`;
}

function inGroups(all: string): string {
  return range(STUDENT_GROUPS)
    .map((group) => all.slice(group * GROUP_LETTERS, (group + 1) * GROUP_LETTERS))
    .join('-');
}

/** "BCD-FGH-JKL", which says who somebody is for the whole lesson. */
export function newStudentCode(random: Random): string {
  return inGroups(letters(STUDENT_GROUPS * GROUP_LETTERS, random));
}

/** A table's code has no `rejoin`, and a student's no `table`. A seat's has both. */
export function readCode(typed: string): { table?: string; rejoin?: string } {
  const all = fold(typed).toUpperCase();
  const [table, secret] = [all.slice(0, TABLE_LETTERS), all.slice(TABLE_LETTERS)];
  switch (/^[A-Z]+$/.test(all) && all.length) {
    case TABLE_LETTERS:
      return { table };
    case TABLE_LETTERS + SECRET_LETTERS:
      return { table, rejoin: `${table}-${secret}` };
    case STUDENT_GROUPS * GROUP_LETTERS:
      return { rejoin: inGroups(all) };
    default:
      throw new InputError(`${quote(typed)} is not a code. A table's code is ${TABLE_LETTERS} letters.`);
  }
}
