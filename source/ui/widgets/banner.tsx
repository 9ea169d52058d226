import type { ReactNode } from 'react';
import { canLetter, lettered } from '../art/font.ts';
import { drawn } from '../art/pixels.ts';
import { useScreenContext } from '../context.ts';
import type { Size } from '../size.ts';
import type { Tone } from '../theme.ts';
import type { Part } from './stack.tsx';
import { Line, Lines } from './text.tsx';

/** The largest lettering that fits, if any does. Half blocks have no likeness in ASCII. */
export function useLettering(text: string, { columns, rows }: Size): string[] | undefined {
  const { ascii } = useScreenContext().settings;
  if (!canLetter(text)) return undefined;
  const sizes = [drawn(lettered(text), 2), ...(ascii ? [] : [drawn(lettered(text))])];
  return sizes.find((lines) => lines.length <= rows && lines[0].length <= columns);
}

/** Lettering as a part of a stack, if any fits. */
export function useBanner(text: string, tone: Tone, room: Size): Part | undefined {
  const lines = useLettering(text, room);
  return lines && [lines.length, <Lines key={text} lines={lines} tone={tone} />];
}

/** Text as large as there is room for. */
export function Banner({
  text,
  tone,
  ...size
}: Size & { readonly text: string; readonly tone: Tone }): ReactNode {
  const lines = useLettering(text, size);
  if (lines) return <Lines lines={lines} tone={tone} />;
  return (
    <Line tone={tone} bold>
      {text}
    </Line>
  );
}
