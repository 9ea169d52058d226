import { parse, TomlError } from 'smol-toml';
import { InputError, type Warn } from '../../../engine/errors.ts';
import { fenceFault, fold, quote } from '../../../engine/text.ts';
import type { Deck, RaceOptions } from '../course.ts';
import {
  type AmbiguousNumber,
  ambiguousIn,
  isOfFuel,
  refusalOf,
  warningOf,
  withoutThousandsPoints,
} from './ambiguous.ts';
import { correction } from './correction.ts';
import { DeckError, readDeck, readValues } from './schema.ts';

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
  } catch (asTyped) {
    try {
      return parse(mended(text));
    } catch (error) {
      // Mending can spoil a good line that comes before the mistake.
      throw asTyped instanceof TomlError && error instanceof TomlError && asTyped.line > error.line
        ? asTyped
        : error;
    }
  }
}

/** For a text whose values are allowed. */
function ambiguousNumbersIn(text: string): AmbiguousNumber[] {
  const other = withoutThousandsPoints(text);
  return other === text ? [] : ambiguousIn(parseToml(text), parseToml(other));
}

class Ambiguous extends DeckError {}

function checkUnambiguous(numbers: readonly AmbiguousNumber[]): void {
  const number = numbers.find((each) => !isOfFuel(each));
  if (number) throw new Ambiguous(number.path, refusalOf(number));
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

/** The mistake in a line, if it stood alone under the heading that it has. */
function faultAlone(line: string, above: readonly string[]): unknown {
  const heading = line.trimStart().startsWith('[') ? '' : above.findLast((each) => /^\s*\[/.test(each));
  const text = `${heading ?? ''}\n${line}`;
  try {
    readValues(parseToml(text));
    checkUnambiguous(ambiguousNumbersIn(text));
    return undefined;
  } catch (error) {
    return error;
  }
}

/** The cause in the writer's terms. A corrected line is shown only once it has been tried. */
function explained(error: DeckError | TomlError, line: string, above: readonly string[]): string {
  const shown = quote(line.trim());
  if (error instanceof TomlError && error.message.includes('redefine'))
    return `${shown} repeats a key or a heading from above. Give each only once.`;
  if (error instanceof Ambiguous) return error.message;
  const fence = fenceFault(line);
  if (fence) return fence;
  const better = faultAlone(line, above) ? correction(mended(line)) : undefined;
  const fault = better && faultAlone(better.line, above);
  if (better && !fault) return `${better.cause}.\nWrite: ${better.line}`;
  if (error instanceof DeckError && !(fault instanceof Ambiguous)) return error.message;
  if (fault instanceof DeckError) return fault.message;
  return `${shown} is not a [heading], a key = value or a # comment.\n"milepost deck" prints an example.`;
}

/** The parser misses a closing brace only at the next thing that it reads. */
function lineOfSyntax(lines: readonly string[], { line }: TomlError): number {
  const before = lines.slice(0, line - 1).findLastIndex((each) => /^\s*[^\s#]/.test(each));
  const code = lines[before]?.split('#', 1)[0].trim() ?? '';
  return /^\w+\s*=\s*\{[^}]*[^,}]$/.test(code) ? before + 1 : line;
}

/** Reads a deck file's text. `file` names it in errors. */
export function readDeckFile(
  text: string,
  file: string,
  options: Omit<RaceOptions, 'deck'>,
  warn?: Warn,
): Deck {
  const lines = text.split('\n');
  try {
    const deck = readDeck(parseToml(text), options);
    const numbers = ambiguousNumbersIn(text);
    checkUnambiguous(numbers);
    for (const number of numbers.filter(warningOf))
      warn?.(`${file}, line ${lineOf(text, number.path)}: ${warningOf(number)}`);
    return deck;
  } catch (error) {
    if (!(error instanceof DeckError || error instanceof TomlError)) throw error;
    const at = error instanceof DeckError ? lineOf(text, error.path) : lineOfSyntax(lines, error);
    throw new InputError(`${file}, line ${at}: ${explained(error, lines[at - 1], lines.slice(0, at - 1))}`);
  }
}
