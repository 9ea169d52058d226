import { printable } from '../engine/text.ts';

/** On Windows a backslash is part of a path, and escapes nothing. */
const BARE_WORD: RegExp = process.platform === 'win32' ? /^[\p{L}\d_./:+,@\\-]+$/u : /^[\p{L}\d_./:+,@-]+$/u;

function escaped(character: string): string {
  if (character !== "'" && character !== '\\' && printable(character) === character) return character;
  return [...Buffer.from(character)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
}

/** One word for a shell, whatever a file is called. It is also safe to print. */
export function shellWord(text: string): string {
  if (BARE_WORD.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${[...text].map(escaped).join('')}'`;
}
