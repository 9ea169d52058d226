import { Transform } from 'ink';
import { type ReactNode, useMemo, useRef } from 'react';
import { spaces } from '../../presentation/fit.ts';
import type { Size } from '../../presentation/size.ts';
import { useScreenContext } from '../context/screen.ts';
import { Canvas } from './canvas.ts';

interface Drawn {
  readonly canvas: Canvas;
  readonly lines: readonly string[];
}

/** One picture, in each size and theme that some screen has drawn it in. */
export type SharedPicture = Map<string, Drawn>;

interface DrawingProps extends Size {
  readonly draw: (canvas: Canvas) => void;
  /** For a picture that other screens draw too, so that only the first need do it. */
  readonly shared?: SharedPicture;
}

/**
 * Shows what `draw` puts on a canvas. Ink lays out only a blank of the same size, and the picture takes its
 * place as the frame is written. So a picture that changes is never measured.
 */
export function Drawing({ columns, rows, draw, shared }: DrawingProps): ReactNode {
  const { theme } = useScreenContext();
  const earlier = useRef<Canvas>(undefined);
  const drawAfresh = (): Drawn => {
    const canvas = new Canvas({ columns, rows }, theme);
    draw(canvas);
    return { canvas, lines: canvas.lines(earlier.current) };
  };
  const look = `${columns} ${rows} ${theme.name}`;
  const drawn = shared?.get(look) ?? drawAfresh();
  shared?.set(look, drawn);
  earlier.current = drawn.canvas;
  const blank = useMemo(() => `${spaces(columns)}\n`.repeat(Math.max(0, rows)).slice(0, -1), [columns, rows]);
  return rows > 0 && <Transform transform={(_, row) => drawn.lines[row] ?? ''}>{blank}</Transform>;
}
