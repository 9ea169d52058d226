import { range } from '../../engine/lists.ts';
import { isSimple } from '../../ui/fit.ts';
import type { Size } from '../../ui/size.ts';
import { blankOf, type Pen, PLAIN } from './cells.ts';
import { changesBetween, type Frame, NO_FRAME, type RowChange } from './frame.ts';

/** The alternate screen, with no cursor and no wrapping; and the way back. */
export const ENTER: string = '\x1b[?1049h\x1b[?25l\x1b[?7l';
export const LEAVE: string = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

const BEGIN_UPDATE: string = '\x1b[?2026h';
const END_UPDATE: string = '\x1b[?2026l';
const WIPE_SCREEN: string = '\x1b[H\x1b[J';
const WIPE_ROW: string = '\x1b[2K';

/** Turns one frame into the next on a terminal, by writing only the cells that differ. */
export class Painter {
  #shown: Frame = NO_FRAME;
  /** All that, if it changes, calls for painting from scratch. */
  #layout: string = '';
  #backdrop: string = '';
  #pen: Pen = PLAIN;
  #cursor?: { row: number; column: number };

  /** Makes the next painting a whole one. */
  forget(): void {
    this.#layout = '';
  }

  /** What to write to show the frame in the middle of the terminal. `backdrop` is the theme's paper and ink. */
  paint(frame: Frame, size: Size, backdrop: string): string {
    const layout = [size.columns, size.rows, frame.columns, frame.lines.length, backdrop].join();
    const fresh = layout !== this.#layout;
    const changes = changesBetween(fresh ? NO_FRAME : this.#shown, frame);
    this.#shown = frame;
    this.#layout = layout;
    this.#backdrop = backdrop;
    this.#cursor = undefined;
    const top = Math.max(0, (size.rows - frame.lines.length) >> 1);
    const left = Math.max(0, (size.columns - frame.columns) >> 1);
    let text = fresh ? this.#wipeScreen(size) : '';
    for (const change of changes) {
      if (change.row < size.rows) text += this.#paintRow(change, top, left, size.columns);
    }
    return text && BEGIN_UPDATE + text + END_UPDATE;
  }

  #wipeScreen({ columns, rows }: Size): string {
    const pen = this.#codeOf(PLAIN);
    this.#pen = PLAIN;
    return (
      pen +
      (this.#backdrop
        ? range(rows)
            .map((row) => this.#wipeRow(row, columns))
            .join('')
        : WIPE_SCREEN)
    );
  }

  /** Not every terminal erases to the colour of the paper, so paper is written as spaces. */
  #wipeRow(row: number, columns: number): string {
    const text =
      this.#moveTo(row, 0) + this.#switchTo(PLAIN) + (this.#backdrop ? ' '.repeat(columns) : WIPE_ROW);
    this.#cursor = undefined;
    return text;
  }

  #paintRow({ row, wipe, runs }: RowChange, top: number, left: number, columns: number): string {
    let text = wipe ? this.#wipeRow(top + row, columns) : '';
    for (const run of runs) {
      const column = left + run.column;
      const blank = run.pen === blankOf(this.#pen) && run.text.trim() === '';
      text += this.#moveTo(top + row, column) + (blank ? '' : this.#switchTo(run.pen)) + run.text;
      this.#cursor = isSimple(run.text) ? { row: top + row, column: column + run.text.length } : undefined;
    }
    return text;
  }

  #moveTo(row: number, column: number): string {
    const gap = this.#cursor?.row === row ? column - this.#cursor.column : -1;
    if (gap < 0) return `\x1b[${row + 1};${column + 1}H`;
    return gap === 0 ? '' : `\x1b[${gap > 1 ? gap : ''}C`;
  }

  #switchTo(pen: Pen): string {
    const held = this.#pen;
    this.#pen = pen;
    if (pen === held) return '';
    const changes = (['color', 'paper'] as const).flatMap((part) =>
      pen[part] === held[part] ? [] : pen[part],
    );
    // Only starting afresh brings back the backdrop's colours.
    return pen.marks === held.marks && !changes.includes('')
      ? `\x1b[${changes.join(';')}m`
      : this.#codeOf(pen);
  }

  #codeOf({ marks, color, paper }: Pen): string {
    return `\x1b[${['0', this.#backdrop, marks, color, paper].filter(Boolean).join(';')}m`;
  }
}
