import type { ReactNode } from 'react';
import { percent } from '../../lab/formats.ts';
import { chequers } from '../graphics/art/sprite.ts';
import type { Canvas } from '../graphics/canvas.ts';
import { Drawing } from '../graphics/drawing.tsx';
import { BETWEEN } from './footer.tsx';

interface ProgressProps {
  readonly share: number;
  /** What follows the percentage. */
  readonly facts: readonly (string | undefined)[];
  readonly columns: number;
}

function draw(canvas: Canvas, { share, facts }: ProgressProps): void {
  const { columns, theme } = canvas;
  const text = [percent(Math.floor(share * 100) / 100, 0), ...facts].filter(Boolean).join(BETWEEN);
  const filled = canvas.part({ columns: Math.round(share * (columns - 2)) });
  if (theme.solid) {
    canvas.fill('charcoal');
    canvas.sprite(columns - 2, 0, chequers(2, 2));
    canvas.text(1, 0, text, { color: 'white', bold: true });
    filled.fill('orange');
    filled.text(1, 0, text, { color: 'black' });
    return;
  }
  const bar = canvas.part({ x: canvas.text(1, 0, `${text} `, { bold: true }) });
  bar.text(0, 0, '█'.repeat(Math.round(share * (bar.columns - 1))).padEnd(bar.columns - 1, '░'), {
    color: 'accent',
  });
}

/** One row, which fills up towards a chequered flag. */
export function Progress(props: ProgressProps): ReactNode {
  return <Drawing columns={props.columns} rows={1} draw={(canvas) => draw(canvas, props)} />;
}
