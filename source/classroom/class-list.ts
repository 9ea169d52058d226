import { LONGEST_NAME } from '../engine/players.ts';
import { graphemes } from '../engine/text.ts';
import { keyOf, numbered } from './names.ts';

/** A student as the teacher's file has them. */
export interface ListRow {
  /** The given name first. */
  readonly name: string;
  /** Logins and e-mail addresses. */
  readonly logins: readonly string[];
}

/** Letters that are not a plain one with an accent, as a keyboard without them types them. */
const PLAIN: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};
const SPELT_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
/** Of a longer name, only so many words are tried in other orders. */
const MOST_WORDS: number = 8;

function respelt(text: string, letters: Readonly<Record<string, string>>): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);
}

/** Without case, accents or punctuation. */
function wordsOf(text: string): string[] {
  const bare = text.normalize('NFKD').replace(/[\u0300-\u036f'\u2019\u02bc]/g, '');
  return respelt(bare, PLAIN).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function looseKey(text: string): string {
  return wordsOf(text).join('');
}

/** Starting at any word, since a list does not say where the family name begins. */
function turns(words: readonly string[]): string[] {
  return words.slice(0, MOST_WORDS).map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** The first name, with only one of the others or with only the last few. */
function shortForms([first, ...rest]: readonly string[]): string[] {
  return rest
    .slice(0, MOST_WORDS)
    .flatMap((word, at) => (word.length > 1 ? [word, rest.slice(at).join('')] : []))
    .flatMap((family) => turns([first, family]));
}

function spellings(name: string): string[][] {
  return [wordsOf(name), wordsOf(respelt(name, SPELT_OUT))];
}

function loginsOf({ logins }: ListRow): string[] {
  return logins.flatMap((login) => [login, login.split('@')[0]]).map((login) => login.toLowerCase());
}

/** One way to compare what is typed with a row. `shown` is the row's name in the class. */
interface Comparison {
  readonly keyOf: (typed: string) => string;
  readonly keysOf: (row: ListRow, shown: string) => string[];
}

/** The strictest first, so that José and Jose each find themselves. */
const COMPARISONS: readonly Comparison[] = [
  { keyOf: (typed) => typed.toLowerCase(), keysOf: loginsOf },
  { keyOf, keysOf: ({ name }, shown) => [keyOf(name), keyOf(shown)] },
  { keyOf: looseKey, keysOf: ({ name }, shown) => [looseKey(name), looseKey(shown)] },
  { keyOf: looseKey, keysOf: ({ name }) => spellings(name).flatMap(turns) },
  { keyOf: looseKey, keysOf: (row) => loginsOf(row).map(looseKey) },
  { keyOf: looseKey, keysOf: ({ name }) => spellings(name).flatMap(shortForms) },
];

function cut(name: string): string {
  return graphemes(name).slice(0, LONGEST_NAME).join('').trimEnd();
}

/** The names that a class may have, and the ways in which their students may type them. */
export class ClassList {
  /** By the key of the name that is shown, which no two share. */
  readonly #rows: Map<string, ListRow> = new Map();
  /** For each comparison, the names that each key finds. */
  readonly #found: readonly Map<string, Set<string>>[] = COMPARISONS.map(() => new Map());

  readonly size: number;

  constructor(rows: readonly ListRow[]) {
    this.size = rows.length;
    const own = new Set(rows.map(({ name }) => keyOf(cut(name))));
    const lastNumbers = new Map<string, number>();
    for (const row of rows) {
      const name = cut(row.name);
      let number = (lastNumbers.get(keyOf(name)) ?? 0) + 1;
      while (number > 1 && (own.has(keyOf(numbered(name, number))) || this.has(numbered(name, number))))
        number++;
      lastNumbers.set(keyOf(name), number);
      this.#add(row, numbered(name, number));
    }
  }

  /** Whether this is a name as the class sees it. */
  has(name: string): boolean {
    return this.#rows.has(keyOf(name));
  }

  /** The names of those whom a text may mean. */
  find(typed: string): string[] {
    const found = COMPARISONS.map((comparison, at) => this.#found[at].get(comparison.keyOf(typed)));
    return [...(found.find(Boolean) ?? [])];
  }

  /** Whether the list knows nothing that tells these students apart. */
  areAlike(names: readonly string[]): boolean {
    const rows = names.flatMap((name) => this.#rows.get(keyOf(name)) ?? []);
    return (
      rows.every(({ name }) => keyOf(name) === keyOf(rows[0].name)) &&
      (rows.length === 1 || rows.some(({ logins }) => logins.length === 0))
    );
  }

  #add(row: ListRow, shown: string): void {
    this.#rows.set(keyOf(shown), row);
    COMPARISONS.forEach(({ keysOf }, at) => {
      const found = this.#found[at];
      for (const key of keysOf(row, shown).filter(Boolean))
        found.set(key, (found.get(key) ?? new Set<string>()).add(shown));
    });
  }
}
