import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sideNames } from '../../../engine/players.ts';
import {
  type MilleEvent,
  type MilleKinds,
  type MilleView,
  type Moved,
  sidesFor,
} from '../../../games/mille-bornes/state.ts';
import { tell } from '../../../games/mille-bornes/words.ts';
import { useSize } from '../../context.ts';
import { centredIn, leftIn, rightIn, widest } from '../../fit.ts';
import type { Size } from '../../size.ts';
import { seatTone } from '../../theme.ts';
import { Banner } from '../../widgets/banner.tsx';
import { Bar } from '../../widgets/bar.tsx';
import { Road } from '../../widgets/road.tsx';
import { Area, Column, Line, Span } from '../../widgets/text.tsx';
import { type BoardProps, between } from '../board.ts';
import { DrawnCard, effectAt, joltAt, type Saying, SHOWN } from '../drawn-card.tsx';
import { shareRows } from '../share-rows.ts';
import { Dashboard, twoHundredsOf } from './dashboard.tsx';
import { faceOf } from './faces.ts';
import { Sheet } from './sheet.tsx';

export const DASHBOARD_ROWS: number = 5;
/** The miles and the 200s, with the spaces around them. */
const BESIDE_BAR: number = 23;

export function teamsOf(names: readonly string[]): string[] {
  return sideNames(names, sidesFor(names.length));
}

export function movesIn(events: readonly MilleEvent[]): Moved[] {
  return events.filter((event) => event.type === 'move');
}

/** A side's names, with a mark on the one who is on turn. */
function titleOf({ seat, sides }: MilleView, side: number, names: readonly string[]): string {
  const members = names.flatMap((name, each) =>
    each % sides.length === side ? [each === seat ? `▶ ${name}` : name] : [],
  );
  return members.join(' + ');
}

function Coup({
  moves,
  names,
  progress,
  ...size
}: Size & { moves: Moved[]; names: readonly string[]; progress: number }): ReactNode {
  const [attack, coup] = moves;
  return (
    <Area {...size} justify="center" align="center">
      {size.rows > 1 && (
        <Banner
          text="COUP FOURRE!"
          tone={joltAt(progress) ? 'plain' : 'accent'}
          columns={size.columns}
          rows={size.rows - 1}
        />
      )}
      <Line tone="accent" bold>
        {centredIn(
          `${names[coup.seat]} stops ${names[attack.seat]}'s ${attack.card} with ${coup.card}!`,
          size.columns,
        )}
      </Line>
    </Area>
  );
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
    return <Sheet scored={scored} teams={teams} story={tell(move, names)} />;

  const earlier = move ? before : view;
  const shown = progress < SHOWN ? earlier : view;
  const miles = view.sides.map((side, index) =>
    Math.round(between(earlier.sides[index].miles, side.miles, effectAt(progress))),
  );
  const isCoup = moves.length > 1 && progress >= SHOWN;
  const struck = moves.length === 1 && progress >= SHOWN ? move?.target : undefined;
  const dashboardRows = rows >= 36 ? DASHBOARD_ROWS + 4 : DASHBOARD_ROWS;
  const shares = shareRows(
    { columns, rows: rows - dashboardRows - teams.length },
    teams.length,
    log !== undefined,
  );
  const wordRows = shares.card > 2 ? shares.card : 1;
  const logRows =
    shares.card > 2
      ? shares.log
      : Math.min(rows - dashboardRows - teams.length, shares.log + shares.card) - 1;
  const nameWidth = Math.min(widest(teams), columns >> 2);
  const sayings: Saying[] = move
    ? [{ text: tell(move, names), tone: seatTone(move.seat % teams.length), bold: true }]
    : [{ text: `Hand ${view.handNumber}: play Roll, then drive exactly ${view.trip} miles.`, bold: true }];
  return (
    <Area columns={columns} rows={rows} justify="space-between">
      <Column>
        <Box>
          {shown.sides.map((side, index) => (
            <Dashboard
              key={index}
              side={side}
              title={titleOf(progress < 1 ? earlier : view, index, names)}
              tone={seatTone(index)}
              total={earlier.totals[index]}
              hit={struck === index}
              jolt={struck === index ? joltAt(progress) : 0}
              columns={Math.floor((columns + index) / teams.length)}
              rows={dashboardRows}
            />
          ))}
        </Box>
        {shown.sides.map((side, index) => (
          <Line key={index}>
            <Span tone={seatTone(index)} bold>{` ${leftIn(teams[index], nameWidth)} `}</Span>
            <Bar
              share={miles[index] / shown.trip}
              width={columns - nameWidth - BESIDE_BAR}
              tone={seatTone(index)}
            />
            <Span bold>{rightIn(String(miles[index]), 5)}</Span>
            <Span tone="muted">{leftIn(`/${shown.trip}`, 8) + twoHundredsOf(side)}</Span>
          </Line>
        ))}
      </Column>
      {shares.road && (
        <Road
          cars={miles.map((each, side) => ({ name: teams[side], miles: each, tone: seatTone(side) }))}
          goal={shown.trip}
          width={columns}
          scale={shares.road}
        />
      )}
      {isCoup ? (
        <Coup
          moves={moves}
          names={names}
          progress={progress}
          columns={columns}
          rows={wordRows + (log ? Math.max(0, logRows) : 0)}
        />
      ) : (
        <>
          <DrawnCard
            face={move?.card && faceOf(move.card)}
            progress={progress}
            sayings={sayings}
            columns={columns}
            rows={wordRows}
          />
          {logRows > 0 && log?.({ columns, rows: logRows })}
        </>
      )}
      {!log && <Box />}
    </Area>
  );
}
