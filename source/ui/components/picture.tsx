import type { Size } from '../../presentation/size.ts';
import type { Canvas } from '../graphics/canvas.ts';
import { Drawing } from '../graphics/drawing.tsx';
import type { Part } from './stack.tsx';

const ROWS = { least: 7, most: 22 } as const;

/** A picture across the screen as a part of a stack, if there is room for one. */
export function pictureIn({ columns, rows }: Size, draw?: (canvas: Canvas) => void): Part | undefined {
  if (!draw || rows < ROWS.least) return undefined;
  const height = Math.min(rows, ROWS.most);
  return [height, <Drawing key="picture" columns={columns} rows={height} draw={draw} />];
}
