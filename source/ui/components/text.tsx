import { Box, Text } from 'ink';
import { type ComponentProps, memo, type ReactNode, useMemo } from 'react';
import { type Size, wrap } from '../../presentation/fit.ts';
import { SizeContext } from '../context/screen.ts';
import type { Paint } from '../theme/paints.ts';
import { type Color, useTheme } from '../theme/theme.ts';

export interface Style {
  readonly tone?: Color;
  /** For text on a picture. A line drawing has no picture behind it, and keeps to the tone. */
  readonly paint?: Paint;
  /** Without it, text keeps the background that is behind it. */
  readonly on?: Paint;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

interface SpanProps extends Style {
  readonly children?: ReactNode;
}

/** Text that is never wrapped, so that rows can be counted on. Most of it is the same from frame to frame. */
export const Span: (props: SpanProps) => ReactNode = memo(
  ({ tone = 'plain', paint, on, bold, inverse, children }: SpanProps) => {
    const { solid, look } = useTheme();
    const { color, dimColor } = look((solid && paint) || tone);
    return (
      <Text
        color={color}
        backgroundColor={on && look(on).color}
        dimColor={dimColor && !bold}
        bold={bold}
        inverse={inverse}
        wrap="truncate-end"
      >
        {children}
      </Text>
    );
  },
);

/** A word on a patch of colour. In a line drawing, it is inverse. */
export function Badge({
  tone = 'black',
  on,
  children,
}: Pick<SpanProps, 'tone' | 'on' | 'children'>): ReactNode {
  return (
    <Span bold {...(useTheme().solid ? { tone, on } : { inverse: true })}>
      {children}
    </Span>
  );
}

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
  readonly children?: ReactNode;
  /** Columns to leave before it. */
  readonly left?: number;
  /** How spare rows are shared out. */
  readonly justify?: 'center';
  readonly align?: 'center';
}

/** Room for its children. Too much content makes it grow, which shows, and never overlap, which hides. */
export function Area({ columns, rows, left, justify, align, children }: AreaProps): ReactNode {
  const size = useMemo(() => ({ columns, rows }), [columns, rows]);
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={columns}
      marginLeft={left}
      minHeight={rows}
      justifyContent={justify}
      alignItems={align}
    >
      <SizeContext value={size}>{children}</SizeContext>
    </Box>
  );
}

interface AtProps {
  readonly x?: number;
  readonly y?: number;
  readonly columns?: number;
  readonly children?: ReactNode;
}

/** Lays its children over what came before, at a place in its parent. It takes no room. */
export function At({ x = 0, y = 0, columns, children }: AtProps): ReactNode {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y} width={columns}>
      {children}
    </Box>
  );
}

export function Column({ children }: { readonly children: ReactNode }): ReactNode {
  return <Box flexDirection="column">{children}</Box>;
}

/** A box with its children in the middle. */
export function Centred(props: ComponentProps<typeof Box>): ReactNode {
  return <Box alignItems="center" justifyContent="center" {...props} />;
}
