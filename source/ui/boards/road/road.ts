import { clamp, range } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { shorten, widthOf } from '../../../presentation/fit.ts';
import { CAR_MODELS } from '../../graphics/art/cars.ts';
import { chequers } from '../../graphics/art/chequers.ts';
import type { Sprite } from '../../graphics/art/sprite.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import type { RoadCar } from './car.ts';
import { drawCar } from './draw-car.ts';
import { FINISH_COLUMNS, type RoadLayout, roadLayout } from './layout.ts';
import { drawScenery } from './scenery.ts';
import { drawTag, inkOf } from './tag.ts';

export type { CarState, RoadCar } from './car.ts';
export { roadRowsFor } from './layout.ts';

/** A line of `*` and `-` for each car to ride on. */
export interface Graph {
  readonly cells: number;
  /** One line, as it stands over the cells when each is a column wide. */
  readonly labels: string;
  readonly starsFor: (miles: number) => number;
}

export interface Road {
  readonly cars: readonly RoadCar[];
  readonly goal: number;
  readonly graph?: Graph;
  /** Something that stands in the scenery, which gets at least so many rows. */
  readonly billboard?: { readonly rows: number; draw(scenery: Canvas): void };
}

/** A milepost's label starts so many columns before its mile. */
const LABEL_LEAD: number = 2;
const FINISH_ROW: Sprite = chequers(2, 2);

type Post = readonly [label: string, share: number];

function postsOf({ goal, graph }: Road, length: number): Post[] {
  if (graph)
    return [...graph.labels.matchAll(/\S+/g)].map((label) => [
      label[0],
      (label.index + LABEL_LEAD) / graph.cells,
    ]);
  const step =
    [50, 100, 200].find((each) => goal % each === 0 && (each / goal) * length >= (each < 100 ? 12 : 6)) ??
    goal / 2;
  return range(Math.round(goal / step)).map((post) => [
    String(round((post + 1) * step, 1)),
    ((post + 1) * step) / goal,
  ]);
}

function drawMileposts(canvas: Canvas, road: Road, { top, start, finish }: RoadLayout): void {
  const { solid } = canvas.theme;
  for (const [label, share] of postsOf(road, finish - start)) {
    const x = Math.min(
      start + Math.round(share * (finish - start)) - LABEL_LEAD,
      canvas.columns - label.length,
    );
    if (solid) canvas.pixels(x, 2 * top - 3, label.length, 1, 'red');
    canvas.text(x, top - 1, label, solid ? { on: 'white', color: 'black' } : { color: 'muted' });
  }
}

/** The tarmac and its markings, on a canvas that holds only the lanes. */
function drawSurface(
  canvas: Canvas,
  { cars, graph }: Road,
  { lined, laneRows, start, finish }: RoadLayout,
): void {
  const { columns, rows, theme } = canvas;
  if (theme.solid) canvas.fill('asphalt');
  for (let lane = 1; lined && !graph && lane <= cars.length; lane++) {
    const y = lane * laneRows - 1;
    if (lane === cars.length) drawKerb(canvas.part({ y }));
    else canvas.text(0, y, '──  '.repeat(columns), { color: theme.solid ? 'silver' : 'frame' });
  }
  for (let row = 0; row < rows - Number(lined && !graph); row++) {
    if (!graph || (row + 1) % laneRows > 0)
      canvas.text(start, row, '╎', { color: theme.solid ? 'grey' : 'frame' });
    if (theme.solid) canvas.sprite(finish, 2 * row, FINISH_ROW);
    else canvas.text(finish, row, row % 2 ? '░█' : '█░');
  }
}

function drawKerb(canvas: Canvas): void {
  if (!canvas.theme.solid) return void canvas.text(0, 0, '═'.repeat(canvas.columns), { color: 'frame' });
  canvas.fill('grass');
  for (let x = 0; x < canvas.columns; x += 4) canvas.pixels(x, 0, 4, 1, x % 8 ? 'red' : 'white');
}

function drawLane(
  canvas: Canvas,
  { goal, graph }: Road,
  layout: RoadLayout,
  car: RoadCar,
  place: number,
): void {
  const { carRows, start, finish } = layout;
  const model = CAR_MODELS[carRows - 1];
  const figure = String(round(car.miles, 1));
  const ink = inkOf(canvas, car.seat);
  const named = graph && (!model || widthOf(car.name) <= start - 2);
  const figured = graph && figure.length < canvas.columns - finish - FINISH_COLUMNS - 1;
  let reached = Math.round((car.miles / goal) * (finish - start));
  if (graph) {
    const stars = (graph.starsFor(car.miles) * (finish - start)) / graph.cells;
    if (car.miles > 0) reached = stars;
    canvas.text(start, carRows, '*'.repeat(stars), ink);
    canvas.text(start + stars, carRows, '-'.repeat(finish - start - stars), {
      color: canvas.theme.solid ? 'silver' : 'frame',
    });
    if (named) canvas.text(1, carRows, shorten(car.name, start - 2), ink);
    if (figured) canvas.before(canvas.columns - 1, carRows, figure, ink);
  }
  if (!model) return;
  const length = model.sprite[0].length;
  const nose = car.miles > goal ? finish + FINISH_COLUMNS + (length >> 1) : start + reached;
  const left = clamp(nose, length, canvas.columns) - length;
  const caption = { name: named ? '' : car.name, miles: figured || !car.name ? '' : figure };
  const lane = canvas.part({ rows: carRows });
  // With no line between the lanes, the first car's words keep away from the second car.
  const row = place === 0 && !layout.lined ? 0 : carRows >> 1;
  drawTag(lane, model, car, caption, { left, end: finish, row });
  drawCar(lane, model, car, left);
}

/** Fills the canvas with a road, in as much detail as there is room for. It needs a row for each car. */
export function drawRoad(canvas: Canvas, road: Road): void {
  const layout = roadLayout(road.cars.length, canvas, Boolean(road.graph), road.billboard?.rows);
  const { top, laneRows, lined } = layout;
  const lanes = canvas.part({ y: top, rows: road.cars.length * laneRows });
  if (canvas.theme.solid) canvas.fill('grass');
  const scenery = canvas.part({ rows: top - 1 });
  drawScenery(scenery);
  road.billboard?.draw(scenery);
  drawMileposts(canvas, road, layout);
  drawSurface(lanes, road, layout);
  if (road.graph || !lined) drawKerb(canvas.part({ y: top + lanes.rows }));
  road.cars.forEach((car, lane) => {
    drawLane(lanes.part({ y: lane * laneRows, rows: laneRows }), road, layout, car, lane);
  });
}
