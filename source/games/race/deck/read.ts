import { parse, TomlError } from 'smol-toml';
import { InputError, locate } from '../../../engine/errors.ts';
import { fold, printable } from '../../../engine/text.ts';
import type { Deck, RaceOptions } from '../course.ts';
import { DeckError, readDeck } from './schema.ts';

/** Undoes what word processors and habit do to TOML: curly quotes, odd spaces, names left unquoted. */
function mended(text: string): string {
  return text
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u2013\u2212](?=\d)/g, '-')
    .replace(/^([ \t]*)(\w+(?:[ \t]+\w+)+)(?=[ \t]*=)/gm, '$1"$2"')
    .replace(/=[ \t]*(true|false)\b/gi, (value) => value.toLowerCase());
}

function parseToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return parse(mended(text));
  }
}

/** The line whose keys go farthest along a path. The TOML parser keeps no positions. */
function lineOf(text: string, path: readonly PropertyKey[]): number {
  const wanted = path.map((key) => fold(String(key)));
  const best = { line: 1, depth: 0 };
  let cards = 0;
  let table: string[] = [];
  text.split('\n').forEach((line, index) => {
    const header = /^\s*(\[\[?)([^\]]+)\]/.exec(line);
    if (header) {
      table = header[2].split('.', wanted.length).map(fold);
      if (table[0] === 'card' && header[1] === '[[') cards++;
      if (table[0] === 'card' && cards > 0) table.splice(1, 0, String(cards - 1));
    }
    const key = header ? undefined : /^([^#=]+)=/.exec(line)?.[1];
    const keys = [...table, ...(key?.split('.').map(fold) ?? [])];
    const differs = wanted.findIndex((each, depth) => each !== keys[depth]);
    const depth = differs < 0 ? wanted.length : differs;
    if (depth > best.depth) Object.assign(best, { line: index + 1, depth });
  });
  return best.line;
}

/** Reads a deck file's text. `file` names it in errors. */
export function readDeckFile(text: string, file: string, options: Omit<RaceOptions, 'deck'>): Deck {
  try {
    return readDeck(parseToml(text), options);
  } catch (error) {
    if (error instanceof DeckError) throw locate(`${file}, line ${lineOf(text, error.path)}`, error);
    if (!(error instanceof TomlError)) throw error;
    const cause = printable(error.message.split('\n')[0].replace('Invalid TOML document: ', ''));
    throw new InputError(
      `${file}, line ${error.line}: ${cause}.\nWrite key = value, with text in quotation marks; "milepost deck" prints an example.`,
    );
  }
}
