import { range } from '../../engine/lists.ts';
import { isSimple } from '../../ui/fit.ts';
import type { Size } from '../../ui/size.ts';
import { BLANK, type Cell, isClear } from './cells.ts';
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
  #pen: Cell = BLANK;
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
    const pen = this.#takePen(BLANK);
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
      this.#moveTo(row, 0) + this.#penFor(BLANK) + (this.#backdrop ? ' '.repeat(columns) : WIPE_ROW);
    this.#cursor = undefined;
    return text;
  }

  #paintRow({ row, wipe, cells }: RowChange, top: number, left: number, columns: number): string {
    let text = wipe ? this.#wipeRow(top + row, columns) : '';
    for (const [column, cell] of cells) {
      if (left + column >= columns) break;
      text += this.#moveTo(top + row, left + column) + this.#penFor(cell) + cell.text;
      this.#cursor = isSimple(cell.text) ? { row: top + row, column: left + column + 1 } : undefined;
    }
    return text;
  }

  #moveTo(row: number, column: number): string {
    const gap = this.#cursor?.row === row ? column - this.#cursor.column : -1;
    this.#cursor = { row, column };
    if (gap < 0) return `\x1b[${row + 1};${column + 1}H`;
    return gap === 0 ? '' : `\x1b[${gap > 1 ? gap : ''}C`;
  }

  #penFor(cell: Cell): string {
    const { color, marks } = this.#pen;
    if (cell === BLANK ? isClear(this.#pen) : cell.color === color && cell.marks === marks) return '';
    if (cell.marks !== marks || !cell.color) return this.#takePen(cell);
    this.#pen = cell;
    return `\x1b[${cell.color}m`;
  }

  #takePen(cell: Cell): string {
    this.#pen = cell;
    return `\x1b[${['0', this.#backdrop, cell.marks, cell.color].filter(Boolean).join(';')}m`;
  }
}
