import type { Random } from '../engine/chance.ts';
import { InputError } from '../engine/errors.ts';
import { range } from '../engine/lists.ts';
import { fold, quote } from '../engine/text.ts';

/** With no vowels, a code spells no word. */
const LETTERS: string = 'BCDFGHJKLMNPQRSTVWXZ';
const TABLE_LETTERS: number = 4;
const SECRET_LETTERS: number = 6;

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

/** Reads either kind of code, in any letter case, with or without its dash. */
export function readCode(typed: string): { table: string; rejoin?: string } {
  const all = fold(typed).toUpperCase();
  const [table, secret] = [all.slice(0, TABLE_LETTERS), all.slice(TABLE_LETTERS)];
  if (!/^[A-Z]+$/.test(all) || ![TABLE_LETTERS, TABLE_LETTERS + SECRET_LETTERS].includes(all.length)) {
    throw new InputError(`${quote(typed)} is not a code. A table's code is ${TABLE_LETTERS} letters.`);
  }
  return { table, rejoin: secret ? `${table}-${secret}` : undefined };
}
