import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useScreenContext } from '../context.ts';
import { shorten, widthOf } from '../fit.ts';
import type { Size } from '../size.ts';
import type { Tone } from '../theme.ts';
import { Area, Span } from './text.tsx';

export interface Border {
  readonly topLeft: string;
  readonly top: string;
  readonly topRight: string;
  readonly left: string;
  readonly right: string;
  readonly bottomLeft: string;
  readonly bottom: string;
  readonly bottomRight: string;
}

function border([topLeft, topRight, bottomLeft, bottomRight, top, left]: string): Border {
  return { topLeft, topRight, bottomLeft, bottomRight, top, bottom: top, left, right: left };
}

export const BORDERS = {
  round: border('╭╮╰╯─│'),
  heavy: border('┏┓┗┛━┃'),
  dashed: border('╭╮╰╯╌╎'),
} as const;

interface PanelProps extends Size {
  readonly title: string;
  readonly titleTone?: Tone;
  /** Set into the right end of the top edge. */
  readonly tag?: string;
  readonly tagTone?: Tone;
  /** Set into the right end of the bottom edge. */
  readonly foot?: string;
  readonly tone?: Tone;
  readonly edge?: keyof typeof BORDERS;
  readonly padding?: number;
  readonly justify?: 'center' | 'space-evenly';
  readonly children: ReactNode;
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
  justify,
  columns,
  rows,
  children,
}: PanelProps): ReactNode {
  const { color, dimColor } = useScreenContext().theme.look(tone);
  const { topLeft, top, topRight, bottomLeft, bottomRight } = BORDERS[edge];
  const end = tag ? ` ${tag} ` : '';
  const start = ` ${shorten(title, columns - 5 - widthOf(end))} `;
  return (
    <Box flexDirection="column" flexShrink={0} width={columns}>
      <Span>
        <Span tone={tone}>{topLeft + top}</Span>
        <Span tone={titleTone} bold>
          {start}
        </Span>
        <Span tone={tone}>{top.repeat(columns - 3 - widthOf(start + end))}</Span>
        <Span tone={tagTone}>{end}</Span>
        <Span tone={tone}>{topRight}</Span>
      </Span>
      {/* Ink forgets borderTop when only the style changes, so a new style is a new box. */}
      <Box
        key={edge}
        borderStyle={BORDERS[edge]}
        borderTop={false}
        borderBottom={!foot}
        borderColor={color}
        borderDimColor={dimColor}
        paddingX={padding}
      >
        <Area columns={columns - 2 - 2 * padding} rows={rows - 2} justify={justify}>
          {children}
        </Area>
      </Box>
      {foot && (
        <Span>
          <Span tone={tone}>{bottomLeft + top.repeat(columns - 4 - widthOf(foot))}</Span>
          <Span tone="muted">{` ${foot} `}</Span>
          <Span tone={tone}>{bottomRight}</Span>
        </Span>
      )}
    </Box>
  );
}
