import { graphemes } from '../../engine/text.ts';
import { isSimple, widthOf } from '../../ui/fit.ts';

/** A colour, and marks such as bold, in the terminal's own codes (SGR). There is one object for each. */
export interface Pen {
  readonly color: string;
  readonly marks: string;
}

/** A line, column by column. */
export interface Cells {
  /** Empty for the second half of a wide character. */
  readonly texts: readonly string[];
  readonly pens: readonly Pen[];
}

const INVERSE: string = '7';
/** The codes that end a mark, with the marks that they end. */
const ENDS: Readonly<Record<string, readonly string[]>> = { '22': ['1', '2'], '27': [INVERSE] };
const MARKS: readonly string[] = Object.values(ENDS).flat();

const knownPens: Map<string, Pen> = new Map();

function penOf(color: string, marks: string): Pen {
  const name = `${color} ${marks}`;
  if (!knownPens.has(name)) knownPens.set(name, { color, marks });
  return knownPens.get(name) as Pen;
}

export const PLAIN: Pen = penOf('', '');

/** Whether a space from this pen shows as nothing. */
export function isClear({ marks }: Pen): boolean {
  return !marks.includes(INVERSE);
}

function penAfter({ color, marks }: Pen, code: string): Pen {
  if (!(code in ENDS) && !MARKS.includes(code)) return penOf(code === '39' ? '' : code, marks);
  const kept = MARKS.filter((mark) => mark === code || (marks.includes(mark) && !ENDS[code]?.includes(mark)));
  return penOf(color, kept.join(';'));
}

/** The cells of a line as Ink writes it. All spaces that show as nothing come out alike. */
export function cellsOf(line: string): Cells {
  const texts: string[] = [];
  const pens: Pen[] = [];
  const simple = isSimple(line);
  let pen = PLAIN;
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2) pen = penAfter(pen, part);
    else {
      const spacePen = isClear(pen) ? PLAIN : pen;
      for (const text of simple ? part : graphemes(part)) {
        texts.push(text);
        if (!simple) texts.push(...Array<string>(Math.max(0, widthOf(text) - 1)).fill(''));
        while (pens.length < texts.length) pens.push(text === ' ' ? spacePen : pen);
      }
    }
  });
  return { texts, pens };
}
