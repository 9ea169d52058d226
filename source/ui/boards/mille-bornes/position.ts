import type { Hazard } from '../../../games/mille-bornes/cards.ts';
import { sheetOf } from '../../../games/mille-bornes/score.ts';
import { isRolling, liveHazard, type Side } from '../../../games/mille-bornes/side.ts';
import { sidesFor } from '../../../games/mille-bornes/state.ts';
import { totalOf } from '../../../games/sheet.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { seatTone } from '../../theme/theme.ts';
import { between } from '../animation.ts';
import { roadLayout } from '../road/layout.ts';
import { type CarState, drawRoad, type RoadCar } from '../road/road.ts';
import { LANDED, type Moment } from './animation-state.ts';
import { drawDashboard, statePaint, stateWord } from './dashboard.ts';
import { drawFelt } from './felt.ts';
import type { TableLayout } from './layout.ts';
import { pilesAfter } from './piles.ts';
import { shortTeamsOf, teamsOf } from './teams.ts';

const CAR_STATES: Readonly<Partial<Record<Hazard, CarState>>> = {
  'Out of Gas': 'outOfGas',
  'Flat Tire': 'flat',
  Accident: 'wrecked',
};

/** A side's names, with a mark on the one who is on turn, and with as much of the computers' levels as fits. */
function titlesOf({ names, levels }: Moment, side: number, onTurn?: number): string[] {
  const seats = [...names.keys()].filter((seat) => seat % sidesFor(names.length) === side);
  const title = (suffix: (level: string, seat: number) => string, joint: string = ' + '): string =>
    seats
      .map(
        (seat) =>
          `${seat === onTurn ? '▶ ' : ''}${names[seat]}${levels[seat] ? suffix(levels[seat], seat) : ''}`,
      )
      .join(joint);
  const last = seats[seats.length - 1];
  const once = (level: string, seat: number, word: string): string =>
    seat !== last && levels[last] === level ? '' : ` (${word})`;
  return [
    title((level) => ` (${level})`),
    title((level, seat) => once(level, seat, level)),
    title((level, seat) => once(level, seat, level[0])),
    title((level, seat) => once(level, seat, level[0]), '+'),
    title(() => '', '+'),
  ];
}

function struckSide({ moves, progress }: Moment): number | undefined {
  return moves.length === 1 && progress >= LANDED ? moves[0].target : undefined;
}

function carOf(moment: Moment, side: Side, index: number): RoadCar {
  const { before, names, effect } = moment;
  const earlier = before.sides[index];
  const hit = struckSide(moment) === index;
  const cured = !hit && (stateWord(earlier) !== stateWord(side) || earlier.limited !== side.limited);
  return {
    name: shortTeamsOf(names)[index],
    seat: index,
    miles: Math.round(between(earlier.miles, side.miles, effect)),
    state: isRolling(side) ? 'rolling' : (CAR_STATES[liveHazard(side) ?? 'Stop'] ?? 'parked'),
    word: stateWord(side),
    wordPaint: statePaint(side),
    limited: side.limited,
    driving: side.miles > earlier.miles ? effect : undefined,
    hit: hit ? effect : undefined,
    cure: cured ? effect : undefined,
  };
}

export function drawCars(canvas: Canvas, moment: Moment): void {
  const { sides, trip } = moment.shown;
  drawRoad(canvas, { cars: sides.map((side, index) => carOf(moment, side, index)), goal: trip });
  // A low road has no mileposts to say how long the trip is.
  if (roadLayout(sides.length, canvas).top === 0)
    canvas.before(canvas.columns, 0, String(trip), {
      color: canvas.theme.solid ? 'white' : 'plain',
      bold: true,
    });
}

/** The dashboards, the road and the felt. */
export function drawPosition(canvas: Canvas, layout: TableLayout, moment: Moment): void {
  const { view, before, shown, landed, names, progress } = moment;
  const points = totalOf(sheetOf(shown, shown.deckSize));
  const { stage, seat } = progress < 1 ? before : view;
  const onTurn = stage === 'scored' || stage === 'over' ? undefined : seat;
  shown.sides.forEach((side, index) => {
    drawDashboard(canvas.part(layout.dashboards[index]), {
      side,
      titles: titlesOf(moment, index, onTurn),
      tone: seatTone(index),
      total: before.totals[index],
      points: points[index],
      onTurn: onTurn !== undefined && onTurn % shown.sides.length === index,
      hit: struckSide(moment) === index,
    });
  });
  drawCars(canvas.part(layout.road), moment);
  if (layout.felt)
    drawFelt(canvas, layout.felt, pilesAfter(landed, shown.sides.length), shown, teamsOf(names));
}
