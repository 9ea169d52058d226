import { Text } from 'ink';
import type { ReactNode } from 'react';
import { useScreenContext } from '../context.ts';
import type { Size } from '../size.ts';
import { Canvas } from './canvas.ts';

/** Shows what `draw` puts on a canvas. However much that is, Ink lays out only one text. */
export function Drawing({
  columns,
  rows,
  draw,
}: Size & { readonly draw: (canvas: Canvas) => void }): ReactNode {
  const canvas = new Canvas({ columns, rows }, useScreenContext().theme);
  draw(canvas);
  return rows > 0 && <Text wrap="truncate-end">{canvas.toString()}</Text>;
}
