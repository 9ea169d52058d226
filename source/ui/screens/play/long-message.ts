import { wrap } from '../../../presentation/fit.ts';
import type { Message } from '../../components/screen.tsx';
import type { Canvas } from '../../graphics/canvas.ts';

/** A message that is never cut: its last line is the screen's message, and the rest lie just above. */
export interface LongMessage {
  readonly above: readonly string[];
  readonly last: Message;
}

export function longMessage(message: Message, columns: number): LongMessage {
  const lines = wrap(message.text, columns - 1);
  return { above: lines.slice(0, -1), last: { ...message, text: lines[lines.length - 1] } };
}

/** Covers the canvas's bottom rows. */
export function drawLinesAbove(canvas: Canvas, { above, last }: LongMessage): void {
  const rows = canvas.part({ y: canvas.rows - above.length });
  rows.fill();
  above.forEach((line, row) => void rows.text(1, row, line, { color: last.tone }));
}
