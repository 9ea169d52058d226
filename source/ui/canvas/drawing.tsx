import { Transform } from 'ink';
import { type ReactNode, useMemo, useRef } from 'react';
import { useScreenContext } from '../context.ts';
import { spaces } from '../fit.ts';
import type { Size } from '../size.ts';
import { Canvas } from './canvas.ts';

/**
 * Shows what `draw` puts on a canvas. Ink lays out only a blank of the same size, and the picture takes its
 * place as the frame is written. So a picture that changes is never measured.
 */
export function Drawing({
  columns,
  rows,
  draw,
}: Size & { readonly draw: (canvas: Canvas) => void }): ReactNode {
  const canvas = new Canvas({ columns, rows }, useScreenContext().theme);
  draw(canvas);
  const earlier = useRef<Canvas>(undefined);
  const lines = canvas.lines(earlier.current);
  earlier.current = canvas;
  const blank = useMemo(() => `${spaces(columns)}\n`.repeat(Math.max(0, rows)).slice(0, -1), [columns, rows]);
  return rows > 0 && <Transform transform={(_, row) => lines[row] ?? ''}>{blank}</Transform>;
}
