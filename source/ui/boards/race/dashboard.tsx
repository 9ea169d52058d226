import { Box, Spacer } from 'ink';
import type { ReactNode } from 'react';
import { round } from '../../../engine/text.ts';
import { type Car, GEARS, rangeOf } from '../../../games/race/car.ts';
import { firstFitting, type Size, shorten } from '../../../presentation/fit.ts';
import { Panel } from '../../components/panel.tsx';
import { Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { pure } from '../../graphics/drawing.tsx';
import { seatTone, useTheme } from '../../theme/theme.ts';
import { dashboardFrame } from '../board.ts';
import type { Driver } from './animation-state.ts';
import {
  Drums,
  drumsOf,
  FuelDial,
  FuelGauge,
  LARGE_DRUM,
  LEVER_COLUMNS,
  Lever,
  Odometer,
  odometerColumns,
  SHIFTER_COLUMNS,
  Shifter,
} from './instruments.tsx';
import { DASHBOARD_ROWS } from './layout.ts';

const GEAR_COLUMNS: number = 10;
const ALL_GEARS_FROM: number = 26;
/** A narrower dashboard has no room for a name beside both a hit and a score in words. */
const WORDY_FROM: number = 30;

/** Two rows. `aside` is said before the gears, if there is room. */
function SmallInstruments({ car, aside = '' }: { readonly car: Car; readonly aside?: string }): ReactNode {
  const { columns, rows } = useSize();
  const alone = columns < ALL_GEARS_FROM;
  const beforeShifter = columns - (alone ? SHIFTER_COLUMNS / GEARS.length : SHIFTER_COLUMNS) - 1;
  const afterOdometer = beforeShifter - odometerColumns(car.miles, beforeShifter, useTheme().solid);
  const unit = firstFitting(afterOdometer, ' miles', ' mi', '');
  const room = afterOdometer - unit.length - 1;
  const note = firstFitting(room, room >= GEAR_COLUMNS ? `${aside} ${car.gear}` : aside, aside, '');
  return (
    <Box flexDirection="column" justifyContent="space-evenly" height={rows}>
      <FuelGauge gas={car.gas} tank={car.tank} columns={columns} />
      <Box>
        <Odometer miles={car.miles} room={beforeShifter} />
        <Span tone="muted">{unit}</Span>
        <Spacer />
        <Span tone="muted">{`${note} `}</Span>
        <Shifter gear={car.gear} alone={alone} />
      </Box>
    </Box>
  );
}

/** A dial, drums and a lever, or the small instruments if a long figure leaves no room for them. */
function LargeInstruments({ car, goal }: { readonly car: Car; readonly goal: number }): ReactNode {
  const { columns, rows } = useSize();
  const dial = { columns: 4 * (rows - 1) - 1, rows: rows - 1 };
  const digits = drumsOf(car.miles, goal);
  if (dial.columns + digits.length * LARGE_DRUM + LEVER_COLUMNS + 2 > columns)
    return <SmallInstruments car={car} />;
  return (
    <Box justifyContent="space-between">
      <FuelDial gas={car.gas} tank={car.tank} {...dial} />
      <Box flexDirection="column" alignItems="center">
        <Drums digits={digits} rows={dial.rows} />
        <Span bold>{`${round(car.miles)} miles`}</Span>
      </Box>
      <Lever gear={car.gear} />
    </Box>
  );
}

interface DashboardProps extends Driver, Size {
  readonly goal: number;
}

/** One car's fuel, miles and gear, under its driver's name. */
export const Dashboard = pure(
  ({ seat, name, level, car, onTurn, score, struck, goal, columns, rows }: DashboardProps): ReactNode => {
    const tags = [struck && 'HIT!', score !== undefined && `${score} points`].filter(Boolean);
    const tag = columns >= WORDY_FROM ? tags.join(' · ') : struck ? 'HIT!' : '';
    const title = onTurn ? `▶ ${name}` : name;
    const room = columns - 6 - (tag ? tag.length + 2 : 0);
    const [mpg, range] = [`${round(car.mpg)} mpg`, `range ${round(rangeOf(car))}`];
    const notes =
      columns < WORDY_FROM && score !== undefined
        ? [`${mpg} · ${score} points`, `${score} points`, `${score}`]
        : [`${mpg} · ${range} miles`, `${mpg} · ${range}`, mpg];
    const note = firstFitting(columns - 6, ...notes);
    // Where rows are short, only the top edge of the frame is in sight.
    const hidden = Number(rows === DASHBOARD_ROWS.open);
    return (
      <Box width={columns} height={rows} justifyContent="center" alignItems="flex-start" overflow="hidden">
        <Panel
          columns={columns + 2 * hidden}
          rows={rows + hidden}
          title={firstFitting(room, level ? `${title} (${level})` : title, shorten(title, room))}
          {...dashboardFrame(seatTone(seat), onTurn, struck)}
          tag={tag}
          tagTone={struck ? 'bad' : 'accent'}
          foot={
            <Box flexGrow={1} justifyContent="flex-end" paddingRight={1}>
              <Span tone="muted">{` ${note} `}</Span>
            </Box>
          }
        >
          {rows >= DASHBOARD_ROWS.large ? (
            <LargeInstruments car={car} goal={goal} />
          ) : (
            <SmallInstruments car={car} aside={hidden ? mpg : ''} />
          )}
        </Panel>
      </Box>
    );
  },
);
