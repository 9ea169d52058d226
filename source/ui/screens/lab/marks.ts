import { clamp } from '../../../engine/lists.ts';
import { shorten, widthOf } from '../../../presentation/fit.ts';
import type { Canvas } from '../../graphics/canvas.ts';

/** Each means the same in every chart. */
export const MARKS = { estimate: '●', exact: '◆', interval: '━', earlier: '░' } as const;

/** The cell, of so many, in which a share lies. */
export function cellAt(share: number, cells: number): number {
  return clamp(Math.floor(share * cells), 0, cells - 1);
}

/** A chart's first row: its title, and as much of the legend as fits. */
export function drawHeading(canvas: Canvas, title: string, legend: readonly (string | false)[] = []): void {
  const end = canvas.text(0, 0, shorten(title, canvas.columns), { bold: true });
  let x = canvas.columns + 2;
  for (const entry of legend) {
    if (entry && x - widthOf(entry) - 4 >= end) x = canvas.before(x - 2, 0, entry, { color: 'muted' });
  }
}
