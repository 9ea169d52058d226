import { range } from '../../engine/lists.ts';

type Rgb = readonly number[];

/** What WCAG 2 asks of text. */
const LEAST_CONTRAST: number = 4.5;

/** Each terminal chooses its own first 16 colours. These are xterm's. */
const FIRST_16: readonly number[] = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000,
  0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const CUBE_LEVELS: readonly number[] = [0, 95, 135, 175, 215, 255];
const FIRST_GREY: number = 232;

export function rgbOf(index: number): Rgb {
  if (index < 16) return [16, 8, 0].map((shift) => (FIRST_16[index] >> shift) & 255);
  if (index >= FIRST_GREY) return Array(3).fill(8 + 10 * (index - FIRST_GREY));
  return [36, 6, 1].map((unit) => CUBE_LEVELS[Math.floor((index - 16) / unit) % 6]);
}

function luminanceOf(index: number): number {
  const [red, green, blue] = rgbOf(index).map((level) =>
    level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function canBeRead(foreground: number, background: number): boolean {
  const ratio = (luminanceOf(foreground) + 0.05) / (luminanceOf(background) + 0.05);
  return Math.max(ratio, 1 / ratio) >= LEAST_CONTRAST;
}

function nearestReadable(foreground: number, background: number): number {
  const wanted = rgbOf(foreground);
  const palette = foreground < 16 ? range(16) : range(256).slice(16);
  const readable = palette.filter((each) => canBeRead(each, background));
  const gaps = readable.map((each) => Math.hypot(...rgbOf(each).map((level, part) => level - wanted[part])));
  return readable[gaps.indexOf(Math.min(...gaps))];
}

const known: Map<number, number> = new Map();

/** The colour itself if it can be read on the background, or else the nearest that can. Black or white always can. */
export function readableOn(background: number, foreground: number): number {
  const pair = 256 * foreground + background;
  if (!known.has(pair))
    known.set(pair, canBeRead(foreground, background) ? foreground : nearestReadable(foreground, background));
  return known.get(pair) as number;
}
