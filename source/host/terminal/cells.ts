import stringWidth from 'string-width';
import { graphemes } from '../../engine/text.ts';
import { BoundedCache } from './bounded-cache.ts';

/** One column of a line. Its look is in the terminal's own codes (SGR). */
export interface Cell {
  /** Empty for the second half of a wide character. */
  readonly text: string;
  readonly color: string;
  /** Bold, dim and inverse. */
  readonly marks: string;
}

export const BLANK: Cell = { text: ' ', color: '', marks: '' };

const INVERSE: string = '7';
/** The codes that end a mark, with the marks that they end. */
const ENDS: Readonly<Record<string, readonly string[]>> = { '22': ['1', '2'], '27': [INVERSE] };
const MARKS: readonly string[] = Object.values(ENDS).flat();

/** Characters that every terminal draws one column wide, left to right. */
const SIMPLE: RegExp = /^[\x1b -~\u00b0-\u017f\u2010-\u2027\u2190-\u2193\u2500-\u25fc]*$/;

export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

/** Whether a space in this look shows as nothing. */
export function isClear({ marks }: Pick<Cell, 'marks'>): boolean {
  return !marks.includes(INVERSE);
}

function parse(line: string): Cell[] {
  const cells: Cell[] = [];
  let color = '';
  let marks: string[] = [];
  line.split(/\x1b\[([\d;]*)m/).forEach((part, index) => {
    if (index % 2 === 0) {
      const look = { color, marks: marks.join(';') };
      for (const text of graphemes(part)) {
        cells.push(text === ' ' && isClear(look) ? BLANK : { text, ...look });
        for (let width = isSimple(text) ? 1 : stringWidth(text); width > 1; width--)
          cells.push({ text: '', ...look });
      }
    } else if (part in ENDS) marks = marks.filter((mark) => !ENDS[part].includes(mark));
    else if (MARKS.includes(part)) marks = [...marks, part];
    else color = part === '39' ? '' : part;
  });
  return cells;
}

const parsed: BoundedCache<readonly Cell[]> = new BoundedCache();

/** The cells of a line as Ink writes it. */
export function cellsOf(line: string): readonly Cell[] {
  const cells = parsed.get(line) ?? parse(line);
  if (!parsed.has(line)) parsed.set(line, cells);
  return cells;
}
