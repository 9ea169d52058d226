import { Box } from 'ink';
import type { ReactNode } from 'react';
import { rightIn, widest } from '../../../presentation/fit.ts';
import { Span } from '../../components/text.tsx';
import { chequers } from '../../graphics/art/sprite.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { Drawing, pure } from '../../graphics/drawing.tsx';
import { seatPaints } from '../../theme/paints.ts';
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
type BarWidths = Readonly<Record<'name' | 'track' | 'score' | 'roll', number>>;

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

interface Stretch {
  readonly width: number;
  /** Without one, it is the empty part of the bar. */
  readonly seat?: number;
  readonly label?: string;
  readonly isDark?: boolean;
}

function stretchesOf({ seat, score, goal, segments, widths: { track } }: ScoreBarProps): Stretch[] {
  // A winner's bar is squeezed, so that the last roll has its place before the finish.
  const columnOf = (points: number): number =>
    lengthOf(Math.min(points, score), Math.max(goal, score), track);
  const stretches: Stretch[] = [];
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

/** The stretches, and a chequered flag after them. */
function drawTrack(canvas: Canvas, bar: ScoreBarProps): void {
  const { rows, theme } = canvas;
  const { thickness } = bar;
  const [top, y] = [rows - thickness, rows >> 1];
  let x = 0;
  for (const { width, seat, label = '', isDark } of stretchesOf(bar)) {
    const paints = seat === undefined ? undefined : seatPaints(seat);
    if (theme.solid)
      canvas.pixels(x, top, width, 2 * thickness, paints?.[isDark ? 'shade' : 'body'] ?? 'track');
    else if (seat === undefined) canvas.text(x, y, '░'.repeat(width), { color: 'frame' });
    else canvas.text(x, y, '│'.padStart(width, '━'), { color: seatTone(seat) });
    // Among 16 colours, some shades are too dark to write on.
    const on = theme.depth === 16 ? paints?.body : undefined;
    canvas.text(x + ((width - label.length) >> 1), y, label, theme.solid ? { color: 'black', on } : {});
    x += width;
  }
  if (theme.solid) canvas.sprite(x, top, chequers(FLAG_WIDTH, 2 * thickness));
  else canvas.text(x, y, '█'.repeat(FLAG_WIDTH));
}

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
      <Drawing columns={widths.track + FLAG_WIDTH} rows={rows} draw={(canvas) => drawTrack(canvas, props)} />
      <Span bold>{rightIn(String(score), widths.score)}</Span>
      {widths.roll > 0 && <Span tone="muted">{`   ${latestRoll}`}</Span>}
    </Box>
  );
});
