import stringWidth from 'string-width';
import { graphemes } from '../engine/text.ts';
import { NARROW, type Size, SMALLEST } from './sizes.ts';

export { NARROW, type Size, SMALLEST };

/** Past this, more room would only put things farther apart than the eye can take in. */
const LARGEST_DRAWN: Size = { columns: 240, rows: 70 };

export function holds(outer: Size, inner: Size): boolean {
  return outer.columns >= inner.columns && outer.rows >= inner.rows;
}

export function isBigEnough(size: Size): boolean {
  return holds(size, SMALLEST) || holds(size, NARROW);
}

/** Whether a screen of this width takes its narrow layout. */
export function isNarrow({ columns }: Pick<Size, 'columns'>): boolean {
  return columns < SMALLEST.columns;
}

/** The lines for text that takes so many on a wide screen. */
export function linesAt(size: Pick<Size, 'columns'>, lines: number): number {
  return isNarrow(size) ? 2 * lines : lines;
}

export function sizeInWords({ columns, rows }: Size): string {
  return `${columns}x${rows}`;
}

/** The part of a terminal that is drawn on. */
export function drawnSize({ columns, rows }: Size): Size {
  return { columns: Math.min(columns, LARGEST_DRAWN.columns), rows: Math.min(rows, LARGEST_DRAWN.rows) };
}

/** Whether every terminal draws each character one column wide, left to right. */
export function isSimple(text: string): boolean {
  return /^[ -~\u00b0-\u017f\u2010-\u2027\u2190-\u2193\u2500-\u25fc\u2800-\u28ff]*$/.test(text);
}

const DRAWN_AS_ONE: RegExp = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Script=Hangul}]|\u20e3/u;

/** Terminals give a column to each letter of a cluster such as क्ष्मी, where string-width counts only the first. */
function clusterWidth(cluster: string): number {
  const parts = DRAWN_AS_ONE.test(cluster) ? [cluster] : [...cluster];
  return parts.reduce((width, part) => width + (isSimple(part) ? 1 : stringWidth(part)), 0);
}

export function widthOf(text: string): number {
  return isSimple(text)
    ? text.length
    : graphemes(text).reduce((width, each) => width + clusterWidth(each), 0);
}

/** As many whole characters as fit, from the start. */
export function fitting(characters: readonly string[], width: number): string[] {
  let left = width;
  const end = characters.findIndex((character) => {
    left -= widthOf(character);
    return left < 0;
  });
  return characters.slice(0, end < 0 ? undefined : end);
}

export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 1
    ? ''
    : `${fitting(graphemes(text), width - 1)
        .join('')
        .replace(/…$/, '')}…`;
}

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

/** Exactly `width` columns. `leftShare` is the share of the spare room that goes on the left. */
function placed(text: string, width: number, leftShare: number): string {
  const short = shorten(text, width);
  const spare = width - widthOf(short);
  const left = Math.floor(spare * leftShare);
  return spaces(left) + short + spaces(spare - left);
}

export const leftIn = (text: string, width: number): string => placed(text, width, 0);
export const centredIn = (text: string, width: number): string => placed(text, width, 0.5);
export const rightIn = (text: string, width: number): string => placed(text, width, 1);

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** Breaks at spaces and after hyphens. What does not fit in `most` lines ends in an ellipsis. */
export function wrap(text: string, width: number, most: number = Infinity): string[] {
  const lines = [''];
  for (const word of text.split(/(?<= |[a-z]-)/)) {
    const line = lines[lines.length - 1];
    if (line && lines.length < most && widthOf(line + word.trimEnd()) > width) lines.push(word);
    else lines[lines.length - 1] = line + word;
  }
  return lines.map((line) => shorten(line.trimEnd(), width));
}

/** For a terminal that scrolls. Unlike `wrap`, it leaves a path whole, so that it can be copied. */
export function brokenAtSpaces(text: string, width?: number): string {
  if (!width) return text;
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** The first wording that fits, or else the last. */
export function firstFitting(width: number, ...wordings: string[]): string {
  return wordings.find((wording) => widthOf(wording) <= width) ?? wordings[wordings.length - 1];
}
