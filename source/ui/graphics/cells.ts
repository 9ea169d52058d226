import { range } from '../../engine/lists.ts';

/** The colour of the backdrop. */
export const NONE: number = -1;

export const BOLD: number = 1;
export const DIM: number = 2;
export const INVERSE: number = 4;

/** A cell's glyph is its character's code, or one of these, which no character that is shown has. */
const EMPTY: number = 0;
/** The right part of a wide character. */
const COVERED: number = 1;
/** A character of several codes. */
const CLUSTER: number = 2;

export interface Pen {
  readonly ink: number;
  readonly paper?: number;
  readonly marks: number;
}

/** The terminal's code for an ink (30) or a paper (40). */
export function colorCode(index: number, base: 30 | 40, rich: boolean): string {
  if (index === NONE) return `${base + 9}`;
  return rich ? `${base + 8};5;${index}` : `${base + (index % 8) + (index > 7 ? 60 : 0)}`;
}

const sequences: string[] = [];

/** The same as a whole sequence. A frame has thousands, so each is made only once. */
function colorSequence(index: number, base: 30 | 40, rich: boolean): string {
  const place = 4 * (index - NONE) + (base === 40 ? 2 : 0) + Number(rich);
  sequences[place] ??= `\x1b[${colorCode(index, base, rich)}m`;
  return sequences[place];
}

function marksCode(from: number, to: number): string {
  return (
    (from & (BOLD | DIM) ? '\x1b[22m' : '') +
    (from & INVERSE ? '\x1b[27m' : '') +
    (to & BOLD ? '\x1b[1m' : '') +
    (to & DIM ? '\x1b[2m' : '') +
    (to & INVERSE ? '\x1b[7m' : '')
  );
}

function areAlike(some: ArrayLike<number>, others: ArrayLike<number>, start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (some[index] !== others[index]) return false;
  return true;
}

/** A grid in which each cell is two pixels, or a character in front of them. */
export class Cells {
  readonly #columns: number;
  readonly #rows: number;
  /** Two rows of them to each row of cells. */
  readonly #pixels: Int16Array;
  readonly #inks: Int16Array;
  readonly #marks: Int16Array;
  readonly #glyphs: Int16Array;
  readonly #clusters: Map<number, string> = new Map();
  #lines: readonly string[] = [];

  constructor(columns: number, rows: number) {
    this.#columns = columns;
    this.#rows = rows;
    const cells = columns * rows;
    // Each buffer is costly to make and to collect.
    const all = new Int16Array(5 * cells);
    this.#pixels = all.subarray(0, 2 * cells).fill(NONE);
    this.#inks = all.subarray(2 * cells, 3 * cells);
    this.#marks = all.subarray(3 * cells, 4 * cells);
    this.#glyphs = all.subarray(4 * cells);
  }

  /** Paints one row of pixels, from column `left` up to `right`. */
  setPixels(left: number, right: number, half: number, color: number): void {
    const start = half * this.#columns;
    for (let index = start + left; index < start + right; index++) this.#pixels[index] = color;
    this.#erase(half >> 1, left, right);
  }

  /** All of a wide character goes with any part of it. */
  #erase(row: number, left: number, right: number): void {
    const glyphs = this.#glyphs;
    const start = row * this.#columns;
    let cell = start + left;
    while (glyphs[cell] === COVERED) cell--;
    for (; cell < start + right || (cell < glyphs.length && glyphs[cell] === COVERED); cell++)
      glyphs[cell] = EMPTY;
  }

  /** The background that a character has here. */
  paperAt(column: number, row: number): number {
    const upper = this.#pixels[2 * row * this.#columns + column];
    return upper === NONE ? this.#pixels[(2 * row + 1) * this.#columns + column] : upper;
  }

  setGlyph(column: number, row: number, glyph: string, width: number, { ink, paper, marks }: Pen): void {
    const columns = this.#columns;
    const code = glyph.length === 1 ? glyph.charCodeAt(0) : CLUSTER;
    if (code === CLUSTER) this.#clusters.set(row * columns + column, glyph);
    this.#erase(row, column, column + width);
    for (let each = column; each < column + width; each++) {
      this.#glyphs[row * columns + each] = each === column ? code : COVERED;
      this.#inks[row * columns + each] = ink;
      this.#marks[row * columns + each] = marks;
      if (paper === undefined) continue;
      this.#pixels[2 * row * columns + each] = paper;
      this.#pixels[(2 * row + 1) * columns + each] = paper;
    }
  }

  /**
   * `rich` says that the colours are out of 256, and not 16. Rows that are the same in `earlier`, which was
   * written in the same colours, are not worked out again.
   */
  write(rich: boolean, earlier?: Cells): readonly string[] {
    this.#lines = range(this.#rows).map((row) =>
      earlier && this.#hasSameRow(earlier, row) ? earlier.#lines[row] : this.#line(row, rich),
    );
    return this.#lines;
  }

  #hasSameRow(other: Cells, row: number): boolean {
    const columns = this.#columns;
    if (other.#columns !== columns || row >= other.#lines.length) return false;
    const start = row * columns;
    const end = start + columns;
    for (const [cell, cluster] of this.#clusters)
      if (cell >= start && cell < end && other.#clusters.get(cell) !== cluster) return false;
    return (
      areAlike(this.#pixels, other.#pixels, 2 * start, 2 * end) &&
      areAlike(this.#glyphs, other.#glyphs, start, end) &&
      areAlike(this.#inks, other.#inks, start, end) &&
      areAlike(this.#marks, other.#marks, start, end)
    );
  }

  #line(row: number, rich: boolean): string {
    const columns = this.#columns;
    // A string that grows by += is a chain, which every frame that shows it would have to walk again.
    const pieces: string[] = [];
    let [ink, paper, marks] = [NONE, NONE, 0];
    const use = (newInk: number, newPaper: number, newMarks: number): void => {
      if (newInk !== ink) pieces.push(colorSequence(newInk, 30, rich));
      if (newPaper !== paper) pieces.push(colorSequence(newPaper, 40, rich));
      if (newMarks !== marks) pieces.push(marksCode(marks, newMarks));
      ink = newInk;
      paper = newPaper;
      marks = newMarks;
    };
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      const upper = this.#pixels[cell + row * columns];
      const lower = this.#pixels[cell + (row + 1) * columns];
      const glyph = this.#glyphs[cell];
      // Where either way up will do, the one that keeps the background costs fewer bytes.
      const rises = upper === NONE || (lower !== NONE && (upper === paper || lower === ink));
      if (glyph === COVERED) continue;
      if (glyph !== EMPTY) use(this.#inks[cell], this.paperAt(column, row), this.#marks[cell]);
      else if (upper === lower) use(ink, upper, 0);
      else use(rises ? lower : upper, rises ? upper : lower, 0);
      if (glyph === EMPTY) pieces.push(upper === lower ? ' ' : rises ? '▄' : '▀');
      else pieces.push(glyph === CLUSTER ? (this.#clusters.get(cell) as string) : String.fromCharCode(glyph));
    }
    use(NONE, NONE, 0);
    return pieces.join('');
  }
}
