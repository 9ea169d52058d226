import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { wrap } from '../../presentation/fit.ts';
import type { Size } from '../../presentation/size.ts';
import { SizeContext, useScreenContext } from '../context/screen.ts';
import type { Tone } from '../theme/theme.ts';

interface Style {
  readonly tone?: Tone;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

interface SpanProps extends Style {
  readonly children?: ReactNode;
}

/** Text that is never wrapped, so that rows can be counted on. Most of it is the same from frame to frame. */
export const Span: (props: SpanProps) => ReactNode = memo(
  ({ tone = 'plain', bold, inverse, children }: SpanProps) => {
    const { color, dimColor } = useScreenContext().theme.look(tone);
    return (
      <Text color={color} dimColor={dimColor && !bold} bold={bold} inverse={inverse} wrap="truncate-end">
        {children}
      </Text>
    );
  },
);

/** One row, even when it is empty. */
export function Line({ children, ...style }: SpanProps): ReactNode {
  return <Span {...style}>{children || ' '}</Span>;
}

export function Lines({ lines, ...style }: Style & { readonly lines: readonly string[] }): ReactNode {
  return <Span {...style}>{lines.map((line) => line || ' ').join('\n')}</Span>;
}

interface ParagraphProps extends Style {
  readonly text: string;
  readonly width: number;
  readonly rows: number;
}

/** Always `rows` high, so that nothing jumps when the text changes. */
export function Paragraph({ text, width, rows, ...style }: ParagraphProps): ReactNode {
  const lines = wrap(text, width, rows);
  return <Lines lines={lines.concat(Array(rows - lines.length).fill(''))} {...style} />;
}

interface AreaProps extends Size {
  readonly children: ReactNode;
  /** How spare rows are shared out. */
  readonly justify?: 'center';
  readonly align?: 'center';
}

/** Room for its children. Too much content makes it grow, which shows, and never overlap, which hides. */
export function Area({ columns, rows, justify, align, children }: AreaProps): ReactNode {
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={columns}
      minHeight={rows}
      justifyContent={justify}
      alignItems={align}
    >
      <SizeContext value={{ columns, rows }}>{children}</SizeContext>
    </Box>
  );
}

export function Column({ children }: { readonly children: ReactNode }): ReactNode {
  return <Box flexDirection="column">{children}</Box>;
}
