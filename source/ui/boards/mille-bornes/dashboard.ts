import type { Safety } from '../../../games/mille-bornes/cards.ts';
import {
  isRolling,
  liveHazard,
  MOST_200S,
  needs,
  type Side,
  SPEED_LIMIT,
} from '../../../games/mille-bornes/side.ts';
import { firstFitting, spaces, widthOf } from '../../../presentation/fit.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { badge, drawFrame } from '../../graphics/shapes.ts';
import type { Paint } from '../../theme/paints.ts';
import type { Tone } from '../../theme/theme.ts';

export const SHORT_NAMES: Readonly<Record<Safety, string>> = {
  'Right of Way': 'Way',
  'Extra Tank': 'Tank',
  'Puncture-Proof': 'Tire',
  'Driving Ace': 'Ace',
};

/** Below the first width, what a side needs has a row of its own. From the second, the limit fits beside it. */
const NARROW: number = 26;
const WIDE: number = 32;

export function dashboardRowsFor(columns: number): number {
  return columns < NARROW ? 5 : 4;
}

export interface Dashboard {
  readonly side: Side;
  /** Wordings, the fullest first. */
  readonly titles: readonly string[];
  readonly tone: Tone;
  /** From earlier hands, and so far in this one. */
  readonly total: number;
  readonly points: number;
  readonly onTurn: boolean;
  readonly hit: boolean;
}

/** A Stop and a wait for a Roll are one state to a player. */
export function stateWord(side: Side): string {
  if (isRolling(side)) return 'ROLLING';
  return needs(side) === 'Roll' ? 'STOPPED' : `${liveHazard(side)}`.toUpperCase();
}

export function statePaint(side: Side): Paint {
  return isRolling(side) ? 'green' : needs(side) === 'Roll' ? 'orange' : 'red';
}

function drawState(canvas: Canvas, side: Side): number {
  const on = statePaint(side);
  return canvas.text(0, 0, ` ${stateWord(side)} `, badge(canvas, on, on === 'red' ? 'white' : 'black'));
}

/** A round sign at the right of a row. Gives the column where it starts. */
function drawLimit(canvas: Canvas, words: string): number {
  const start = canvas.before(canvas.columns, 0, `(${words})`, badge(canvas, 'white', 'red'));
  canvas.text(start + 1, 0, words, badge(canvas, 'white', 'black'));
  return start;
}

/** Those that have been played, in the fullest form that fits. A star marks a coup. */
function drawSafeties(canvas: Canvas, { safeties, coups }: Side): void {
  if (safeties.length === 0) canvas.text(1, 0, 'no safeties', { color: 'frame' });
  const labelled = (nameOf: (safety: Safety) => string): string[] =>
    safeties.map((safety) => `${nameOf(safety)}${coups.includes(safety) ? '★' : ' '}`);
  const short = labelled((safety) => SHORT_NAMES[safety]);
  const forms = [
    { labels: labelled((safety) => ` ${safety}`), gap: 1 },
    { labels: short.map((label) => ` ${label}`), gap: 1 },
    { labels: short, gap: 1 },
  ];
  const { labels, gap } = forms.find(
    (form) => widthOf(form.labels.join(spaces(form.gap))) <= canvas.columns,
  ) ?? { labels: short, gap: 0 };
  labels.reduce((x, label) => gap + canvas.text(x, 0, label, badge(canvas, 'yellow', 'black')), 0);
}

/** The score and the 200s, on the lower edge. */
function drawFoot(canvas: Canvas, { side, total, points }: Dashboard): void {
  const lamps = '●'.repeat(side.twoHundreds).padEnd(MOST_200S, '○');
  const used = canvas.columns < NARROW - 2 ? `200${lamps}` : ` 200s ${lamps} `;
  const end = canvas.before(canvas.columns, 0, used, { color: 'muted' });
  const sum = `${total} + ${points}`;
  canvas.text(
    0,
    0,
    firstFitting(end - 1, ` score ${sum} this hand `, ` score ${sum} `, ` ${sum} `, `${total}+${points}`),
  );
}

export function drawDashboard(canvas: Canvas, dashboard: Dashboard): void {
  const { side, titles, tone, onTurn, hit } = dashboard;
  const { columns, rows } = canvas;
  const framed = drawFrame(canvas, {
    title: firstFitting(columns - 5, ...titles),
    titleTone: tone,
    tone: hit ? 'bad' : onTurn ? tone : 'frame',
    edge: hit ? 'heavy' : 'round',
  });
  const padding = columns < WIDE ? 0 : 1;
  const inside = framed.part({ x: padding, columns: framed.columns - 2 * padding });
  let foot = canvas.part({ x: 1 + padding, y: rows - 1, columns: inside.columns });
  const afterState = drawState(inside, side) + 1;
  let end = inside.columns;
  if (side.limited && (columns < NARROW || columns >= WIDE))
    end = drawLimit(inside, columns < WIDE ? `${SPEED_LIMIT}` : `MAX ${SPEED_LIMIT}`) - 1;
  else if (side.limited) foot = foot.part({ columns: drawLimit(foot, `${SPEED_LIMIT}`) - 1 });
  if (!isRolling(side)) {
    const card = needs(side);
    if (columns < NARROW) inside.text(1, 1, `needs ${card}`);
    else inside.text(afterState, 0, firstFitting(end - afterState, `needs ${card}`, `→ ${card}`, card));
  }
  drawSafeties(inside.part({ y: inside.rows - 1 }), side);
  drawFoot(foot, dashboard);
}
