import type { ReactNode } from 'react';
import { clamp } from '../../engine/lists.ts';
import type { Paint } from '../theme/paints.ts';
import { type Tone, useTheme } from '../theme/theme.ts';
import { Span } from './text.tsx';

interface BarProps {
  readonly share: number;
  readonly width: number;
  readonly tone: Tone;
  /** The filled and the empty part, for a bar that is solid where the theme is. */
  readonly paints?: readonly [Paint, Paint];
}

/** Only all is shown as full, and only nothing as empty. */
function cellsFor(share: number, width: number): number {
  return share <= 0 ? 0 : share >= 1 ? width : clamp(Math.round(share * width), 1, width - 1);
}

export function Bar({ share, width, tone, paints }: BarProps): ReactNode {
  const filled = cellsFor(share, width);
  const [full, empty] = (useTheme().solid && paints) || [];
  return (
    <Span>
      <Span tone={tone} on={full}>
        {(full ? ' ' : '█').repeat(filled)}
      </Span>
      <Span tone="frame" on={empty}>
        {(empty ? ' ' : '░').repeat(width - filled)}
      </Span>
    </Span>
  );
}

const EIGHTHS: string = ' ▁▂▃▄▅▆▇█';

/** Upright bars, one character each, for shares of the full height. */
export function columnChart(shares: readonly number[], rows: number): string[] {
  return Array.from({ length: rows }, (_, row) =>
    shares.map((share) => EIGHTHS[clamp(Math.round(share * rows * 8) - (rows - 1 - row) * 8, 0, 8)]).join(''),
  );
}
