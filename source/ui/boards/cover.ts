import { lettered } from '../art/font.ts';
import { drawn } from '../art/pixels.ts';
import type { Canvas } from '../canvas/canvas.ts';
import { drawRoad, type RoadCar } from './road/road.ts';

const TITLE: string = 'MILEPOST';
const GOAL: number = 1000;
/** Caught in mid-drive, so that they have exhaust. */
const CARS: readonly RoadCar[] = [760, 400].map((miles, seat) => ({
  name: '',
  seat,
  miles,
  state: 'rolling',
  driving: 0.5,
}));
/** The rows from which the letters are twice and three times as large, and from which there are two cars. */
const FROM = { double: 9, treble: 24, twoCars: 11 } as const;

/** White letters on a blue road sign. */
function paintTitle(canvas: Canvas, scale: number): void {
  const letters = lettered(TITLE);
  const [width, height] = [letters[0].length * scale, letters.length * scale];
  const left = (canvas.columns - width) >> 1;
  const top = canvas.rows >= 16 ? 3 : 1;
  if (top > 1) {
    for (const x of [left + width / 6, left + (5 * width) / 6]) canvas.pixels(x, top + height, 2, 4, 'grey');
    canvas.pixels(left - 4, top - 2, width + 8, height + 4, 'white');
  }
  canvas.pixels(left - 3, top - 1, width + 6, height + 2, 'darkBlue');
  canvas.sprite(left, top, letters, { scale, paints: { '#': 'white' } });
  for (let row = Math.ceil(height * 0.6); row < height; row++) {
    const stretched = [...letters[Math.floor(row / scale)]].map((pixel) => pixel.repeat(scale)).join('');
    canvas.sprite(left, top + row, [stretched], { paints: { '#': 'yellow' } });
  }
}

function sketchTitle(canvas: Canvas, large: boolean, ascii: boolean): void {
  // Half blocks have no likeness in ASCII.
  const lines = large
    ? drawn(lettered(TITLE), 2)
    : ascii
      ? ['', [...TITLE].join(' ')]
      : drawn(lettered(TITLE));
  canvas.part({ rows: lines.length }).fill();
  for (const [row, line] of lines.entries()) canvas.centred(row, line, { color: 'accent', bold: true });
}

/** The menu's picture: the program's name over a stretch of road. */
export function drawCover(canvas: Canvas, ascii: boolean): void {
  const { columns, rows, theme } = canvas;
  const scale = rows >= FROM.treble && columns >= 120 ? 3 : rows >= FROM.double && columns >= 76 ? 2 : 1;
  const cars = CARS.slice(0, rows >= FROM.twoCars ? 2 : 1);
  drawRoad(canvas, { cars, goal: GOAL, skyRows: Math.min(rows - 3, 3 * scale + (rows >= 16 ? 1 : 0)) });
  if (theme.solid) paintTitle(canvas, scale);
  else sketchTitle(canvas, scale > 1, ascii);
}
