/** How cells are told to a terminal. */

import {
  BOLD,
  CLUSTER,
  COVERED,
  DIM,
  foregroundOf,
  type Grid,
  INVERSE,
  lowerOf,
  marksOf,
  NO_GLYPH,
  NONE,
  PLAIN,
  type Style,
  upperOf,
} from './grid.ts';

/** The codes that set each mark. */
const MARKS: readonly (readonly [mark: number, code: number])[] = [
  [BOLD, 1],
  [DIM, 2],
  [INVERSE, 7],
];

function colorCode(color: number, base: 30 | 40, isRich: boolean): string {
  if (color === NONE) return `${base + 9}`;
  return isRich ? `${base + 8};5;${color}` : `${base + (color % 8) + (color > 7 ? 60 : 0)}`;
}

/** The style that a text's first codes (SGR) give it. */
export function styleOf(text: string): Style {
  let { foreground, background, marks } = PLAIN;
  for (const [, code, rich] of /^(?:\x1b\[[\d;]+m)*/.exec(text)?.[0].matchAll(/\[(\d+)(?:;5;(\d+))?/g) ??
    []) {
    const number = Number(code);
    const color = rich ? Number(rich) : (number % 10) + (number >= 90 ? 8 : 0);
    if (number < 30) marks |= MARKS.find(([, each]) => each === number)?.[0] ?? 0;
    else if (number < 40 || (number >= 90 && number < 100)) foreground = color;
    else background = color;
  }
  return { foreground, background, marks };
}

/** Writes cells one after another, and changes the terminal's style as little as it can. */
export class CellWriter implements Style {
  foreground: number = NONE;
  background: number = NONE;
  marks: number = 0;
  /** Whether the colours are out of 256, and not 16. */
  readonly #isRich: boolean;
  /** What NONE stands for. */
  readonly #backdrop: Omit<Style, 'marks'>;

  constructor(isRich: boolean, backdrop: Omit<Style, 'marks'> = PLAIN) {
    this.#isRich = isRich;
    this.#backdrop = backdrop;
  }

  /** Whatever the terminal's style was. */
  reset(): string {
    Object.assign(this, PLAIN);
    const { foreground, background } = this.#backdrop;
    return foreground === NONE
      ? '\x1b[0m'
      : `\x1b[0;${colorCode(foreground, 30, this.#isRich)};${colorCode(background, 40, this.#isRich)}m`;
  }

  cell(grid: Grid, cell: number): string {
    const colors = grid.colors[cell];
    const glyph = grid.glyphs[cell];
    const upper = upperOf(colors);
    const lower = lowerOf(colors);
    if (glyph === COVERED) return '';
    if (glyph !== NO_GLYPH)
      return (
        this.use(foregroundOf(colors), upper, marksOf(colors)) +
        (glyph === CLUSTER ? grid.clusters.get(cell) : String.fromCharCode(glyph))
      );
    if (upper === lower) return `${this.use(this.foreground, upper, this.marks & ~INVERSE)} `;
    // Where either way up will do, the one that keeps a colour costs fewer bytes.
    const rises =
      upper === NONE || (lower !== NONE && (upper === this.background || lower === this.foreground));
    return rises ? `${this.use(lower, upper, 0)}▄` : `${this.use(upper, lower, 0)}▀`;
  }

  /** Whether a cell is one byte, with no change of style. */
  isFree(grid: Grid, cell: number): boolean {
    const colors = grid.colors[cell];
    const glyph = grid.glyphs[cell];
    if (upperOf(colors) !== this.background || lowerOf(colors) !== this.background) return false;
    if (glyph === NO_GLYPH) return !(this.marks & INVERSE);
    return (
      glyph > CLUSTER &&
      glyph < 128 &&
      foregroundOf(colors) === this.foreground &&
      marksOf(colors) === this.marks
    );
  }

  use(foreground: number, background: number, marks: number): string {
    let codes = '';
    if (foreground !== this.foreground)
      codes += `;${colorCode(foreground === NONE ? this.#backdrop.foreground : foreground, 30, this.#isRich)}`;
    if (background !== this.background)
      codes += `;${colorCode(background === NONE ? this.#backdrop.background : background, 40, this.#isRich)}`;
    if (marks !== this.marks) {
      if (this.marks & (BOLD | DIM)) codes += ';22';
      if (this.marks & INVERSE) codes += ';27';
      for (const [mark, code] of MARKS) if (marks & mark) codes += `;${code}`;
    }
    this.foreground = foreground;
    this.background = background;
    this.marks = marks;
    return codes && `\x1b[${codes.slice(1)}m`;
  }
}

/** One row by itself, for an Ink that writes its own frames. */
export function rowText(grid: Grid, row: number, isRich: boolean): string {
  const writer = new CellWriter(isRich);
  let text = '';
  for (let column = 0; column < grid.columns; column++)
    text += writer.cell(grid, row * grid.columns + column);
  return text + writer.use(NONE, NONE, 0);
}
