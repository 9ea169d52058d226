import { type Size, shorten, widthOf } from '../../presentation/fit.ts';
import type { Paint } from '../theme/paints.ts';
import { BORDERS, type Color, type Theme, type Tone } from '../theme/theme.ts';
import { LEGEND, type Sprite } from './art/sprite.ts';
import { BOLD, type Clip, DIM, Grid, INVERSE, NONE, within } from './grid.ts';

/** In characters, from the top left. */
export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export interface TextStyle {
  readonly color?: Color;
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

/**
 * Something to draw on, where later things cover earlier ones and whatever falls outside is cut off.
 * Text goes by rows. Pixels are half a row high, so their `top` and `height` count half rows.
 */
export class Canvas implements Size {
  readonly columns: number;
  readonly rows: number;
  readonly theme: Theme;
  readonly grid: Grid;
  /** Where it lies in the grid, and the part of that which it may change. */
  readonly #origin: { readonly x: number; readonly y: number };
  readonly #clip: Clip;

  constructor({ columns, rows, x = 0, y = 0 }: Size & Partial<Rect>, theme: Theme, parent?: Canvas) {
    this.columns = Math.max(0, columns);
    this.rows = Math.max(0, rows);
    this.theme = theme;
    this.grid = parent?.grid ?? new Grid(this);
    this.#origin = parent ? { x: parent.#origin.x + x, y: parent.#origin.y + y } : { x: 0, y: 0 };
    this.#clip = within(
      parent ? parent.#clip : this.grid.bounds,
      this.#origin.x,
      this.#origin.y,
      columns,
      rows,
    );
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
    const index = (paint && this.theme.indexOf(paint)) ?? NONE;
    const clip = this.#clip;
    const column = Math.round(x) + this.#origin.x;
    const first = Math.round(top) + 2 * this.#origin.y;
    const left = Math.max(column, clip.left);
    const right = Math.min(Math.ceil(column + width), clip.right);
    const last = Math.min(first + height, 2 * clip.bottom);
    if (left >= right) return;
    for (let half = Math.max(first, 2 * clip.top); half < last; half++)
      this.grid.paint(left, right, half, index);
  }

  sprite(x: number, top: number, sprite: Sprite, { paints, scale = 1, mirrored }: SpriteStyle = {}): void {
    for (const [row, letters] of sprite.entries()) {
      for (let column = 0; column < letters.length; column++) {
        const letter = letters[mirrored ? letters.length - 1 - column : column];
        const paint = paints && letter in paints ? paints[letter] : LEGEND[letter];
        if (paint) this.pixels(x + column * scale, top + row * scale, scale, scale, paint);
      }
    }
  }

  /** Writes one line, and gives the column after it. */
  text(x: number, y: number, text: string, { color = 'plain', on, bold, inverse }: TextStyle = {}): number {
    const { theme } = this;
    const style = {
      foreground: theme.indexOf(color) ?? NONE,
      background: (on && theme.indexOf(on)) ?? NONE,
      marks: (bold ? BOLD : theme.look(color).dimColor ? DIM : 0) | (inverse ? INVERSE : 0),
    };
    const { x: left, y: top } = this.#origin;
    return this.grid.write(Math.round(x) + left, Math.round(y) + top, text, style, this.#clip) - left;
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
}

export interface BoxStyle {
  readonly title?: string;
  readonly titleTone?: Tone;
  readonly tone?: Tone | Paint;
  readonly edge?: keyof typeof BORDERS;
}

/** Draws a border round the canvas, and gives what is inside it. */
export function drawFrame(
  canvas: Canvas,
  { title, titleTone, tone = 'frame', edge = 'round' }: BoxStyle,
): Canvas {
  const { columns, rows } = canvas;
  const border = BORDERS[edge];
  const rim = border.top.repeat(Math.max(0, columns - 2));
  const style = { color: tone };
  canvas.text(0, 0, border.topLeft + rim + border.topRight, style);
  for (let row = 1; row < rows - 1; row++)
    for (const x of [0, columns - 1]) canvas.text(x, row, border.left, style);
  canvas.text(0, rows - 1, border.bottomLeft + rim + border.bottomRight, style);
  if (title) canvas.text(2, 0, ` ${shorten(title, columns - 5)} `, { color: titleTone, bold: true });
  return canvas.part({ x: 1, y: 1, columns: columns - 2, rows: rows - 2 });
}

/** The style of a word on a patch of colour. In a line drawing, it is inverse. */
export function badge({ theme }: Canvas, on: Paint, color: Paint): TextStyle {
  return theme.solid ? { on, color, bold: true } : { inverse: true, bold: true };
}
