import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { LogLine } from '../../../engine/game.ts';
import { clamp } from '../../../engine/lists.ts';
import { eventsOf, type Turn } from '../../../engine/match.ts';
import {
  isNarrow,
  leftIn,
  rightIn,
  type Size,
  spaces,
  widest,
  widthOf,
  wrap,
} from '../../../presentation/fit.ts';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { useScroll } from '../../components/scroll.ts';
import { Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { pure } from '../../graphics/drawing.tsx';
import { type PageProps, pageKeys } from '../../input/use-keys.ts';
import { spelt } from '../../theme/ascii.ts';
import { seatTone, type Tone, useTheme } from '../../theme/theme.ts';
import type { TurnSeen } from './context.ts';

/** Most cards' names fit in this, so the columns seldom move. */
const USUAL_WHAT: number = 15;

/** In fewer columns, the turns' numbers get no more room than they need. */
const NARROW: number = 76;
const FORCED_MARK: string = '  what if: ';

export interface LogRow extends LogLine {
  /** It stays the same as the row moves up. */
  readonly id: string;
  readonly turn: number;
  readonly forced: boolean;
  /** It holds only more of the row above, in `effect`. */
  readonly isRunOn?: boolean;
}

export interface LogSource extends Omit<TurnSeen, 'turn'> {
  /** The last turn to include. */
  readonly turn: Turn | undefined;
}

/** The latest rows of the log, oldest first. It costs the same however long the game. */
function logRows({ match, turn, viewer, names }: LogSource, most: number): LogRow[] {
  const rows: LogRow[] = [];
  for (let each = turn; each && rows.length < most; each = each.previous) {
    for (const [index, event] of eventsOf(match, each, viewer).reverse().entries()) {
      const line = match.game.words.log(event, names);
      if (line) rows.push({ ...line, id: `${each.number} ${index}`, turn: each.number, forced: each.forced });
    }
  }
  return rows.slice(0, most).reverse();
}

export function useLog({ match, turn, viewer, names }: LogSource, most: number): LogRow[] {
  return useMemo(() => logRows({ match, turn, viewer, names }, most), [match, turn, viewer, names, most]);
}

/** On a narrow screen, a result that does not fit beside its card goes under it, on rows of its own. */
function brokenUp(
  lines: readonly LogRow[],
  { names }: LogSource,
  columns: number,
  isAscii: boolean,
): LogRow[] {
  const indent = turnWidth(lines, columns) + 1;
  const room = columns - indent - nameWidth(names, columns) - 2;
  return lines.flatMap((line) => {
    const rest = `${line.forced ? FORCED_MARK : '  '}${spelt(line.effect, isAscii)}`;
    if (widthOf(line.what + rest.trimEnd()) <= room) return [line];
    const under = widthOf(line.what) > room ? `${line.what} ${rest.trim()}` : rest.trim();
    return [
      { ...line, what: widthOf(line.what) > room ? '' : line.what, effect: '', forced: false },
      ...wrap(under, columns - indent - 1).map((effect, row) => ({
        ...line,
        id: `${line.id}+${row}`,
        effect,
        isRunOn: true,
      })),
    ];
  });
}

function turnWidth(lines: readonly LogRow[], columns: number): number {
  return Math.max(columns < NARROW ? 0 : 4, String(lines.at(-1)?.turn).length + 1);
}

function nameWidth(names: readonly string[], columns: number): number {
  return Math.min(widest(names), Math.floor(columns / 4));
}

interface LogEntryProps extends LogRow {
  readonly name: string;
  readonly tone: Tone;
  readonly widths: Readonly<Record<'turn' | 'name' | 'what', number>>;
}

/** One text, padded into columns: a box for each would make a long log slow to lay out. */
const LogEntry = pure(({ turn, seat, name, tone, what, effect, forced, quiet, widths }: LogEntryProps) => (
  <Span>
    <Span tone="muted">{`${rightIn(seat === null ? '' : String(turn), widths.turn)} `}</Span>
    <Span tone={tone}>{`${leftIn(name, widths.name)}  `}</Span>
    <Span tone={quiet ? 'muted' : 'plain'} bold={!quiet}>
      {leftIn(what, widths.what)}
    </Span>
    {forced ? <Span tone="warn">{FORCED_MARK}</Span> : effect && '  '}
    <Span tone={quiet ? 'muted' : 'plain'}>{spelt(effect, useTheme().isAscii)}</Span>
  </Span>
));

interface LogRowsProps extends Size {
  readonly source: LogSource;
  /** Without them, the latest that fit. */
  readonly lines?: readonly LogRow[];
}

export function LogRows({ source, lines: given, columns, rows }: LogRowsProps): ReactNode {
  const latest = useLog(source, given ? 0 : rows);
  const { isAscii } = useTheme();
  const narrow = isNarrow({ columns });
  const lines = given ?? (narrow && rows > 1 ? brokenUp(latest, source, columns, isAscii) : latest);
  const { match, names } = source;
  const sides = match.game.sides(names.length);
  const widths = {
    turn: turnWidth(lines, columns),
    name: nameWidth(names, columns),
    what: clamp(widest(lines.map((line) => line.what)), USUAL_WHAT, Math.floor(columns * 0.4)),
  };
  /** What is left for a row's card, once its result has the room that it needs. */
  const roomIn = ({ effect, forced }: LogRow): number =>
    columns -
    widths.turn -
    widths.name -
    3 -
    (forced ? FORCED_MARK.length : 2) -
    widthOf(spelt(effect, isAscii));
  const cardWidth = ({ what }: LogRow): number => Math.min(widthOf(what), widths.what);
  // A result that does not fit takes the next row. The page counts its rows, and is wide.
  const wrapped = lines.flatMap((line) =>
    given || narrow || rows < 2 || roomIn(line) >= cardWidth(line)
      ? [line]
      : [
          { ...line, effect: '', forced: false },
          { ...line, id: `${line.id}+`, seat: null, what: '' },
        ],
  );
  return (
    <Box flexDirection="column" flexShrink={0} width={columns} height={rows}>
      {wrapped.slice(-rows).map((line) =>
        line.isRunOn ? (
          <Span key={line.id} tone="muted">
            {spaces(widths.turn + 2) + line.effect}
          </Span>
        ) : (
          <LogEntry
            key={line.id}
            {...line}
            name={line.seat === null ? '' : names[line.seat]}
            tone={seatTone((line.seat ?? 0) % sides)}
            widths={{
              ...widths,
              what: narrow ? widthOf(line.what) : clamp(roomIn(line), cardWidth(line), widths.what),
            }}
          />
        ),
      )}
    </Box>
  );
}

/** It fills the area that it is in. */
export function Log({ source }: { readonly source: LogSource }): ReactNode {
  return <LogRows source={source} {...useSize()} />;
}

export function LogPage({
  source,
  seed,
  ...page
}: PageProps & { readonly source: LogSource; readonly seed?: number }): ReactNode {
  const body = useBodySize();
  const { isAscii } = useTheme();
  const all = useLog(source, Infinity);
  const lines = isNarrow(body) ? brokenUp(all, source, body.columns, isAscii) : all;
  const { first, position, bindings } = useScroll(lines.length, body.rows, Infinity);
  return (
    <Screen
      title={`${source.match.game.title}: the log`}
      facts={[seed !== undefined && `seed ${seed}`]}
      message={{ text: position ?? (lines.length > 0 ? '' : 'Nothing has happened yet.'), tone: 'muted' }}
      bindings={[...bindings, ...pageKeys('log', page)]}
    >
      <LogRows lines={lines.slice(first, first + body.rows)} source={source} {...body} />
    </Screen>
  );
}
