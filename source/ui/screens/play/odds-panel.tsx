import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { sideNames } from '../../../engine/players.ts';
import { grouped } from '../../../engine/text.ts';
import { chanceText, undecidedText } from '../../../lab/formats.ts';
import { firstFitting, leftIn, rightIn, spaces, widest } from '../../../presentation/fit.ts';
import { columnChart } from '../../components/bar.tsx';
import { Column, Line, Lines, Span } from '../../components/text.tsx';
import { Working } from '../../components/working.tsx';
import { useSize } from '../../context/screen.ts';
import { spelt } from '../../theme/ascii.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import type { TurnSeen } from './context.ts';
import { type Forecasts, useForecasts } from './use-forecasts.ts';

const FIGURE: number = 13;

function axisFor(height: number): string[] {
  if (height === 1) return [' │'];
  return range(height).map((row) =>
    row === 0 ? ' 100%┤' : row === height >> 1 && height > 3 ? '  50%┤' : '     │',
  );
}

/** What the figures and the graph rest on. */
function basisOf({ now, past }: Forecasts, viewer: Viewer, columns: number): string {
  if (!now) return 'Simulating games.';
  const roughest = `±${Math.ceil(100 * Math.max(...past.flatMap((each) => each?.margins ?? [])))}`;
  if (now.games === Infinity)
    return past.every((each) => each?.games === Infinity)
      ? 'Exact figures.'
      : `The graph is simulated, to ${roughest}.`;
  const games = `${grouped(now.games)} simulated games`;
  const undecided = undecidedText(now);
  if (undecided) return firstFitting(columns, `${games}; ${undecided}.`, `${undecided}.`);
  const source = viewer === null ? '' : ', from what you can see';
  const graph = past.some((each) => each && each.effort < now.effort) ? `; graph ${roughest}` : '';
  return firstFitting(
    columns,
    `${games}${source}; 95% margins${graph}.`,
    `${games}${source}${graph || '; 95% margins'}.`,
    `${games}; 95% margins${graph}.`,
    `${games}${graph}.`,
  );
}

/** Each side's chance to win, with a graph of it from the first turn to this one. */
export function OddsPanel({ match, turn, viewer, names }: TurnSeen): ReactNode {
  const { columns, rows } = useSize();
  const { isAscii } = useTheme();
  const forecasts = useForecasts(match, turn, viewer);
  const { now, past, working } = forecasts;
  const teams = sideNames(names, match.game.sides(names.length));
  // Of two sides, the second's graph would only mirror the first's.
  const graphs = teams.length === 2 ? 1 : teams.length;
  const free = rows - 2 - teams.length;
  // With rows to spare, each name has a line to itself, and so is whole.
  const headed = free >= 3 * graphs;
  const most = Math.max(1, Math.floor(headed ? free / graphs : (rows - 2) / teams.length));
  // An odd height has a row in the middle, for 50%.
  const height = most > 4 && most % 2 === 0 ? most - 1 : most;
  const stacked = height > 1;
  const nameWidth = Math.min(widest(teams), headed ? columns - FIGURE - 1 : Math.floor(columns / 3));
  const labelWidth = headed ? 0 : stacked ? Math.max(nameWidth, FIGURE) : nameWidth + FIGURE + 1;
  const axis = axisFor(height);
  const width = columns - labelWidth - axis[0].length;
  const samples = range(width).map((column) => past[Math.floor((column * past.length) / width)]);
  const chanceOf = (side: number): string => (now ? spelt(chanceText(now, side), isAscii) : '');
  const lineOf = (side: number): string =>
    `${leftIn(teams[side], nameWidth)} ${leftIn(chanceOf(side), FIGURE)}`;
  const heading = (side: number): ReactNode => (
    <Line tone={seatTone(side)} bold>
      {lineOf(side)}
    </Line>
  );
  return (
    <Column>
      {headed && graphs === 1 && teams.length > 1 && heading(1)}
      {teams.slice(0, headed ? graphs : undefined).map((name, side) => (
        <Column key={side}>
          {headed && heading(side)}
          <Box>
            {!headed && (
              <Lines
                lines={stacked ? [leftIn(name, labelWidth), chanceOf(side)] : [lineOf(side)]}
                tone={seatTone(side)}
                bold
              />
            )}
            <Lines lines={axis} tone="frame" />
            <Lines
              lines={columnChart(
                samples.map((sample) => sample?.wins[side] ?? 0),
                height,
              )}
              tone={seatTone(side)}
            />
          </Box>
        </Column>
      ))}
      <Line tone="muted">{`${spaces(columns - width)}start${rightIn('now', width - 5)}`}</Line>
      <Line>
        {working && <Working />}
        <Span tone="muted">{spelt(basisOf(forecasts, viewer, columns - (isAscii ? 4 : 2)), isAscii)}</Span>
      </Line>
    </Column>
  );
}
