import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { sideNames } from '../../../engine/players.ts';
import { grouped } from '../../../engine/text.ts';
import type { Forecast } from '../../../lab/forecast.ts';
import { chanceText, undecidedText } from '../../../lab/formats.ts';
import { firstFitting, leftIn, rightIn, spaces, widest } from '../../../presentation/fit.ts';
import { columnChart } from '../../components/bar.tsx';
import { Column, Line, Lines, Span } from '../../components/text.tsx';
import { Working } from '../../components/working.tsx';
import { useSize } from '../../context/screen.ts';
import { spelt } from '../../theme/ascii.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import type { TurnSeen } from './context.ts';
import { useForecasts } from './use-forecasts.ts';

const FIGURE: number = 13;

function axisFor(height: number): string[] {
  if (height === 1) return [' │'];
  return range(height).map((row) =>
    row === 0 ? ' 100%┤' : row === height >> 1 && height > 3 ? '  50%┤' : '     │',
  );
}

/** What the figures rest on. */
function basisOf(now: Forecast | undefined, viewer: Viewer, columns: number): string {
  if (!now) return 'Simulating games.';
  if (now.games === Infinity) return 'Exact figures.';
  const games = `${grouped(now.games)} simulated games`;
  const undecided = undecidedText(now);
  if (undecided) return firstFitting(columns, `${games}; ${undecided}.`, `${undecided}.`);
  const source = viewer === null ? '' : ', from what you can see';
  return firstFitting(columns, `${games}${source}; 95% margins.`, `${games}; 95% margins.`);
}

/** Each side's chance to win, with a graph of it from the first turn to this one. */
export function OddsPanel({ match, turn, viewer, names }: TurnSeen): ReactNode {
  const { columns, rows } = useSize();
  const { isAscii } = useTheme();
  const { now, past, working } = useForecasts(match, turn, viewer);
  const teams = sideNames(names, match.game.sides(names.length));
  const most = Math.max(1, Math.floor((rows - 2) / teams.length));
  // An odd height has a row in the middle, for 50%.
  const height = most > 4 && most % 2 === 0 ? most - 1 : most;
  const stacked = height > 1;
  const nameWidth = Math.min(widest(teams), columns >> 2);
  const labelWidth = stacked ? Math.max(nameWidth, FIGURE) : nameWidth + FIGURE + 1;
  const axis = axisFor(height);
  const width = columns - labelWidth - axis[0].length;
  const samples = range(width).map((column) => past[Math.floor((column * past.length) / width)]);
  return (
    <Column>
      {teams.map((name, side) => {
        const chance = now ? spelt(chanceText(now, side), isAscii) : '';
        const label = stacked
          ? [leftIn(name, labelWidth), chance]
          : [`${leftIn(name, nameWidth)} ${leftIn(chance, FIGURE)}`];
        return (
          <Box key={side}>
            <Lines lines={label} tone={seatTone(side)} bold />
            <Lines lines={axis} tone="frame" />
            <Lines
              lines={columnChart(
                samples.map((sample) => sample?.wins[side] ?? 0),
                height,
              )}
              tone={seatTone(side)}
            />
          </Box>
        );
      })}
      <Line tone="muted">{`${spaces(columns - width)}start${rightIn('now', width - 5)}`}</Line>
      <Line>
        {working && <Working />}
        <Span tone="muted">{basisOf(now, viewer, columns - 2)}</Span>
      </Line>
    </Column>
  );
}
