import { clamp } from '../../engine/lists.ts';
import { lettered } from '../graphics/art/font.ts';
import { drawn } from '../graphics/art/pixels.ts';
import type { Canvas } from '../graphics/canvas.ts';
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
const TREE_ROWS: number = 3;
const TWO_CARS_FROM: number = 11;
/** In pixels, round the letters of a sign. */
const MARGIN: number = 2;

/** White letters on a blue road sign, with a rim and legs where there is room. */
function paintTitle(canvas: Canvas, scale: number): void {
  const letters = lettered(TITLE);
  const [width, height] = [letters[0].length * scale, letters.length * scale];
  const spare = 2 * canvas.rows - height;
  const [left, top] = [
    (canvas.columns - width) >> 1,
    Math.max(Math.min(spare >> 1, MARGIN), Math.floor(spare / 3)),
  ];
  for (const share of [0.15, 0.85]) canvas.pixels(left + share * width, top, scale, spare + height, 'grey');
  if (top >= MARGIN)
    canvas.pixels(left - MARGIN - 1, top - MARGIN, width + 2 * MARGIN + 2, height + 2 * MARGIN, 'white');
  canvas.pixels(left - MARGIN, top - 1, width + 2 * MARGIN, height + 2, 'darkBlue');
  canvas.sprite(left, top, letters, { scale, paints: { '#': 'yellow' } });
  canvas
    .part({ rows: Math.round((top + height * (scale > 1 ? 0.6 : 1)) / 2) })
    .sprite(left, top, letters, { scale, paints: { '#': 'white' } });
}

function sketchTitle(canvas: Canvas, ascii: boolean): void {
  const large = drawn(lettered(TITLE), 2);
  const fits = large.length <= canvas.rows && large[0].length <= canvas.columns;
  // Half blocks have no likeness in ASCII.
  const lines = fits ? large : ascii ? ['', [...TITLE].join(' ')] : drawn(lettered(TITLE));
  // Trees with their tops cut off would look like stray marks.
  canvas.part({ rows: canvas.rows < lines.length + TREE_ROWS ? canvas.rows : lines.length }).fill();
  for (const [row, line] of lines.entries()) canvas.centred(row, line, { color: 'accent', bold: true });
}

/** Two cars in the middle of a race. */
export function drawTwoCars(canvas: Canvas): void {
  drawRoad(canvas, { cars: CARS, goal: GOAL });
}

/** The menu's picture: the program's name over a stretch of road. */
export function drawCover(canvas: Canvas, ascii: boolean): void {
  const { columns, rows, theme } = canvas;
  const scale = clamp(Math.floor(Math.min(rows / 9, columns / 50)), 1, 3);
  drawRoad(canvas, {
    cars: CARS.slice(0, rows >= TWO_CARS_FROM ? 2 : 1),
    goal: GOAL,
    billboard: {
      rows: Math.min(rows - 3, Math.max(6, 3 * scale + 1)),
      draw: (scenery) => (theme.solid ? paintTitle(scenery, scale) : sketchTitle(scenery, ascii)),
    },
  });
}
