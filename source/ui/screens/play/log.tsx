import { type ReactNode, useMemo } from 'react';
import type { LogLine, Viewer } from '../../../engine/game.ts';
import { clamp } from '../../../engine/lists.ts';
import { eventsOf, type Match, type Turn } from '../../../engine/match.ts';
import { shorten, widest } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import { useScreenContext, useSize } from '../../context/screen.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { Drawing } from '../../graphics/drawing.tsx';
import { spelt } from '../../theme/ascii.ts';
import { seatTone } from '../../theme/theme.ts';

/** Most cards' names fit in this, so the columns seldom move. */
const USUAL_WHAT: number = 15;

/** In fewer columns, the turns' numbers get no more room than they need. */
const NARROW: number = 60;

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
export function logRows({ match, turn, viewer, names }: LogSource, most: number): LogRow[] {
  const rows: LogRow[] = [];
  for (let each = turn; each && rows.length < most; each = each.previous) {
    for (const event of eventsOf(match, each, viewer).reverse()) {
      const line = match.game.words.log(event, names);
      if (line) rows.push({ ...line, turn: each.number, forced: each.forced });
    }
  }
  return rows.slice(0, most).reverse();
}

export function useLog({ match, turn, viewer, names }: LogSource, most: number): LogRow[] {
  return useMemo(() => logRows({ match, turn, viewer, names }, most), [match, turn, viewer, names, most]);
}

export function drawLog(
  canvas: Canvas,
  source: LogSource,
  ascii: boolean,
  lines: readonly LogRow[] = logRows(source, canvas.rows),
): void {
  const { match, names } = source;
  const { columns } = canvas;
  const sides = match.game.sides(names.length);
  const nameAt = Math.max(columns < NARROW ? 0 : 4, String(lines.at(-1)?.turn).length + 1) + 1;
  const nameWidth = Math.min(widest(names), Math.floor(columns / 4));
  const whatAt = nameAt + nameWidth + 2;
  const whatWidth = clamp(widest(lines.map((line) => line.what)), USUAL_WHAT, Math.floor(columns * 0.4));
  lines.forEach(({ turn, seat, what, effect, forced, quiet }, row) => {
    if (seat !== null) {
      canvas.before(nameAt - 1, row, String(turn), { color: 'muted' });
      canvas.text(nameAt, row, shorten(names[seat], nameWidth), { color: seatTone(seat % sides) });
    }
    canvas.text(whatAt, row, shorten(what, whatWidth), quiet ? { color: 'muted' } : { bold: true });
    const at = canvas.text(whatAt + whatWidth + 2, row, forced ? 'what if: ' : '', { color: 'warn' });
    canvas.text(at, row, shorten(spelt(effect, ascii), columns - at), { color: quiet ? 'muted' : 'plain' });
  });
}

interface LogRowsProps extends Size {
  readonly source: LogSource;
  /** Without them, the latest that fit. */
  readonly lines?: readonly LogRow[];
}

/** It is drawn again only when it changes, and not for each frame of the board beside it. */
export function LogRows({ lines, source, columns, rows }: LogRowsProps): ReactNode {
  const { ascii } = useScreenContext().settings;
  const { match, turn, viewer, names } = source;
  return useMemo(
    () => (
      <Drawing
        columns={columns}
        rows={rows}
        draw={(canvas) => drawLog(canvas, { match, turn, viewer, names }, ascii, lines)}
      />
    ),
    [match, turn, viewer, names, lines, ascii, columns, rows],
  );
}

/** It fills the area that it is in. */
export function Log({ source }: { readonly source: LogSource }): ReactNode {
  return <LogRows source={source} {...useSize()} />;
}
