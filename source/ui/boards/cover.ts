import { clamp } from '../../engine/lists.ts';
import { CAR_MODELS } from '../graphics/art/cars.ts';
import { drawn, lettered } from '../graphics/art/font.ts';
import type { Canvas } from '../graphics/canvas.ts';
import { pixelArt } from '../graphics/drawing.tsx';
import { drawCar } from './road/car.ts';
import { carColumn, roadLayout } from './road/layout.ts';
import { drawRoadway } from './road/roadway.ts';

const TITLE: string = 'MILEPOST';
const GOAL: number = 1000;
const MILES: readonly number[] = [760, 400];
const TREE_ROWS: number = 3;
const TWO_CARS_FROM: number = 11;
/** In pixels, round the letters of a sign. */
const MARGIN: number = 2;

/** White letters on a blue road sign, with a rim and legs where there is room. */
function paintTitle(canvas: Canvas, scale: number): void {
  const letters = lettered(TITLE);
  const [width, height] = [letters[0].length * scale, letters.length * scale];
  const spare = 2 * canvas.rows - height;
  const left = (canvas.columns - width) >> 1;
  const top = Math.max(Math.min(spare >> 1, MARGIN), Math.floor(spare / 3));
  for (const share of [0.15, 0.85]) canvas.pixels(left + share * width, top, scale, spare + height, 'grey');
  if (top >= MARGIN)
    canvas.pixels(left - MARGIN - 1, top - MARGIN, width + 2 * MARGIN + 2, height + 2 * MARGIN, 'white');
  canvas.pixels(left - MARGIN, top - 1, width + 2 * MARGIN, height + 2, 'darkBlue');
  canvas.sprite(left, top, letters, { scale, paints: { '#': 'yellow' } });
  canvas
    .part({ rows: Math.round((top + height * (scale > 1 ? 0.6 : 1)) / 2) })
    .sprite(left, top, letters, { scale, paints: { '#': 'white' } });
}

function sketchTitle(canvas: Canvas): void {
  const large = drawn(lettered(TITLE), 2);
  const fits = large.length <= canvas.rows && large[0].length <= canvas.columns;
  // Half blocks have no likeness in ASCII.
  const lines = fits ? large : canvas.theme.isAscii ? ['', [...TITLE].join(' ')] : drawn(lettered(TITLE));
  // Trees with their tops cut off would look like stray marks.
  canvas.part({ rows: canvas.rows < lines.length + TREE_ROWS ? canvas.rows : lines.length }).fill();
  for (const [row, line] of lines.entries()) canvas.centred(row, line, { color: 'accent', bold: true });
}

/** A road whose scenery has at least `skyRows`, for a title. */
function drawRace(
  canvas: Canvas,
  lanes: number,
  skyRows?: number,
  drawTitle?: (scenery: Canvas) => void,
): void {
  const layout = roadLayout(lanes, canvas, false, skyRows);
  const { top, laneRows, carRows } = layout;
  drawRoadway(canvas, { ...layout, goal: GOAL }, drawTitle);
  for (const [seat, miles] of MILES.slice(0, lanes).entries()) {
    const lane = canvas.part({ y: top + seat * laneRows, rows: carRows });
    // Caught in mid-drive, so that it has exhaust.
    const pose = { seat, state: 'rolling', driving: 0.5 } as const;
    drawCar(lane, CAR_MODELS[carRows - 1], pose, carColumn(miles, GOAL, layout));
  }
}

/** Two cars in the middle of a race. */
export function drawTwoCars(canvas: Canvas): void {
  drawRace(canvas, 2);
}

/** The menu's picture: the program's name over a stretch of road. */
export const Cover = pixelArt((canvas) => {
  const { columns, rows, theme } = canvas;
  const scale = clamp(Math.floor(Math.min(rows / 9, columns / 50)), 1, 3);
  const skyRows = Math.min(rows - 3, Math.max(6, 3 * scale + 1));
  drawRace(canvas, rows >= TWO_CARS_FROM ? 2 : 1, skyRows, (scenery) =>
    theme.solid ? paintTitle(scenery, scale) : sketchTitle(scenery),
  );
});
