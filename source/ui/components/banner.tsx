import type { Size } from '../../presentation/size.ts';
import { useScreenContext } from '../context/screen.ts';
import { canLetter, lettered } from '../graphics/art/font.ts';
import { drawn } from '../graphics/art/pixels.ts';
import type { Tone } from '../theme/theme.ts';
import type { Part } from './stack.tsx';
import { Lines } from './text.tsx';

/** The largest lettering that fits, if any does. Half blocks have no likeness in ASCII. */
function useLettering(text: string, { columns, rows }: Size): string[] | undefined {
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
