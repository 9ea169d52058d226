import { graphemes } from '../../engine/text.ts';
import { isSimple, widthOf } from '../../ui/fit.ts';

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
      for (const text of isSimple(part) ? part : graphemes(part)) {
        cells.push(text === ' ' && isClear(look) ? BLANK : { text, ...look });
        for (let width = widthOf(text); width > 1; width--) cells.push({ text: '', ...look });
      }
    } else if (part in ENDS) marks = marks.filter((mark) => !ENDS[part].includes(mark));
    else if (MARKS.includes(part)) marks = MARKS.filter((mark) => mark === part || marks.includes(mark));
    else color = part === '39' ? '' : part;
  });
  return cells;
}

/** Most lines are compared twice, as the new one and then as the old. */
const parsed: Map<string, readonly Cell[]> = new Map();
const MOST_PARSED: number = 1000;

/** The cells of a line as Ink writes it. */
export function cellsOf(line: string): readonly Cell[] {
  const cells = parsed.get(line) ?? parse(line);
  if (parsed.size >= MOST_PARSED) parsed.clear();
  parsed.set(line, cells);
  return cells;
}
