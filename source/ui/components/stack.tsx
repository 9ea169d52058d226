import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../engine/lists.ts';
import type { Size } from '../../presentation/fit.ts';
import { useSize } from '../context/screen.ts';
import { drawn, letteringIn } from '../graphics/art/font.ts';
import type { Canvas } from '../graphics/canvas.ts';
import { Drawing } from '../graphics/drawing.tsx';
import { type Tone, useTheme } from '../theme/theme.ts';
import { Lines } from './text.tsx';

/** Something to draw and the rows that it takes. */
export type Part = readonly [rows: number, content: ReactNode];

interface StackProps {
  /** Those that do not apply are false, or take no rows. */
  readonly parts: readonly (Part | false | undefined)[];
  /** Keeps the parts together: what is left over goes above and below them. */
  readonly widestGap: number;
}

/** Centres parts and spreads them over the height by whole rows, where flexbox would round fractions unevenly. */
export function Stack({ parts, widestGap }: StackProps): ReactNode {
  const { columns, rows } = useSize();
  const shown = parts.flatMap((part, key) =>
    part && part[0] > 0 ? [{ key, height: part[0], content: part[1] }] : [],
  );
  const spare = Math.max(0, rows - sum(shown.map(({ height }) => height)));
  const between = Math.max(1, shown.length - 1);
  const inside = Math.min(
    Math.max(Math.min(spare, between), between * Math.floor(spare / (between + 2))),
    between * widestGap,
  );
  const gapAbove = (index: number): number =>
    index > 0
      ? Math.floor((inside + index - 1) / between)
      : (spare - (shown.length > 1 ? inside : 0) + 1) >> 1;
  return (
    <Box flexDirection="column" width={columns} minHeight={rows}>
      {shown.map(({ key, height, content }, index) => (
        <Box
          key={key}
          flexDirection="column"
          minHeight={height}
          marginTop={gapAbove(index)}
          alignItems="center"
        >
          {content}
        </Box>
      ))}
    </Box>
  );
}

const ROWS = { least: 7, most: 22 } as const;

/** A picture across the screen as a part of a stack, if there is room for one. */
export function pictureIn({ columns, rows }: Size, draw?: (canvas: Canvas) => void): Part | undefined {
  if (!draw || rows < ROWS.least) return undefined;
  const height = Math.min(rows, ROWS.most);
  return [height, <Drawing key="picture" columns={columns} rows={height} draw={draw} />];
}

/** The largest lettering that fits, as a part of a stack. Half blocks have no likeness in ASCII. */
export function useBanner(text: string, tone: Tone, { columns, rows }: Size): Part | undefined {
  const large = letteringIn([text], useTheme().isAscii ? [2] : [2, 1], columns, 2 * rows);
  const lines = large && drawn(large.pixels, large.scale);
  return lines && [lines.length, <Lines key={text} lines={lines} tone={tone} />];
}
