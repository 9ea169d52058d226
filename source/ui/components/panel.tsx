import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Size, shorten, widthOf } from '../../presentation/fit.ts';
import { type BORDERS, type Color, useBorder } from '../theme/theme.ts';
import { Area, At, Span } from './text.tsx';

interface PanelProps extends Size {
  readonly title?: string;
  readonly titleTone?: Color;
  /** Set into the right end of the top edge. */
  readonly tag?: string;
  readonly tagTone?: Color;
  /** Set into the bottom edge, between its corners. */
  readonly foot?: ReactNode;
  readonly tone?: Color;
  readonly edge?: keyof typeof BORDERS;
  readonly padding?: number;
  readonly children?: ReactNode;
}

/** A box with a title in its top edge. Its size counts the border. */
export function Panel({
  title,
  titleTone,
  tag,
  tagTone,
  foot,
  tone = 'frame',
  edge = 'round',
  padding = 1,
  columns,
  rows,
  children,
}: PanelProps): ReactNode {
  const end = tag ? ` ${tag} ` : '';
  return (
    <Box flexShrink={0} width={columns} {...useBorder(tone, edge)}>
      {title && (
        <At x={1} y={-1}>
          <Span tone={titleTone} bold>{` ${shorten(title, columns - 5 - widthOf(end))} `}</Span>
        </At>
      )}
      {tag && (
        <At x={columns - 2 - widthOf(end)} y={-1}>
          <Span tone={tagTone} bold={tagTone !== undefined}>
            {end}
          </Span>
        </At>
      )}
      <Area columns={columns - 2 - 2 * padding} rows={rows - 2} left={padding}>
        {children}
      </Area>
      {foot && (
        <At y={rows - 2} columns={columns - 2}>
          {foot}
        </At>
      )}
    </Box>
  );
}

/** A border that takes no room, so that words may lie on it. */
export function Outline({ columns, rows, tone }: Size & { readonly tone: Color }): ReactNode {
  return <Box position="absolute" width={columns} height={rows} {...useBorder(tone)} />;
}
