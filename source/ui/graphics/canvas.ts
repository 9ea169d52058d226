import { graphemes } from '../../engine/text.ts';
import { isSimple, widthOf } from '../../presentation/fit.ts';
import type { Size } from '../../presentation/size.ts';
import { readableInk } from '../theme/contrast.ts';
import type { Paint } from '../theme/paints.ts';
import { isTone, type Theme, type Tone } from '../theme/theme.ts';
import { LEGEND, type Sprite } from './art/sprite.ts';
import { BOLD, Cells, DIM, INVERSE, NONE, type Pen } from './cells.ts';
import { layersOf } from './layers.ts';

/** In characters, from the top left. */
export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export interface TextStyle {
  readonly color?: Tone | Paint;
  /** Without it, text keeps the background that is there. */
  readonly on?: Paint;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface SpriteStyle {
  /** Letters that take the place of the legend's, or add to it. */
  readonly paints?: Readonly<Record<string, Paint | undefined>>;
  readonly scale?: number;
  readonly mirrored?: boolean;
}

/** Lines and blocks belong to pictures, which may be as faint as they like. */
function isDrawing(glyph: string): boolean {
  return glyph >= '\u2500' && glyph <= '\u259f';
}

/**
 * Something to draw on, where later things cover earlier ones and whatever falls outside is cut off.
 * Text goes by rows. Pixels are half a row high, so their `top` and `height` count half rows.
 */
export class Canvas implements Size {
  readonly columns: number;
  readonly rows: number;
  readonly theme: Theme;
  readonly #cells: Cells;
  /** Where it lies among the cells, and the part of them that it may change. */
  readonly #origin: { readonly x: number; readonly y: number };
  readonly #clip: {
    readonly left: number;
    readonly top: number;
    readonly right: number;
    readonly bottom: number;
  };

  constructor({ columns, rows, x = 0, y = 0 }: Size & Partial<Rect>, theme: Theme, parent?: Canvas) {
    this.columns = Math.max(0, columns);
    this.rows = Math.max(0, rows);
    this.theme = theme;
    this.#cells = parent ? parent.#cells : new Cells(this.columns, this.rows);
    const left = parent ? parent.#origin.x + x : 0;
    const top = parent ? parent.#origin.y + y : 0;
    const outer = parent ? parent.#clip : { left, top, right: columns, bottom: rows };
    this.#origin = { x: left, y: top };
    this.#clip = {
      left: Math.max(left, outer.left),
      top: Math.max(top, outer.top),
      right: Math.min(left + columns, outer.right),
      bottom: Math.min(top + rows, outer.bottom),
    };
  }

  /** A part of it, with its own top left. */
  part(rect: Partial<Rect>): Canvas {
    const { x = 0, y = 0, columns = this.columns - x, rows = this.rows - y } = rect;
    return new Canvas({ x: Math.round(x), y: Math.round(y), columns, rows }, this.theme, this);
  }

  /** Covers all of it. Without a paint, it is wiped. */
  fill(paint?: Paint): void {
    this.pixels(0, 0, this.columns, 2 * this.rows, paint);
  }

  pixels(x: number, top: number, width: number, height: number, paint?: Paint): void {
    this.#paint(x, top, width, height, (paint && this.theme.indexOf(paint)) ?? NONE);
  }

  sprite(x: number, top: number, sprite: Sprite, { paints, scale = 1, mirrored }: SpriteStyle = {}): void {
    for (const { letter, runs } of layersOf(sprite)) {
      const paint = paints && letter in paints ? paints[letter] : LEGEND[letter];
      if (!paint) continue;
      const index = this.theme.indexOf(paint) ?? NONE;
      for (const { row, before, length, after } of runs)
        this.#paint(x + (mirrored ? after : before) * scale, top + row * scale, length * scale, scale, index);
    }
  }

  #paint(x: number, top: number, width: number, height: number, index: number): void {
    const clip = this.#clip;
    const column = Math.round(x) + this.#origin.x;
    const first = Math.round(top) + 2 * this.#origin.y;
    const left = Math.max(column, clip.left);
    const right = Math.min(Math.ceil(column + width), clip.right);
    const last = Math.min(first + height, 2 * clip.bottom);
    if (left >= right) return;
    for (let half = Math.max(first, 2 * clip.top); half < last; half++)
      this.#cells.setPixels(left, right, half, index);
  }

  /** Writes one line, and gives the column after it. */
  text(x: number, y: number, text: string, { color = 'plain', on, bold, inverse }: TextStyle = {}): number {
    const { theme } = this;
    const clip = this.#clip;
    const row = Math.round(y) + this.#origin.y;
    const dim = !bold && isTone(color) && theme.look(color).dimColor;
    const pen = {
      ink: theme.indexOf(color) ?? NONE,
      paper: on && theme.indexOf(on),
      marks: (bold ? BOLD : 0) | (dim ? DIM : 0) | (inverse ? INVERSE : 0),
    };
    // Control characters have no width, and so are left out.
    const simple = isSimple(text) && !text.includes('\x1b');
    let column = Math.round(x) + this.#origin.x;
    for (const glyph of simple ? text : graphemes(text)) {
      const width = simple ? 1 : glyph === '\x1b' ? 0 : widthOf(glyph);
      const shows =
        row >= clip.top && row < clip.bottom && column >= clip.left && column + width <= clip.right;
      if (shows && width > 0)
        this.#cells.setGlyph(
          column,
          row,
          glyph,
          width,
          isDrawing(glyph) ? pen : this.#readable(pen, column, row),
        );
      column += width;
    }
    return column - this.#origin.x;
  }

  /** The pen, with an ink that can be read on whatever is painted in this cell. */
  #readable(pen: Pen, column: number, row: number): Pen {
    const { backdrop } = this.theme;
    if (!backdrop) return pen;
    const paper = pen.paper ?? this.#cells.paperAt(column, row);
    const wanted = pen.ink === NONE ? backdrop.ink : pen.ink;
    const ink = readableInk(wanted, paper === NONE ? backdrop.paper : paper);
    const marks = paper === NONE ? pen.marks : pen.marks & ~DIM;
    return ink === wanted && marks === pen.marks ? pen : { ink, paper: pen.paper, marks };
  }

  /** Writes one line in the middle of the width. */
  centred(y: number, text: string, style?: TextStyle): void {
    this.text((this.columns - widthOf(text)) >> 1, y, text, style);
  }

  /** Writes one line that ends just before column `end`, and gives the column where it starts. */
  before(end: number, y: number, text: string, style?: TextStyle): number {
    const start = end - widthOf(text);
    this.text(start, y, text, style);
    return start;
  }

  /** The whole picture, in the terminal's codes. It costs less if an `earlier` one has some of the same rows. */
  lines(earlier?: Canvas): readonly string[] {
    const { depth } = this.theme;
    return this.#cells.write(depth === 256, earlier?.theme.depth === depth ? earlier.#cells : undefined);
  }

  toString(): string {
    return this.lines().join('\n');
  }
}
