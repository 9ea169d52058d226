import { percent } from '../../../lab/formats.ts';
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import type { LeaderboardRow } from '../../../tournament/results.ts';
import type { TournamentState } from '../../../tournament/tournament.ts';
import { alikeOf, placeText } from '../../../tournament/words.ts';
import { drawCar } from '../../boards/road/car.ts';
import { CAR_MODELS, type CarModel } from '../../graphics/art/cars.ts';
import { badge, type Canvas, type TextStyle } from '../../graphics/canvas.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import { type Cursor, FIGURE_COLUMNS, inSight, laneIn, middleOf, type StandingsLayout } from './layout.ts';

/** After the name of an entry that chooses as another does, and before the note that says which. */
export const ALIKE_MARK: string = '*';

export function drawNames(
  canvas: Canvas,
  progress: TournamentState,
  layout: StandingsLayout,
  cursor: Cursor,
): void {
  const { standings } = progress;
  const { placeColumns, headRows, down } = layout;
  const hidden = standings.length - down.first - down.count;
  const more = [down.first > 0 && `▲${down.first}`, hidden > 0 && `▼${hidden}`].filter(Boolean).join(' ');
  canvas.text(1, headRows - 1, `Place  ${more}`, { color: 'muted' });
  inSight(standings, down).forEach((standing, index) => {
    const lane = laneIn(canvas, layout, index);
    const { name, entry, places, games, dropped, forfeits } = standing;
    const [y, chosen] = [middleOf(lane), down.first + index === cursor.row];
    const place: TextStyle =
      places[1] === 1 ? badge(canvas, 'yellow', 'black') : { bold: places[0] === places[1] };
    if (dropped) lane.before(1 + placeColumns, y, 'out', { color: 'bad' });
    else if (games > 0) lane.before(1 + placeColumns, y, placeText(standing), place);
    if (chosen) lane.text(0, y, '▶', { color: 'accent' });
    const mark = forfeits > 0 ? '!' : '';
    const note = alikeOf(progress, entry) ? ALIKE_MARK : '';
    const label = shorten(name, canvas.columns - placeColumns - 4 - mark.length - note.length);
    const style: TextStyle = { color: dropped ? 'muted' : seatTone(entry), bold: !dropped, inverse: chosen };
    const end = lane.text(placeColumns + 3, y, label, style);
    lane.text(lane.text(end, y, note, { color: 'muted' }), y, mark, { color: 'bad', bold: true });
  });
}

/** The largest car that leaves a row for the interval, and most of the road to drive on. */
function carFor({ columns }: Canvas, laneRows: number): CarModel | undefined {
  return CAR_MODELS.slice(0, laneRows - 1).findLast(({ sprite }) => sprite[0].length <= 0.4 * columns);
}

type Scale = (share: number) => number;

function drawRoadway(lane: Canvas, at: Scale, striped: boolean): void {
  const { solid } = lane.theme;
  if (solid) lane.fill(striped ? 'charcoal' : 'asphalt');
  else lane.text(0, lane.rows - 1, '·'.repeat(lane.columns), { color: 'frame' });
  for (let row = 0; row < lane.rows; row++) lane.text(at(0.5), row, '╎', { color: solid ? 'grey' : 'frame' });
}

function drawInterval(lane: Canvas, { entry, low, win, high }: LeaderboardRow, at: Scale): void {
  const y = lane.rows - 1;
  const { solid } = lane.theme;
  const color = solid ? seatPaints(entry).body : seatTone(entry);
  lane.text(at(low), y, '━'.repeat(at(high) - at(low) + 1), { color });
  lane.text(at(win), y, '●', { color: solid ? 'white' : color, bold: true });
}

/** For a lane with no room for a car. */
function drawBar(lane: Canvas, { entry, low }: LeaderboardRow, at: Scale): void {
  if (lane.theme.solid) lane.pixels(0, 2 * lane.rows - 2, at(low), 2, seatPaints(entry).shade);
}

/** A lane for each entry. Its car is as far along as its share of wins, and the line under it is the interval. */
export function drawLanes(
  canvas: Canvas,
  standings: readonly LeaderboardRow[],
  layout: StandingsLayout,
): void {
  const road = canvas.part({ columns: canvas.columns - FIGURE_COLUMNS });
  const model = carFor(road, layout.laneRows);
  const start = (model?.sprite[0].length ?? 1) - 1;
  const at: Scale = (share) => start + Math.round(share * (road.columns - 1 - start));
  const heading = firstFitting(road.columns, 'Games won, with the 95% interval', 'Won, 95% interval', 'Won');
  road.text(0, layout.headRows - 1, heading, { color: 'muted' });
  inSight(standings, layout.down).forEach((standing, index) => {
    const { entry, win, games, dropped } = standing;
    const lane = laneIn(road, layout, index);
    drawRoadway(lane, at, index % 2 === 1);
    if (model) {
      const rows = model.sketch.length;
      const car = { name: '', seat: entry, miles: 0, state: dropped ? 'wrecked' : 'rolling' } as const;
      drawCar(lane.part({ y: lane.rows - 1 - rows, rows }), model, car, at(win) - start);
    } else if (games > 0) drawBar(lane, standing, at);
    if (games === 0) return;
    drawInterval(lane, standing, at);
    laneIn(canvas, layout, index).before(canvas.columns - 1, middleOf(lane), percent(win, 0), { bold: true });
  });
}
