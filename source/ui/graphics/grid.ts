import { graphemes } from '../../engine/text.ts';
import { isSimple, type Size, widthOf } from '../../presentation/fit.ts';
import { readableOn } from '../theme/contrast.ts';
import type { Backdrop } from '../theme/theme.ts';

/** Colours are the terminal's numbers. This one lets what lies beneath show through. */
export const NONE: number = 256;

export const BOLD: number = 1;
export const DIM: number = 2;
export const INVERSE: number = 4;

export interface Style {
  readonly foreground: number;
  readonly background: number;
  readonly marks: number;
}

export const PLAIN: Style = { foreground: NONE, background: NONE, marks: 0 };

/** A cell's glyph is its character's code, or one of these, which no character that is shown has. */
export const NO_GLYPH: number = 0;
/** The right part of a wide character. */
export const COVERED: number = 1;
/** A character whose width terminals disagree about. It is among the `clusters`. */
export const CLUSTER: number = 2;

/** The cells that may be changed, from the first up to but not including the second. */
export interface Clip {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

// A cell's colours are one number, so that frames are quick to copy and to compare.
const packed = (upper: number, lower: number, foreground: number = NONE, marks: number = 0): number =>
  upper | (lower << 9) | (foreground << 18) | (marks << 27);
export const upperOf = (colors: number): number => colors & 511;
export const lowerOf = (colors: number): number => (colors >> 9) & 511;
export const foregroundOf = (colors: number): number => (colors >> 18) & 511;
export const marksOf = (colors: number): number => colors >> 27;

const EMPTY: number = packed(NONE, NONE);
const SPACE: number = 32;

export function within(outer: Clip, x: number, y: number, columns: number, rows: number): Clip {
  return {
    left: Math.max(x, outer.left),
    top: Math.max(y, outer.top),
    right: Math.min(x + columns, outer.right),
    bottom: Math.min(y + rows, outer.bottom),
  };
}

/** Lines and blocks belong to pictures, which may be as faint as they like. */
function isLetter(glyph: number): boolean {
  return glyph < 0x2500 || glyph > 0x259f;
}

/** A picture or a whole frame. Each cell is two pixels, or a character on a background. */
export class Grid implements Size {
  readonly columns: number;
  readonly rows: number;
  readonly bounds: Clip;
  readonly colors: Int32Array;
  readonly glyphs: Int32Array;
  readonly clusters: Map<number, string> = new Map();
  /** The cell where typing goes, if a text field is open. */
  caret?: number;
  readonly #backdrop?: Backdrop;

  /** With a backdrop, it keeps all text readable on whatever is behind it. */
  constructor({ columns, rows }: Size, backdrop?: Backdrop) {
    this.columns = Math.max(0, Math.floor(columns));
    this.rows = Math.max(0, Math.floor(rows));
    this.bounds = { left: 0, top: 0, right: this.columns, bottom: this.rows };
    const cells = this.columns * this.rows;
    // Each buffer is costly to make and to collect.
    const both = new Int32Array(2 * cells);
    this.colors = both.subarray(0, cells).fill(EMPTY);
    this.glyphs = both.subarray(cells);
    this.#backdrop = backdrop;
  }

  /** Paints one row of pixels. `half` counts half rows. */
  paint(left: number, right: number, half: number, color: number): void {
    const start = (half >> 1) * this.columns;
    for (let cell = start + left; cell < start + right; cell++) {
      const old = this.colors[cell];
      this.#setPixels(cell, half & 1 ? packed(upperOf(old), color) : packed(color, lowerOf(old)));
    }
  }

  fill({ left, top, right, bottom }: Clip, color: number): void {
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++)
        this.#setPixels(row * this.columns + column, packed(color, color));
  }

  /** Writes one line, and gives the column after it. Control characters have no width, and so are left out. */
  write(
    x: number,
    y: number,
    text: string,
    { foreground, background, marks }: Style,
    clip: Clip = this.bounds,
  ): number {
    const colors = packed(background, background, foreground, marks);
    const [start, shows] = [y * this.columns, y >= clip.top && y < clip.bottom];
    if (isSimple(text)) {
      for (
        let column = Math.max(x, clip.left);
        shows && column < Math.min(x + text.length, clip.right);
        column++
      )
        this.#setGlyph(start + column, text.charCodeAt(column - x), colors);
      return x + text.length;
    }
    let column = x;
    for (const glyph of graphemes(text)) {
      const width = widthOf(glyph);
      if (shows && width > 0 && column >= clip.left && column + width <= clip.right)
        this.#setCluster(start + column, glyph, width, colors);
      column += width;
    }
    return column;
  }

  /** Lays a picture over this one. */
  overlay(picture: Grid, x: number, y: number, clip: Clip): void {
    const { left, top, right, bottom } = within(clip, x, y, picture.columns, picture.rows);
    for (let row = top; row < bottom; row++) {
      let from = (row - y) * picture.columns + left - x;
      for (let cell = row * this.columns + left, end = cell + right - left; cell < end; cell++, from++) {
        const colors = picture.colors[from];
        const glyph = picture.glyphs[from];
        if (glyph === NO_GLYPH) {
          if (colors === EMPTY) continue;
          const upper = upperOf(upperOf(colors) === NONE ? this.colors[cell] : colors);
          this.#setPixels(
            cell,
            packed(upper, lowerOf(lowerOf(colors) === NONE ? this.colors[cell] : colors)),
          );
        } else if (glyph === CLUSTER) {
          const cluster = picture.clusters.get(from) ?? '';
          if (cell + widthOf(cluster) <= end) this.#setCluster(cell, cluster, widthOf(cluster), colors);
        } else if (glyph !== COVERED) this.#setGlyph(cell, glyph, colors);
      }
    }
  }

  #setPixels(cell: number, colors: number): void {
    if (this.glyphs[cell] !== NO_GLYPH) this.#erase(cell);
    this.colors[cell] = colors;
  }

  /** All of a wide character goes with any part of it. */
  #erase(cell: number): void {
    const { glyphs, colors } = this;
    let each = cell;
    while (glyphs[each] === COVERED) each--;
    do {
      glyphs[each] = NO_GLYPH;
      colors[each] = packed(upperOf(colors[each]), upperOf(colors[each]));
    } while (glyphs[++each] === COVERED);
  }

  #setGlyph(cell: number, glyph: number, wanted: number): void {
    const old = this.colors[cell];
    const behind = upperOf(old) === NONE ? lowerOf(old) : upperOf(old);
    const background = upperOf(wanted) === NONE ? behind : upperOf(wanted);
    let [foreground, marks] = [foregroundOf(wanted), marksOf(wanted)];
    const backdrop = this.#backdrop;
    // In a frame, all blanks that look alike are equal. In a picture, a space covers what is written beneath.
    if (glyph === SPACE && !(marks & INVERSE) && (backdrop || background !== NONE)) {
      this.#setPixels(cell, packed(background, background));
      return;
    }
    if (backdrop && isLetter(glyph)) {
      const usual = foreground === NONE ? backdrop.foreground : foreground;
      const readable = readableOn(background === NONE ? backdrop.background : background, usual);
      if (readable !== usual) foreground = readable;
      if (background !== NONE) marks &= ~DIM;
    }
    this.#setPixels(cell, packed(background, background, foreground, marks));
    this.glyphs[cell] = glyph;
  }

  #setCluster(cell: number, cluster: string, width: number, colors: number): void {
    const code = isSimple(cluster) ? cluster.charCodeAt(0) : CLUSTER;
    for (let part = width - 1; part >= 0; part--) this.#setGlyph(cell + part, code, colors);
    this.glyphs.fill(COVERED, cell + 1, cell + width);
    if (code === CLUSTER) this.clusters.set(cell, cluster);
  }
}

/** As a text of its own, it marks the place where typing goes. It is shaped like a style, so that it takes no room. */
export const CARET: string = '\x1b[999m';
