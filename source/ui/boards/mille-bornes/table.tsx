import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sideNames } from '../../../engine/players.ts';
import { sheetOf } from '../../../games/mille-bornes/score.ts';
import {
  type MilleEvent,
  type MilleKinds,
  type MilleView,
  type Moved,
  sidesFor,
} from '../../../games/mille-bornes/state.ts';
import { tell } from '../../../games/mille-bornes/words.ts';
import { totalOf } from '../../../games/sheet.ts';
import { useSize } from '../../context.ts';
import { seatTone } from '../../theme.ts';
import { type Part, Stack } from '../../widgets/stack.tsx';
import { Column } from '../../widgets/text.tsx';
import { type BoardProps, between } from '../board.ts';
import { effectAt, joltAt, type Saying, SHOWN } from '../drawn-card.tsx';
import { lowerParts } from '../lower-parts.tsx';
import { Coup } from './coup.tsx';
import { Dashboard } from './dashboard.tsx';
import { faceOf } from './faces.ts';
import { Mileage } from './mileage.tsx';
import { Sheet } from './sheet.tsx';

export const DASHBOARD_ROWS: number = 5;

export function teamsOf(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length));
}

function movesIn(events: readonly MilleEvent[]): Moved[] {
  return events.filter((event) => event.type === 'move');
}

/** Why a hand is over. */
export function endingOf({ sides, trip }: MilleView, names: readonly string[]): string {
  const finisher = teamsOf(names)[sides.findIndex(({ miles }) => miles === trip)];
  return finisher === undefined
    ? `The cards ran out before anybody got to ${trip}.`
    : `${finisher} completed the ${trip}-mile trip.`;
}

/** A side's names, with a mark on the one who is on turn. */
function titleOf({ seat, sides }: MilleView, side: number, names: readonly string[]): string {
  const members = names.flatMap((name, each) =>
    each % sides.length === side ? [each === seat ? `▶ ${name}` : name] : [],
  );
  return members.join(' + ');
}

export function MilleTable({
  view,
  before,
  events,
  names,
  progress,
  log,
}: BoardProps<MilleKinds>): ReactNode {
  const { columns, rows } = useSize();
  const teams = teamsOf(names);
  const moves = movesIn(events);
  const move = moves.at(0);
  const scored = events.find((event) => event.type === 'hand');
  if (scored && move && progress === 1)
    return <Sheet scored={scored} teams={teams} story={endingOf(view, names)} />;

  const earlier = move ? before : view;
  const shown = progress < SHOWN ? earlier : view;
  const miles = view.sides.map((side, index) =>
    Math.round(between(earlier.sides[index].miles, side.miles, effectAt(progress))),
  );
  const points = totalOf(sheetOf(shown, shown.deckSize));
  const isCoup = moves.length > 1 && progress >= SHOWN;
  const struck = moves.length === 1 && progress >= SHOWN ? move?.target : undefined;
  const dashboardRows = rows >= 36 ? DASHBOARD_ROWS + 4 : DASHBOARD_ROWS;
  const upperRows = dashboardRows + teams.length;
  const below = { columns, rows: rows - upperRows };
  const saying: Saying = move
    ? { text: tell(move, names), tone: seatTone(move.seat % teams.length), bold: true }
    : { text: `Hand ${view.handNumber}: play Roll, then drive exactly ${view.trip} miles.`, bold: true };
  const dashboards = (
    <Column>
      <Box>
        {shown.sides.map((side, index) => (
          <Dashboard
            key={index}
            side={side}
            title={titleOf(progress < 1 ? earlier : view, index, names)}
            tone={seatTone(index)}
            total={earlier.totals[index]}
            points={points[index]}
            hit={struck === index}
            jolt={struck === index ? joltAt(progress) : 0}
            columns={Math.floor((columns + index) / teams.length)}
            rows={dashboardRows}
          />
        ))}
      </Box>
      <Mileage sides={shown.sides} miles={miles} trip={shown.trip} teams={teams} />
    </Column>
  );
  const cars = miles.map((each, side) => ({ name: teams[side], miles: each, tone: seatTone(side) }));
  const lower: Part[] = isCoup
    ? [[below.rows, <Coup key="coup" moves={moves} names={names} progress={progress} {...below} />]]
    : lowerParts({
        ...below,
        cars,
        goal: shown.trip,
        face: move?.card && faceOf(move.card),
        sayings: [saying],
        wordRows: 1,
        progress,
        log,
      });
  return <Stack flush parts={[[upperRows, dashboards], ...lower]} />;
}
