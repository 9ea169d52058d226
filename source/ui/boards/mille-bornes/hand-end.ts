import { clamp } from '../../../engine/lists.ts';
import type { MilleView, Scored } from '../../../games/mille-bornes/state.ts';
import { totalOf } from '../../../games/sheet.ts';
import { firstFitting, shorten } from '../../../presentation/fit.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import type { Moment } from './animation-state.ts';
import { drawHeadline } from './headline.ts';
import { leastRows, tableLayout } from './layout.ts';
import { drawCars, drawPosition } from './position.ts';
import { drawSheet, sheetSize } from './sheet.ts';
import { shortTeamsOf, teamsOf } from './teams.ts';

/** The rows of a line of capitals, of large letters, and of the largest. */
const HEADLINE_ROWS = { line: 1, large: 3, largest: 6 } as const;
const ROOMY_POSITION: number = 20;

/** Why a hand is over. */
function endingOf({ sides, trip }: MilleView, names: readonly string[]): string {
  const finisher = teamsOf(names)[sides.findIndex(({ miles }) => miles === trip)];
  return finisher === undefined
    ? `The cards ran out before anybody got to ${trip}.`
    : `${finisher} completed the ${trip}-mile trip.`;
}

/** The side with the most points takes the hand, whoever completed the trip. */
function drawTaker(canvas: Canvas, { hand, sheet }: Scored, { view, names }: Moment): void {
  const points = totalOf(sheet);
  const best = Math.max(...points);
  const side = points.indexOf(best);
  const team = teamsOf(names)[side];
  const tied = side !== points.lastIndexOf(best);
  const takes = `${team} ${points.length < names.length ? 'take' : 'takes'}`;
  const verdict = tied ? `Hand ${hand} is tied` : `${takes} hand ${hand}`;
  const above = canvas.part({ rows: canvas.rows - 1 });
  const look = tied
    ? ({ body: 'silver', shade: 'grey', tone: 'plain' } as const)
    : { ...seatPaints(side), tone: seatTone(side) };
  if (canvas.theme.solid) canvas.fill('night');
  drawHeadline(above, tied ? [verdict] : [verdict, `${takes} it`], look);
  const ending = endingOf(view, names);
  const told =
    view.sides[side].miles === view.trip && !tied
      ? `${takes} hand ${hand} with ${best} points, at the end of the ${view.trip}-mile trip.`
      : `${ending} ${verdict}.`;
  const story = firstFitting(canvas.columns, ...(above.rows > 1 ? [told, `${verdict}.`] : [ending]));
  canvas.centred(above.rows, shorten(story, canvas.columns), {
    color: canvas.theme.solid ? 'white' : 'plain',
  });
}

/** Between two hands: as much of the final position as fits, who took the hand, and the sheet. */
export function drawHandEnd(canvas: Canvas, scored: Scored, moment: Moment): void {
  const { columns, rows, theme } = canvas;
  const teams = shortTeamsOf(moment.names);
  const sheet = sheetSize(scored, teams, columns);
  const spare = rows - sheet.rows - 1;
  const least = leastRows(moment.names.length, columns, 0);
  const headline =
    spare >= ROOMY_POSITION + HEADLINE_ROWS.largest
      ? HEADLINE_ROWS.largest
      : theme.solid && spare >= least + HEADLINE_ROWS.large
        ? HEADLINE_ROWS.large
        : HEADLINE_ROWS.line;
  const room = spare - headline;
  const layout = tableLayout({ columns, rows: room }, moment.names.length, 0);
  const top = room >= least ? layout.moves.y : room >= teams.length ? room : 0;
  if (room >= least) drawPosition(canvas, layout, moment);
  else if (top > 0) drawCars(canvas.part({ rows: top }), moment);
  const below = canvas.part({ y: top });
  const gap = clamp((below.rows - headline - 1 - sheet.rows) >> 1, 0, rows);
  if (theme.solid) below.fill('night');
  drawTaker(below.part({ y: gap, rows: headline + 1 }), scored, moment);
  drawSheet(
    below.part({ ...sheet, x: (columns - sheet.columns) >> 1, y: gap + headline + 1 }),
    scored,
    teams,
  );
}
