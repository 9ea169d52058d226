import { range } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { GRAPH_CELLS, graphLabels } from '../../../games/race/graph.ts';
import { CLOUD_SKETCH, CLOUDS, ROADSIDE, ROADSIDE_SKETCHES, SUN } from '../../graphics/art/scenery.ts';
import { chequers } from '../../graphics/art/sprite.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import type { Paint } from '../../theme/paints.ts';
import { FINISH_COLUMNS, type RoadLayout } from './layout.ts';

const SKY: readonly Paint[] = ['highSky', 'midSky', 'lowSky'];

/** Looks like chance, from 0 to 1, but is the same in every frame. */
function scattered(place: number): number {
  return Math.abs(Math.sin(place * 12.9898) * 43758.5453) % 1;
}

/** Calls `draw` about every `gap` columns, with one of the pictures. */
function scatter<Picture>(
  { columns }: Canvas,
  gap: number,
  pictures: readonly Picture[],
  draw: (x: number, picture: Picture) => void,
): void {
  for (let x = 2; x < columns && pictures.length > 0; x += Math.round(gap * (0.6 + scattered(x))))
    draw(x, pictures[Math.floor(scattered(x + gap) * pictures.length)]);
}

/** From 0 to 1. */
function hillAt(x: number): number {
  return 0.5 + 0.3 * Math.sin(x / 11 + 1) + 0.2 * Math.sin(x / 4.7);
}

function mountainAt(x: number): number {
  const peak = (period: number): number => Math.abs(((x / period) % 2) - 1);
  return 0.65 * peak(23) + 0.35 * peak(8.5);
}

/** Hills, and where there is room mountains behind them, with snow on the highest. */
function paintSkyline(canvas: Canvas, height: number): void {
  const snowLine = height >= 12 ? Math.round(height * 0.42) : 0;
  for (let x = 0; x < canvas.columns; x++) {
    const peak = height < 8 ? height : Math.round(height * (0.8 - 0.55 * mountainAt(x)));
    canvas.pixels(x, peak, 1, height, 'mountain');
    canvas.pixels(x, peak, 1, snowLine - peak, 'white');
    canvas.pixels(x, Math.min(height - 1, height * (0.92 - 0.35 * hillAt(x))), 1, height, 'hill');
  }
}

function paintScenery(canvas: Canvas): void {
  const { columns } = canvas;
  const height = 2 * canvas.rows;
  SKY.forEach((paint, band) => {
    canvas.pixels(0, 2 * Math.floor((band * height) / 8), columns, height, paint);
  });
  if (height >= 8) canvas.sprite(columns * 0.84, height >= 14 ? 1 : 0, SUN);
  if (height >= 6)
    scatter(canvas, 29, CLOUDS, (x, cloud) => canvas.sprite(x + 5, (scattered(x) * height) / 5, cloud));
  paintSkyline(canvas, height);
  const low = ROADSIDE.filter((sprite) => sprite.length <= height * 0.75);
  scatter(canvas, 14, low, (x, sprite) => canvas.sprite(x, height - sprite.length, sprite));
}

function sketchScenery(canvas: Canvas): void {
  const sketch = (x: number, y: number, lines: readonly string[]): void => {
    for (const [row, line] of lines.entries()) canvas.text(x, y + row, line, { color: 'frame' });
  };
  if (canvas.rows >= 5) scatter(canvas, 29, [CLOUD_SKETCH], (x, cloud) => sketch(x + 5, 0, cloud));
  const low = ROADSIDE_SKETCHES.filter((lines) => lines.length <= canvas.rows);
  scatter(canvas, 14, low, (x, lines) => sketch(x, canvas.rows - lines.length, lines));
}

/** Fills the canvas with what lies beyond the road. */
export function drawScenery(canvas: Canvas): void {
  if (canvas.rows > 0) (canvas.theme.solid ? paintScenery : sketchScenery)(canvas);
}

export interface Route extends RoadLayout {
  readonly goal: number;
}

/** A milepost's label starts so many columns before its mile. */
const LABEL_LEAD: number = 2;

function postsOf({ goal, graphed, start, finish }: Route): (readonly [label: string, share: number])[] {
  if (graphed && finish - start >= GRAPH_CELLS)
    return [...graphLabels(goal).matchAll(/\S+/g)].map((label) => [
      label[0],
      (label.index + LABEL_LEAD) / GRAPH_CELLS,
    ]);
  const hasRoom = (step: number): boolean => (step / goal) * (finish - start) >= (step < 100 ? 12 : 6);
  const step = [50, 100, 200].find((each) => goal % each === 0 && hasRoom(each)) ?? goal / 2;
  return range(Math.round(goal / step))
    .map((post) => (post + 1) * step)
    .map((miles) => [String(round(miles, 1)), miles / goal]);
}

function drawMileposts(canvas: Canvas, route: Route): void {
  const { top, start, finish, columns } = route;
  const { solid } = canvas.theme;
  for (const [label, share] of postsOf(route)) {
    const x = Math.min(start + Math.round(share * (finish - start)) - LABEL_LEAD, columns - label.length);
    if (solid) canvas.pixels(x, 2 * top - 3, label.length, 1, 'red');
    canvas.text(x, top - 1, label, solid ? { on: 'white', color: 'black' } : { color: 'muted' });
  }
}

/** The tarmac and its markings, on a canvas that holds only the lanes. */
function drawSurface(canvas: Canvas, { lanes, graphed, lined, laneRows, start, finish }: Route): void {
  const { columns, rows, theme } = canvas;
  if (theme.solid) canvas.fill('asphalt');
  for (let lane = 1; lined && !graphed && lane < lanes; lane++)
    canvas.text(0, lane * laneRows - 1, '──  '.repeat(columns), { color: theme.solid ? 'silver' : 'frame' });
  for (let row = 0; row < rows; row++) {
    if (!graphed || (row + 1) % laneRows > 0)
      canvas.text(start, row, '╎', { color: theme.solid ? 'grey' : 'frame' });
    if (!theme.solid) canvas.text(finish, row, row % 2 ? '░█' : '█░');
  }
  if (theme.solid) canvas.sprite(finish, 0, chequers(FINISH_COLUMNS, 2 * rows));
}

function drawKerb(canvas: Canvas): void {
  if (!canvas.theme.solid) return void canvas.text(0, 0, '═'.repeat(canvas.columns), { color: 'frame' });
  for (let x = 0; x < canvas.columns; x += 4) canvas.pixels(x, 0, 4, 1, x % 8 ? 'red' : 'white');
}

/** All of a road that stands still. A title stands in the scenery, behind the mileposts. */
export function drawRoadway(canvas: Canvas, route: Route, drawTitle?: (scenery: Canvas) => void): void {
  const { top, lanes, laneRows, lined, graphed } = route;
  // The kerb takes the place of the last lane's marking.
  const rows = lanes * laneRows - Number(lined && !graphed);
  const scenery = canvas.part({ rows: top - 1 });
  if (canvas.theme.solid) canvas.fill('grass');
  drawScenery(scenery);
  drawTitle?.(scenery);
  drawMileposts(canvas, route);
  drawSurface(canvas.part({ y: top, rows }), route);
  drawKerb(canvas.part({ y: top + rows }));
}
