import { Box } from 'ink';
import type { ReactNode } from 'react';
import { shorten, widthOf } from '../../presentation/fit.ts';
import type { Size } from '../../presentation/size.ts';
import { useScreenContext } from '../context/screen.ts';
import { BORDERS } from '../theme/borders.ts';
import type { Tone } from '../theme/theme.ts';
import { Area, Span } from './text.tsx';

interface PanelProps extends Size {
  readonly title: string;
  /** Set into the right end of the top edge. */
  readonly tag?: string;
  readonly tone?: Tone;
  readonly padding?: number;
  readonly children: ReactNode;
}

/** A box with a title in its top edge. Its size counts the border. */
export function Panel({
  title,
  tag,
  tone = 'frame',
  padding = 1,
  columns,
  rows,
  children,
}: PanelProps): ReactNode {
  const { color, dimColor } = useScreenContext().theme.look(tone);
  const { topLeft, top, topRight } = BORDERS.round;
  const end = tag ? ` ${tag} ` : '';
  const start = ` ${shorten(title, columns - 5 - widthOf(end))} `;
  return (
    <Box flexDirection="column" flexShrink={0} width={columns}>
      <Span>
        <Span tone={tone}>{topLeft + top}</Span>
        <Span bold>{start}</Span>
        <Span tone={tone}>{top.repeat(columns - 3 - widthOf(start + end))}</Span>
        <Span>{end}</Span>
        <Span tone={tone}>{topRight}</Span>
      </Span>
      <Box
        borderStyle={BORDERS.round}
        borderTop={false}
        borderColor={color}
        borderDimColor={dimColor}
        paddingX={padding}
      >
        <Area columns={columns - 2 - 2 * padding} rows={rows - 2}>
          {children}
        </Area>
      </Box>
    </Box>
  );
}
