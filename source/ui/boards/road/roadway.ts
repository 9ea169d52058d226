import { range } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { GRAPH_CELLS, graphLabels } from '../../../games/race/graph.ts';
import { chequers } from '../../graphics/art/sprite.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { FINISH_COLUMNS, type RoadLayout } from './layout.ts';
import { drawScenery } from './scenery.ts';

export interface Route extends RoadLayout {
  readonly goal: number;
}

/** A milepost's label starts so many columns before its mile. */
const LABEL_LEAD: number = 2;

function postsOf({ goal, graphed, start, finish }: Route): (readonly [label: string, share: number])[] {
  if (graphed)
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
