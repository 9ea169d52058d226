import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { LogLine, Viewer } from '../../engine/game.ts';
import { clamp } from '../../engine/lists.ts';
import { eventsOf, type Match, type Turn } from '../../engine/match.ts';
import { spelt } from '../ascii.ts';
import { useScreenContext } from '../context.ts';
import { leftIn, rightIn, shorten, widest, widthOf } from '../fit.ts';
import type { Size } from '../size.ts';
import { seatTone } from '../theme.ts';
import { Line, Span } from '../widgets/text.tsx';

/** Most cards' names fit in this, so the columns seldom move. */
const USUAL_WHAT: number = 15;

export interface LogRow extends LogLine {
  readonly turn: number;
  readonly forced: boolean;
}

export interface LogSource {
  readonly match: Match;
  /** The last turn to include. */
  readonly turn: Turn | undefined;
  readonly viewer: Viewer;
  readonly names: readonly string[];
}

/** The latest rows of the log, oldest first. It costs the same however long the game. */
export function useLog({ match, turn, viewer, names }: LogSource, most: number): LogRow[] {
  return useMemo(() => {
    const rows: LogRow[] = [];
    for (let each = turn; each && rows.length < most; each = each.previous) {
      for (const event of eventsOf(match, each, viewer).reverse()) {
        const line = match.game.words.log(event, names);
        if (line) rows.push({ ...line, turn: each.number, forced: each.forced });
      }
    }
    return rows.slice(0, most).reverse();
  }, [match, turn, viewer, names, most]);
}

interface LogRowsProps extends Size {
  readonly lines: readonly LogRow[];
  readonly source: LogSource;
}

export function LogRows({ lines, source: { match, names }, columns, rows }: LogRowsProps): ReactNode {
  const { ascii } = useScreenContext().settings;
  const sides = match.game.sides(names.length);
  const turnWidth = Math.max(4, String(lines.at(-1)?.turn).length + 1);
  const nameWidth = Math.min(widest(names) + 1, Math.floor(columns / 7));
  const whatWidth = clamp(widest(lines.map((line) => line.what)) + 1, USUAL_WHAT, Math.floor(columns * 0.4));
  return (
    <Box flexDirection="column" minHeight={rows}>
      {lines.map(({ turn, seat, what, effect, forced }, index) => {
        const mark = forced ? 'what if: ' : '';
        return (
          <Line key={index}>
            <Span tone="muted">{rightIn(seat === null ? '' : String(turn), turnWidth)} </Span>
            <Span tone={seat === null ? 'plain' : seatTone(seat % sides)}>
              {leftIn(seat === null ? '' : names[seat], nameWidth)}{' '}
            </Span>
            {`${leftIn(what, whatWidth)} `}
            <Span tone="warn">{mark}</Span>
            <Span tone="muted">
              {shorten(spelt(effect, ascii), columns - turnWidth - nameWidth - whatWidth - 3 - widthOf(mark))}
            </Span>
          </Line>
        );
      })}
    </Box>
  );
}

export function RecentLog({ source, ...size }: Size & { readonly source: LogSource }): ReactNode {
  return <LogRows lines={useLog(source, size.rows)} source={source} {...size} />;
}
