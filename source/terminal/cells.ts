import { range } from '../engine/lists.ts';
import { graphemes } from '../engine/text.ts';
import { isSimple, widthOf } from '../presentation/fit.ts';

/** A colour, a background, and marks such as bold, in the terminal's own codes (SGR). There is one object for each. */
export interface Pen {
  /** The code of the character that stands for it in `Cells`. */
  readonly id: number;
  readonly color: string;
  readonly paper: string;
  readonly marks: string;
}

/** A line, column by column. */
export interface Cells {
  /** Empty for the rest of a wide character. A simple line is one string, which takes far less memory. */
  readonly texts: ArrayLike<string>;
  /** The id of each cell's pen. Every terminal keeps a frame of these, and a list would be eight times the size. */
  readonly pens: string;
  /** Whether all terminals agree on the width of each character. */
  readonly simple: boolean;
}

const INVERSE: string = '7';
/** The codes that end a mark, with the marks that they end. */
const ENDS: Readonly<Record<string, readonly string[]>> = { '22': ['1', '2'], '27': [INVERSE] };
const MARKS: readonly string[] = Object.values(ENDS).flat();

const pensByName: Map<string, Pen> = new Map();
const pensById: Pen[] = [];

function penOf(color: string, paper: string, marks: string): Pen {
  const name = `${color} ${paper} ${marks}`;
  const known = pensByName.get(name);
  if (known) return known;
  const pen = { id: pensById.length, color, paper, marks };
  pensByName.set(name, pen);
  pensById.push(pen);
  return pen;
}

export const PLAIN: Pen = penOf('', '', '');

/** Remembers what a function gives for each pen, since pens are few and their uses many. */
function perPen<Value>(work: (pen: Pen) => Value): (pen: Pen) => Value {
  const known: Value[] = [];
  return (pen) => (known[pen.id] ??= work(pen));
}

/** The simplest pen whose spaces look like this one's. */
export const blankOf: (pen: Pen) => Pen = perPen((pen) =>
  pen.marks.includes(INVERSE) ? pen : penOf('', pen.paper, ''),
);

/** The pen nearest to the one that is `held` whose spaces look like those of `wanted`. */
export function forSpaces(wanted: Pen, held: Pen): Pen {
  const inverse = wanted.marks.includes(INVERSE) || held.marks.includes(INVERSE);
  if (inverse) return wanted;
  return held.paper === wanted.paper ? held : penOf(held.color, wanted.paper, held.marks);
}

/** The codes that end a pen's marks. */
export const endsOf: (pen: Pen) => readonly string[] = perPen(({ marks }) =>
  Object.keys(ENDS).filter((code) => ENDS[code].some((mark) => marks.includes(mark))),
);

function changedBy({ color, paper, marks }: Pen, code: string): Pen {
  if (/^(4\d|10\d)\b/.test(code)) return penOf(color, code === '49' ? '' : code, marks);
  if (!(code in ENDS) && !MARKS.includes(code)) return penOf(code === '39' ? '' : code, paper, marks);
  const kept = MARKS.filter((mark) => mark === code || (marks.includes(mark) && !ENDS[code]?.includes(mark)));
  return penOf(color, paper, kept.join(';'));
}

const changesOf: (pen: Pen) => Map<string, Pen> = perPen(() => new Map());

function penAfter(pen: Pen, code: string): Pen {
  const changes = changesOf(pen);
  return changes.get(code) ?? (changes.set(code, changedBy(pen, code)).get(code) as Pen);
}

function columnsOf(text: string): string[] {
  return graphemes(text).flatMap((each) => range(widthOf(each)).map((column) => (column === 0 ? each : '')));
}

/** All spaces that look alike have the same pen. */
export function penAt({ texts, pens }: Cells, column: number): Pen {
  if (column >= pens.length) return PLAIN;
  const pen = pensById[pens.charCodeAt(column)];
  return texts[column] === ' ' ? blankOf(pen) : pen;
}

/** The cells of a line as Ink writes it. */
export function cellsOf(line: string): Cells {
  const stretches: (string | string[])[] = [];
  const pens: string[] = [];
  const simple = isSimple(line);
  let pen = PLAIN;
  for (let at = 0; at < line.length; ) {
    const code = line.indexOf('\x1b[', at);
    const end = code < 0 ? line.length : code;
    if (end > at) {
      const characters = simple ? line.slice(at, end) : columnsOf(line.slice(at, end));
      stretches.push(characters);
      pens.push(String.fromCharCode(pen.id).repeat(characters.length));
    }
    at = (code >= 0 && line.indexOf('m', code) + 1) || line.length;
    if (code >= 0) pen = penAfter(pen, line.slice(code + 2, at - 1));
  }
  return { texts: simple ? stretches.join('') : stretches.flat(), pens: pens.join(''), simple };
}
