import { distance } from 'fastest-levenshtein';
import { InputError } from './errors.ts';

const ESCAPE_SEQUENCES: RegExp = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;
/** Control characters, line separators, and marks that are invisible or turn the text around. */
const CONTROLS: RegExp = /[\p{Cc}\p{Cs}\u00ad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/gu;
const LONGEST_QUOTE: number = 40;
const MOST_LISTED: number = 30;

/** Users' text, made safe to print. */
export function printable(text: string): string {
  return text.replace(ESCAPE_SEQUENCES, '').replace(CONTROLS, '');
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them: a flag or an accented letter is one. */
export function graphemes(text: string): string[] {
  // A segmenter takes milliseconds to make, which most runs need not pay.
  if (/^[ -~\u00b0-\u00ff\u2010-\u2027\u2190-\u2193\u2500-\u25ff]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

export function quote(text: string): string {
  const shown = printable(text.slice(0, LONGEST_QUOTE).replaceAll('\t', ' '));
  return `"${shown}${text.length > LONGEST_QUOTE ? '...' : ''}"`;
}

/** A name without its letter case, spacing or quotation marks, for comparing. "-25" and "2 5" are not "25". */
export function fold(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^-(?=\d)|(?<=\d)[\s-]+(?=\d)/g, '/')
    .replace(/[\s_"'\u2018\u2019\u201c\u201d\u200b\u2010-\u2015-]/g, '');
}

/** The slips of typing between two words. Two neighbours that change places are one slip. */
function slips(typed: string, name: string): number {
  const at = typed.split('').findIndex((letter, index) => letter !== name[index]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(distance(typed, name), 1 + distance(swapped, name));
}

/** The nearest of the names that a text is a part of, or misses by one letter in three at most. */
export function nearNames(text: string, names: readonly string[]): string[] {
  const typed = fold(text.slice(0, 4 * LONGEST_QUOTE));
  const gaps = names.map(fold).map((name) => {
    const gap = slips(typed, name);
    const isPart = typed.length >= 3 && name.includes(typed);
    return isPart || 3 * gap <= Math.max(typed.length, name.length) ? gap : Infinity;
  });
  const least = Math.min(...gaps);
  return least === Infinity ? [] : names.filter((_, index) => gaps[index] === least);
}

/** '"a", "b" or "c"' */
export function alternatives(names: readonly string[]): string {
  const shown = names.slice(0, MOST_LISTED).map((name) => `"${name}"`);
  const rest = names.length - shown.length;
  return listed(rest > 0 ? [...shown, `${rest} more`] : shown, 'or');
}

/** What to say after a name that is unknown: the one that is near, or else all that are allowed. */
export function nameAdvice(text: string, names: readonly string[]): string {
  const near = nearNames(text, names);
  return near.length > 0 ? `Did you mean ${alternatives(near)}?` : `Use ${alternatives(names)}.`;
}

/** Makes a finder that forgives letter case and spacing, and refuses anything else with advice. */
export function nameFinder<Name extends string>(
  what: string,
  names: readonly Name[],
): (text: string) => Name {
  const byFold = new Map(names.map((name) => [fold(name), name]));
  return (text) => {
    const found = byFold.get(fold(text));
    if (found !== undefined) return found;
    throw new InputError(`unknown ${what} ${quote(text)}. ${nameAdvice(text, names)}`);
  };
}

/** A number without floating-point noise. */
export function round(value: number, decimals: number = 2): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** 1,000,000. Quicker to start than Intl, and the same in every locale. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, unit: string): string {
  const shown = round(amount);
  return `${shown} ${unit}${shown === 1 ? '' : 's'}`;
}

/** "a, b or c" */
export function listed(items: readonly (string | number)[], last: string): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function sentence(text: string): string {
  return `${capitalised(text)}${/[.?!]$/.test(text) ? '' : '.'}`;
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

/** For a number from 1 to 20. */
export function ordinal(number: number): string {
  return `${number}${['st', 'nd', 'rd'][number - 1] ?? 'th'}`;
}

const FENCE: RegExp = /^[ \t]*(?:```|~~~(?=\w* *$)).*/m;

/** What to say of a text that was copied together with its Markdown fence. */
export function fenceFault(text: string): string | undefined {
  const fence = FENCE.exec(text)?.[0].trim();
  return fence && `${quote(fence)} is a mark from a web page or a chat. Remove each such line.`;
}
