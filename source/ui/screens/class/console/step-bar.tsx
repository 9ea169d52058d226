import type { ReactNode } from 'react';
import { STEPS, type Step } from '../../../../classroom/console-state.ts';
import { sum } from '../../../../engine/lists.ts';
import { shown } from '../../../../presentation/keys.ts';
import { SubheadContext } from '../../../components/screen.tsx';
import { SizeContext, useSize } from '../../../context/screen.ts';
import type { Canvas, TextStyle } from '../../../graphics/canvas.ts';
import { Drawing } from '../../../graphics/drawing.tsx';
import { badge } from '../../../graphics/shapes.ts';

const TITLES: Readonly<Record<Step, string>> = {
  join: 'Join',
  ask: 'Ask',
  play: 'Play',
  pool: 'Pool',
  simulate: 'Simulate',
  rules: 'Change the rules',
};

/** The same for every step, so that the strip stands still. */
const CALL_WIDTH: number = 32;
const TALL_FROM: number = 30;

export function stepBarRows(rows: number): number {
  return rows >= TALL_FROM ? 3 : 1;
}

function labelsIn(columns: number, current: Step): string[] {
  const labels = (titles: typeof TITLES): string[] =>
    STEPS.map((step, index) => `${step === current ? '▶' : ' '}${index + 1} ${titles[step]} `);
  const whole = labels(TITLES);
  return whole.join(' ').length < columns ? whole : labels({ ...TITLES, rules: 'Rules' });
}

function drawStepBar(canvas: Canvas, current: Step, next: string | undefined): void {
  const { columns, rows, theme } = canvas;
  const call = next && ` ${shown('next')} ▶ ${next} `;
  const least = labelsIn(columns, current).join(' ').length;
  const room = least + CALL_WIDTH + 4 <= columns ? columns - CALL_WIDTH - 2 : columns;
  const labels = labelsIn(room, current);
  const pad = Math.floor((room - 1 - sum(labels.map(({ length }) => length + 1))) / labels.length);
  const y = rows >> 1;
  const patch = (x: number, text: string, width: number, style: TextStyle): number => {
    if (style.on && rows > 1) canvas.pixels(x, 2 * y - 1, width, 4, style.on);
    canvas.text(x, y, text.padStart((width + text.length) >> 1).padEnd(width), style);
    return x + width + 1;
  };
  const other: TextStyle = theme.solid ? { on: 'asphalt', color: 'white' } : { color: 'muted' };
  labels.reduce(
    (x, label, index) =>
      patch(
        x,
        label,
        label.length + Math.max(0, pad),
        STEPS[index] === current ? badge(canvas, 'orange', 'black') : other,
      ),
    1,
  );
  if (call && room < columns) patch(room + 1, call, CALL_WIDTH, badge(canvas, 'sky', 'black'));
}

interface WithStepBarProps {
  readonly step: Step;
  /** What the key for the next step does. */
  readonly next?: string;
  /** The least rows that the screen needs. The strip gives way to it. */
  readonly needs?: number;
  readonly children: ReactNode;
}

/** Puts the lesson's steps under the header of a screen. */
export function WithStepBar({ step, next, needs = 0, children }: WithStepBarProps): ReactNode {
  const { columns, rows } = useSize();
  const height = rows <= needs ? 0 : stepBarRows(rows);
  const strip = (
    <Drawing columns={columns} rows={height} draw={(canvas) => drawStepBar(canvas, step, next)} />
  );
  return (
    <SubheadContext value={strip}>
      <SizeContext value={{ columns, rows: rows - height }}>{children}</SizeContext>
    </SubheadContext>
  );
}
