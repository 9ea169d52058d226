import { encode } from 'uqr';
import type { Size } from '../../presentation/fit.ts';
import type { Canvas } from './canvas.ts';
import { pixelArt } from './drawing.tsx';

/** In modules: the light margin. The standard asks for four, and phones read two. */
const QUIET = { least: 2, most: 4 } as const;
/** In bytes of UTF-8: what the largest code holds. */
const LONGEST: number = 2953;

export interface QrProps extends Size {
  readonly text: string;
  /** Pixels to a module's side. */
  readonly scale: number;
}

/** Dark is true. It is the smallest code for the text, since that has the largest modules. */
function modulesOf(text: string): boolean[][] {
  return encode(text, { ecc: 'L', boostEcc: true, border: 0 }).data;
}

/** The largest code that fits, if any does. ASCII has no half blocks, so there a module is whole rows. */
export function fitQrCode(text: string, room: Size, isAscii: boolean): QrProps | undefined {
  if (new TextEncoder().encode(text).length > LONGEST) return undefined;
  const { length } = modulesOf(text);
  const side = Math.min(room.columns, 2 * room.rows);
  const most = Math.floor(side / (length + 2 * QUIET.least));
  const scale = isAscii ? most - (most % 2) : most;
  if (scale < 1) return undefined;
  const columns = Math.min(side, (length + 2 * QUIET.most) * scale);
  return { text, scale, columns, rows: Math.ceil(columns / 2) };
}

/** Without colour, the light parts are the terminal's ink. */
function drawInInk(canvas: Canvas, isDark: (x: number, y: number) => boolean): void {
  for (let row = 0; row < canvas.rows; row++)
    for (let x = 0; x < canvas.columns; x++) {
      const [upper, lower] = [!isDark(x, 2 * row), !isDark(x, 2 * row + 1)];
      if (upper === lower) canvas.text(x, row, ' ', { inverse: upper });
      else canvas.text(x, row, upper ? '▀' : '▄');
    }
}

/** Black on white, whatever the theme. */
export const QrCode = pixelArt<QrProps>((canvas, { text, scale, columns, rows }) => {
  const modules = modulesOf(text);
  const left = (columns - modules.length * scale) >> 1;
  const spare = 2 * rows - modules.length * scale;
  const top = scale % 2 === 0 ? 2 * (spare >> 2) : spare >> 1;
  const isDark = (x: number, y: number): boolean =>
    modules[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)] ?? false;
  if (canvas.theme.depth === 'none') return drawInInk(canvas, isDark);
  for (let y = 0; y < 2 * rows; y++)
    for (let x = 0; x < columns; x++) canvas.pixels(x, y, 1, 1, isDark(x, y) ? 'black' : 'white');
});
