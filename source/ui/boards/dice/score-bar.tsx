import { Box } from 'ink';
import type { ReactNode } from 'react';
import { rightIn, widest } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import { Span } from '../../components/text.tsx';
import { chequers } from '../../graphics/art/chequers.ts';
import { pixelArt, pure } from '../../graphics/drawing.tsx';
import { useTheme } from '../../theme/context.ts';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';

/** One roll's share of a bar. */
export interface Segment {
  readonly points: number;
  /** The score that it led to. */
  readonly score: number;
  /** Counted from 0, with -1 for a head start, so that neighbours differ in shade. */
  readonly round: number;
}

/** What all bars share, so that they line up. */
export type BarWidths = Readonly<Record<'name' | 'track' | 'score' | 'roll', number>>;

const COMPUTER: string = ' (bot)';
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

interface Stretch {
  readonly width: number;
  readonly label?: string;
  readonly isDark?: boolean;
}

interface TrackProps {
  readonly seat: number;
  readonly score: number;
  readonly goal: number;
  /** Whatever of the score these leave out, or are too narrow to show, is one plain stretch. */
  readonly segments: readonly Segment[];
  /** In rows. A bar of 2 has half a row on either side of its words. */
  readonly thickness: 1 | 2 | 3;
  readonly width: number;
}

/** The filled part of a bar, from the left, and the columns that remain. */
function stretchesOf({ score, goal, segments, width }: TrackProps): [filled: Stretch[], rest: number] {
  // A winner's bar is squeezed, so that the last roll has its place before the finish.
  const columnOf = (points: number): number =>
    lengthOf(Math.min(points, score), Math.max(goal, score), width);
  const stretches: Stretch[] = [];
  let end = 0;
  for (const { points, score: reached, round } of segments) {
    const [from, to] = [columnOf(reached - points), columnOf(reached)];
    if (to - from < 2) continue;
    const label = to - from > String(points).length ? String(points) : '';
    stretches.push({ width: from - end }, { width: to - from, label, isDark: round % 2 !== 0 });
    end = to;
  }
  stretches.push({ width: columnOf(score) - end });
  return [stretches.filter((stretch) => stretch.width > 0), width - columnOf(score)];
}

/** The columns before and after a stretch's label. */
function around({ width, label = '' }: Stretch): [before: number, after: number] {
  return [(width - label.length) >> 1, (width - label.length + 1) >> 1];
}

const Flag = pixelArt<Size & { readonly thickness: number }>((canvas, { columns, rows, thickness }) =>
  canvas.sprite(0, rows - thickness, chequers(columns, 2 * thickness)),
);

function SolidTrack(props: TrackProps): ReactNode {
  const { seat, thickness } = props;
  const { depth } = useTheme();
  const { body, shade } = seatPaints(seat);
  const [filled, rest] = stretchesOf(props);
  const painted: (Stretch & { readonly paint: Paint })[] = [
    ...filled.map((stretch) => ({ ...stretch, paint: stretch.isDark ? shade : body })),
    { width: rest, paint: 'track' },
  ];
  const edge = (half: string): ReactNode =>
    painted.map(({ width, paint }, index) => (
      <Span key={index} tone={paint} on={thickness === 3 ? paint : undefined}>
        {(thickness === 3 ? ' ' : half).repeat(width)}
      </Span>
    ));
  const middle = painted.map(({ paint, label = '', width }, index) => {
    const [before, after] = around({ width, label }).map((columns) => ' '.repeat(columns));
    // Among 16 colours, some shades are too dark to write on.
    const text =
      depth === 256
        ? before + label + after
        : [
            before,
            <Span key="label" on={body}>
              {label}
            </Span>,
            after,
          ];
    return (
      <Span key={index} tone="black" on={paint}>
        {text}
      </Span>
    );
  });
  return (
    <>
      <Span>
        {thickness === 1 ? (
          middle
        ) : (
          <>
            {edge('▄')}
            {'\n'}
            {middle}
            {'\n'}
            {edge('▀')}
          </>
        )}
      </Span>
      <Flag columns={FLAG_WIDTH} rows={thickness === 1 ? 1 : 3} thickness={thickness} />
    </>
  );
}

function LineTrack(props: TrackProps): ReactNode {
  const [filled, rest] = stretchesOf(props);
  const tone = seatTone(props.seat);
  return (
    <Span>
      {filled.flatMap((stretch, index) => {
        const [before, after] = around(stretch);
        return [
          <Span key={`${index} before`} tone={tone}>
            {'━'.repeat(before)}
          </Span>,
          stretch.label,
          <Span key={index} tone={tone}>{`${'━'.repeat(after - 1)}│`}</Span>,
        ];
      })}
      <Span tone="frame">{'░'.repeat(rest)}</Span>
      {'█'.repeat(FLAG_WIDTH)}
    </Span>
  );
}

const Track = pure((props: TrackProps) =>
  useTheme().solid ? <SolidTrack {...props} /> : <LineTrack {...props} />,
);

interface ScoreBarProps extends Omit<TrackProps, 'width'> {
  readonly name: string;
  readonly isComputer: boolean;
  readonly isToRoll: boolean;
  readonly latestRoll: string;
  readonly widths: BarWidths;
}

/** A player's way to the goal, roll by roll. */
export const ScoreBar = pure(
  ({ name, isComputer, isToRoll, latestRoll, widths, ...track }: ScoreBarProps): ReactNode => (
    <Box alignItems="center" height={track.thickness === 1 ? 1 : 3}>
      <Box width={widths.name}>
        <Span tone={seatTone(track.seat)} bold>{` ${isToRoll ? '▶' : ' '} ${name}`}</Span>
        {isComputer && <Span tone="muted">{COMPUTER}</Span>}
      </Box>
      <Track {...track} width={widths.track} />
      <Span bold>{rightIn(String(track.score), widths.score)}</Span>
      {widths.roll > 0 && <Span tone="muted">{`   ${latestRoll}`}</Span>}
    </Box>
  ),
);
