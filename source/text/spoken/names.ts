import { fold } from '../../engine/text.ts';

/** The fewest letters that may stand for a longer word. */
const SHORTEST_START: number = 3;

/** Words without their case or punctuation. A number stays whole, with its sign and its decimals. */
export function wordsIn(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/(?:(?<!\S)-)?\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|\p{S}/gu) ?? []
  );
}

function standsFor(typed: string, word: string): boolean {
  return typed === word || (typed.length >= SHORTEST_START && !/\d/.test(typed) && word.startsWith(typed));
}

/** The names that a text may mean: the one that it spells, or else each that has all its words. */
export function namesMeant(text: string, names: readonly string[]): string[] {
  const typed = wordsIn(text);
  const tests = [
    (name: string): boolean => fold(name) === fold(text),
    (name: string): boolean => typed.length > 0 && fold(wordsIn(name).join(' ')) === fold(typed.join(' ')),
    (name: string): boolean => {
      const words = wordsIn(name);
      return typed.length > 0 && typed.every((part) => words.some((word) => standsFor(part, word)));
    },
  ];
  return tests.map((test) => [...new Set(names)].filter(test)).find((found) => found.length > 0) ?? [];
}

/** Players of one name get their seats' numbers, so that each can be named. */
export function distinct(names: readonly string[]): string[] {
  return names.map((name, seat) =>
    names.filter((each) => fold(each) === fold(name)).length > 1 ? `${name} ${seat + 1}` : name,
  );
}
