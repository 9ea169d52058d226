import { Box } from 'ink';
import type { ReactNode } from 'react';
import { round } from '../../../engine/text.ts';
import type { Car } from '../../../games/race/car.ts';
import { type Played, type RaceKinds, winnerOf } from '../../../games/race/rules.ts';
import { scoresOf } from '../../../games/race/score.ts';
import { headline, remark, tell } from '../../../games/race/words.ts';
import { useSize } from '../../context.ts';
import { seatTone } from '../../theme.ts';
import { Stack } from '../../widgets/stack.tsx';
import { Column } from '../../widgets/text.tsx';
import { type BoardProps, between, type TurnView } from '../board.ts';
import { effectAt, joltAt, type Saying, SHOWN } from '../drawn-card.tsx';
import { lowerParts } from '../lower-parts.tsx';
import { Dashboard } from './dashboard.tsx';
import { faceOf } from './faces.ts';
import { Graph } from './graph.tsx';

export const GRAPH_ROWS: number = 3;
export const DASHBOARD_ROWS: number = 5;

export function playedIn(events: readonly RaceKinds['event'][]): Played[] {
  return events.filter((event) => event.type !== 'deal');
}

function carAt(before: Car, after: Car, effect: number): Car {
  if (effect === 0 || effect === 1) return effect ? after : before;
  const moving = (key: 'gas' | 'miles', decimals: number): number =>
    before[key] === after[key] ? after[key] : round(between(before[key], after[key], effect), decimals);
  return { ...after, gas: moving('gas', 1), miles: moving('miles', 0) };
}

function sayingsOf({ view, names }: TurnView<RaceKinds>, played?: Played): Saying[] {
  if (!played) {
    return [
      { text: `The first car over ${view.course.goal} miles wins.`, bold: true },
      { text: 'Both cars are in park until they get a roll card.', tone: 'muted' },
    ];
  }
  const remarks = view.cars.map((car, seat) => remark(car, view.course, names[seat]));
  return [
    { text: headline(played, names), tone: seatTone(played.seat), bold: true },
    { text: tell(played, names), tone: played.after === played.before ? 'muted' : 'plain' },
    { text: remarks.filter(Boolean).join(' '), tone: 'warn' },
  ];
}

export function RaceTable({ progress, log, ...turnView }: BoardProps<RaceKinds>): ReactNode {
  const { view, before, events, names } = turnView;
  const { columns, rows } = useSize();
  const [played] = playedIn(events);
  const effect = effectAt(progress);
  const cars = view.cars.map((car, seat) => carAt(before.cars[seat], car, effect));
  const struck =
    played && played.owner !== played.seat && played.after !== played.before && progress >= SHOWN;
  const joltOf = (seat: number): number => (struck && played.owner === seat ? joltAt(progress) : 0);
  const settled = progress < 1 ? before : view;
  const scores = view.course.score ? scoresOf(settled, winnerOf(settled)) : [];
  const dashboardRows = rows >= 40 ? DASHBOARD_ROWS + 4 : DASHBOARD_ROWS;
  const dashboards = (
    <Column>
      <Box>
        {cars.map((car, seat) => (
          <Dashboard
            key={seat}
            car={car}
            name={names[seat]}
            tone={seatTone(seat)}
            onTurn={settled.seat === seat}
            score={scores[seat]}
            hit={Boolean(struck) && played.owner === seat}
            jolt={joltOf(seat)}
            columns={(columns + seat) >> 1}
            rows={dashboardRows}
          />
        ))}
      </Box>
      <Graph miles={cars.map((car) => car.miles)} names={names} goal={view.course.goal} />
    </Column>
  );
  const lower = lowerParts({
    columns,
    rows: rows - dashboardRows - GRAPH_ROWS,
    cars: cars.map(({ miles, gear }, seat) => ({
      name: names[seat],
      miles,
      tone: seatTone(seat),
      backwards: gear === 'reverse',
      jolt: -joltOf(seat),
    })),
    goal: view.course.goal,
    face: played && faceOf(played.card),
    sayings: sayingsOf(turnView, played),
    wordRows: 2,
    progress,
    log,
  });
  return <Stack flush parts={[[dashboardRows + GRAPH_ROWS, dashboards], ...lower]} />;
}
