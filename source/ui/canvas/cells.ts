/** The terminal's own colour. */
export const NONE: number = -1;

export const BOLD: number = 1;
export const DIM: number = 2;
export const INVERSE: number = 4;

/** The right part of a wide character. */
const COVERED: string = '';

interface Pen {
  readonly ink: number;
  readonly paper?: number;
  readonly marks: number;
}

function colorCode(index: number, base: 30 | 40, rich: boolean): string {
  const code =
    index === NONE ? base + 9 : rich ? `${base + 8};5;${index}` : base + (index % 8) + (index > 7 ? 60 : 0);
  return `\x1b[${code}m`;
}

function marksCode(from: number, to: number): string {
  const codes = [
    from & (BOLD | DIM) && 22,
    from & INVERSE && 27,
    to & BOLD && 1,
    to & DIM && 2,
    to & INVERSE && 7,
  ];
  return codes.map((code) => (code ? `\x1b[${code}m` : '')).join('');
}

/** A grid in which each cell is two pixels, or a character in front of them. */
export class Cells {
  readonly #columns: number;
  readonly #rows: number;
  /** Two to a cell, the upper first. */
  readonly #pixels: Int16Array;
  readonly #inks: Int16Array;
  readonly #marks: Uint8Array;
  readonly #glyphs: (string | undefined)[];

  constructor(columns: number, rows: number) {
    this.#columns = columns;
    this.#rows = rows;
    this.#pixels = new Int16Array(2 * columns * rows).fill(NONE);
    this.#inks = new Int16Array(columns * rows);
    this.#marks = new Uint8Array(columns * rows);
    this.#glyphs = Array(columns * rows).fill(undefined);
  }

  setPixel(column: number, half: number, color: number): void {
    const cell = (half >> 1) * this.#columns + column;
    this.#pixels[2 * cell + (half & 1)] = color;
    if (this.#glyphs[cell] !== undefined) this.#erase(cell);
  }

  setGlyph(column: number, row: number, glyph: string, width: number, { ink, paper, marks }: Pen): void {
    const first = row * this.#columns + column;
    for (let cell = first; cell < first + width; cell++) this.#erase(cell);
    for (let cell = first; cell < first + width; cell++) {
      this.#glyphs[cell] = cell === first ? glyph : COVERED;
      this.#inks[cell] = ink;
      this.#marks[cell] = marks;
      if (paper !== undefined) this.#pixels.fill(paper, 2 * cell, 2 * cell + 2);
    }
  }

  /** All of a wide character goes with any part of it. */
  #erase(cell: number): void {
    let first = cell;
    while (this.#glyphs[first] === COVERED) first--;
    this.#glyphs[first] = undefined;
    for (let rest = first + 1; this.#glyphs[rest] === COVERED; rest++) this.#glyphs[rest] = undefined;
  }

  /** `rich` says that the colours are out of 256, and not 16. */
  write(rich: boolean): string {
    const lines: string[] = [];
    for (let row = 0; row < this.#rows; row++) lines.push(this.#line(row, rich));
    return lines.join('\n');
  }

  #line(row: number, rich: boolean): string {
    let [line, ink, paper, marks] = ['', NONE, NONE, 0];
    const use = (newInk: number, newPaper: number, newMarks: number): void => {
      if (newInk !== ink) line += colorCode(newInk, 30, rich);
      if (newPaper !== paper) line += colorCode(newPaper, 40, rich);
      if (newMarks !== marks) line += marksCode(marks, newMarks);
      ink = newInk;
      paper = newPaper;
      marks = newMarks;
    };
    for (let cell = row * this.#columns; cell < (row + 1) * this.#columns; cell++) {
      const upper = this.#pixels[2 * cell];
      const lower = this.#pixels[2 * cell + 1];
      const glyph = this.#glyphs[cell];
      // Where either way up will do, the one that keeps the background costs fewer bytes.
      const rises = upper === NONE || (lower !== NONE && (upper === paper || lower === ink));
      if (glyph === COVERED) continue;
      if (glyph !== undefined) use(this.#inks[cell], upper === NONE ? lower : upper, this.#marks[cell]);
      else if (upper === lower) use(ink, upper, 0);
      else use(rises ? lower : upper, rises ? upper : lower, 0);
      line += glyph ?? (upper === lower ? ' ' : rises ? '▄' : '▀');
    }
    use(NONE, NONE, 0);
    return line;
  }
}
