import { round } from '../../../engine/text.ts';
import { type Car, rangeOf } from '../../../games/race/car.ts';
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { drawFrame } from '../../graphics/shapes.ts';
import { seatTone } from '../../theme/theme.ts';
import type { Driver } from './animation-state.ts';
import {
  drawDial,
  drawDrums,
  drawGauge,
  drawLever,
  drawOdometer,
  drawShifter,
  drumsOf,
  gallonsOf,
  LARGE_DRUM,
  LEVER_COLUMNS,
  SHIFTER_COLUMNS,
} from './instruments.ts';
import { DASHBOARD_ROWS } from './layout.ts';

const GALLONS_COLUMNS: number = 10;
const GEAR_COLUMNS: number = 10;

function drawSmallInstruments(canvas: Canvas, car: Car, aside: string = ''): void {
  const { columns } = canvas;
  const gallons = gallonsOf(car);
  drawGauge(canvas.part({ columns: columns - Math.max(GALLONS_COLUMNS, gallons[0].length + 1) }), car);
  canvas.before(columns, 0, ...gallons);
  const lower = canvas.part({ y: canvas.rows - 1 });
  const shifter = columns - SHIFTER_COLUMNS;
  const drums = drawOdometer(lower.part({ columns: shifter - 1 }), car.miles);
  const miles = lower.text(drums, 0, firstFitting(shifter - drums - 1, ' miles', ' mi', ''), {
    color: 'muted',
  });
  const room = shifter - miles - 2;
  lower.before(
    shifter - 1,
    0,
    firstFitting(room, room >= GEAR_COLUMNS ? `${aside} ${car.gear}` : aside, aside, ''),
    { color: 'muted' },
  );
  drawShifter(lower.part({ x: shifter }), car.gear);
}

/** A dial, drums and a lever, or the small instruments if a long figure leaves no room for them. */
function drawLargeInstruments(canvas: Canvas, car: Car, goal: number): void {
  const rows = canvas.rows - 1;
  const drums = drumsOf(car.miles, goal);
  const [dial, odometer] = [4 * rows - 1, drums.length * LARGE_DRUM - 1];
  const gap = Math.floor((canvas.columns - dial - odometer - LEVER_COLUMNS) / 2);
  if (gap < 1) {
    drawSmallInstruments(canvas.part({ y: 1, rows: 3 }), car);
    return;
  }
  const gauge = canvas.part({ columns: dial });
  drawDial(gauge.part({ rows }), car);
  gauge.text(0, rows, 'E', { color: 'muted' });
  gauge.before(dial, rows, 'F', { color: 'muted' });
  gauge.centred(rows, ...gallonsOf(car));
  const miles = canvas.part({ x: dial + gap, columns: odometer });
  drawDrums(miles.part({ rows }), drums);
  miles.centred(rows, `${round(car.miles)} miles`, { bold: true });
  drawLever(canvas.part({ x: canvas.columns - LEVER_COLUMNS + 1 }), car.gear);
}

export function drawDashboard(
  canvas: Canvas,
  { car, onRoad, level, onTurn, score, struck }: Driver,
  goal: number,
): void {
  const { columns, rows } = canvas;
  const tone = seatTone(onRoad.seat);
  const tag = [struck && 'HIT!', score !== undefined && `${score} points`].filter(Boolean).join(' · ');
  const name = onTurn ? `▶ ${onRoad.name}` : onRoad.name;
  const room = columns - 6 - (tag ? tag.length + 2 : 0);
  const title = firstFitting(room, level ? `${name} (${level})` : name, shorten(name, room));
  // Where rows are short, only the top edge of the frame is in sight.
  const open = rows === DASHBOARD_ROWS.open;
  const whole = open ? canvas.part({ x: -1, columns: columns + 2, rows: rows + 1 }) : canvas;
  const inside = drawFrame(whole, {
    title,
    titleTone: tone,
    tone: struck ? 'bad' : onTurn ? tone : 'frame',
    edge: struck ? 'heavy' : 'round',
  });
  const panel = inside.part({ x: 1, columns: inside.columns - 2 });
  const [mpg, range] = [`${round(car.mpg)} mpg`, `range ${round(rangeOf(car))}`];
  const note = firstFitting(columns - 6, `${mpg} · ${range} miles`, `${mpg} · ${range}`, mpg);
  whole.before(columns - 2, whole.rows - 1, ` ${note} `, { color: 'muted' });
  if (tag) canvas.before(columns - 1, 0, ` ${tag} `, { color: struck ? 'bad' : 'accent', bold: true });
  if (rows >= DASHBOARD_ROWS.large) drawLargeInstruments(panel, car, goal);
  else drawSmallInstruments(panel, car, open ? mpg : '');
}
