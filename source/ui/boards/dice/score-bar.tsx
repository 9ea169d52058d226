import { Box } from 'ink';
import type { ReactNode } from 'react';
import { rightIn, type Size, widest } from '../../../presentation/fit.ts';
import { Centred, Span } from '../../components/text.tsx';
import { chequers } from '../../graphics/art/sprite.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import { seatPaints } from '../../theme/paints.ts';
import { BORDERS, type Border, seatTone, useTheme } from '../../theme/theme.ts';

/** One roll's share of a bar. */
export interface Segment {
  readonly points: number;
  /** The score that it led to. */
  readonly score: number;
  /** Counted from 0, with -1 for a head start, so that neighbours differ in shade. */
  readonly round: number;
}

/** What all bars share, so that they line up. */
type BarWidths = Readonly<Record<'name' | 'track' | 'score' | 'roll', number>>;

const COMPUTER: string = ' (bot)';
const HALF_ROWS: Border = { ...BORDERS.round, top: '▄', bottom: '▀' };
const FLAG_WIDTH: number = 2;
const LATEST_ROLL_FROM: number = 100;

export function barWidths(
  players: readonly Pick<ScoreBarProps, 'name' | 'isComputer'>[],
  { goal, dice }: { readonly goal: number; readonly dice: number },
  columns: number,
): BarWidths {
  const name = widest(players.map((each) => ` ▶ ${each.name}${each.isComputer ? COMPUTER : ''} `));
  const score = Math.max(2, String(goal).length) + 1;
  const roll = columns >= LATEST_ROLL_FROM ? 2 * dice + 2 : 0;
  return { name, score, roll, track: columns - name - FLAG_WIDTH - score - roll - 1 };
}

/** Only a score that reaches the goal touches the finish. */
export function lengthOf(score: number, goal: number, track: number): number {
  return score >= goal ? track : Math.min(track - 1, Math.round((score / goal) * track));
}

interface ScoreBarProps {
  readonly seat: number;
  readonly name: string;
  readonly isComputer: boolean;
  readonly isToRoll: boolean;
  readonly score: number;
  readonly goal: number;
  /** Whatever of the score these leave out, or are too narrow to show, is one plain stretch. */
  readonly segments: readonly Segment[];
  readonly latestRoll: string;
  /** In rows. A bar of 2 has half a row on either side of its words. */
  readonly thickness: 1 | 2 | 3;
  readonly widths: BarWidths;
}

type Thick = Pick<ScoreBarProps, 'thickness'>;

interface StretchProps {
  readonly width: number;
  /** Without one, it is the empty part of the bar. */
  readonly seat?: number;
  readonly label?: string;
  readonly isDark?: boolean;
}

function stretchesOf({ seat, score, goal, segments, widths: { track } }: ScoreBarProps): StretchProps[] {
  // A winner's bar is squeezed, so that the last roll has its place before the finish.
  const columnOf = (points: number): number =>
    lengthOf(Math.min(points, score), Math.max(goal, score), track);
  const stretches: StretchProps[] = [];
  let end = 0;
  for (const { points, score: reached, round } of segments) {
    const [from, to] = [columnOf(reached - points), columnOf(reached)];
    if (to - from < 2) continue;
    const label = to - from > String(points).length ? String(points) : '';
    stretches.push({ seat, width: from - end }, { seat, width: to - from, label, isDark: round % 2 !== 0 });
    end = to;
  }
  stretches.push({ seat, width: columnOf(score) - end }, { width: track - columnOf(score) });
  return stretches.filter(({ width }) => width > 0);
}

const Stretch = pure(({ width, seat, label = '', isDark, thickness }: StretchProps & Thick): ReactNode => {
  const { solid, depth, look } = useTheme();
  if (!solid) {
    if (seat === undefined) return <Span tone="frame">{'░'.repeat(width)}</Span>;
    const before = (width - label.length) >> 1;
    return (
      <Span>
        <Span tone={seatTone(seat)}>{'━'.repeat(before)}</Span>
        {label}
        <Span tone={seatTone(seat)}>{'│'.padStart(width - before - label.length, '━')}</Span>
      </Span>
    );
  }
  const paints = seat === undefined ? undefined : seatPaints(seat);
  const { color } = look(paints?.[isDark ? 'shade' : 'body'] ?? 'track');
  const halfRows = thickness === 2 && {
    borderStyle: HALF_ROWS,
    borderColor: color,
    borderLeft: false,
    borderRight: false,
  };
  // Among 16 colours, some shades are too dark to write on.
  const behindLabel = depth === 16 ? paints?.body : undefined;
  return (
    <Centred width={width} height="100%" backgroundColor={color} {...halfRows}>
      {label && (
        <Span tone="black" on={behindLabel}>
          {label}
        </Span>
      )}
    </Centred>
  );
});

const Flag = pixelArt<Size & Thick>((canvas, { columns, rows, thickness }) => {
  if (canvas.theme.solid) canvas.sprite(0, rows - thickness, chequers(columns, 2 * thickness));
  else canvas.text(0, rows >> 1, '█'.repeat(columns));
});

/** A player's way to the goal, roll by roll. */
export const ScoreBar = pure((props: ScoreBarProps): ReactNode => {
  const { seat, name, isComputer, isToRoll, score, latestRoll, thickness, widths } = props;
  const rows = thickness === 1 ? 1 : 3;
  return (
    <Box alignItems="center" height={rows}>
      <Box width={widths.name}>
        <Span tone={seatTone(seat)} bold>{` ${isToRoll ? '▶' : ' '} ${name}`}</Span>
        {isComputer && <Span tone="muted">{COMPUTER}</Span>}
      </Box>
      {stretchesOf(props).map((stretch, index) => (
        <Stretch key={index} {...stretch} thickness={thickness} />
      ))}
      <Flag columns={FLAG_WIDTH} rows={rows} thickness={thickness} />
      <Span bold>{rightIn(String(score), widths.score)}</Span>
      {widths.roll > 0 && <Span tone="muted">{`   ${latestRoll}`}</Span>}
    </Box>
  );
});
