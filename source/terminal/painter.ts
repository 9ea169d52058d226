import { range } from '../engine/lists.ts';
import { isSimple } from '../presentation/fit.ts';
import type { Size } from '../presentation/size.ts';
import { colorCode } from '../ui/graphics/cells.ts';
import type { Theme } from '../ui/theme/theme.ts';
import { endsOf, forSpaces, type Pen, PLAIN } from './cells.ts';
import { changesBetween, type Frame, NO_FRAME, type Position, type RowChange } from './frame.ts';

const WIPE_SCREEN: string = '\x1b[H\x1b[J';

/** The alternate screen, with no cursor, no wrapping and pastes marked. */
export const ENTER: string = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** It wipes the screen first, for GNU screen and others that have no alternate one to leave. */
export const LEAVE: string = `\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h${WIPE_SCREEN}\x1b[?1049l`;

const BEGIN_UPDATE: string = '\x1b[?2026h';
const END_UPDATE: string = '\x1b[?2026l';
const WIPE_ROW: string = '\x1b[2K';

type Colors = Pick<Pen, 'color' | 'paper'>;

const OWN_COLORS: Colors = { color: '39', paper: '49' };

function colorsOf({ backdrop, depth }: Pick<Theme, 'backdrop' | 'depth'>): Colors {
  if (!backdrop) return PLAIN;
  return {
    color: colorCode(backdrop.ink, 30, depth === 256),
    paper: colorCode(backdrop.paper, 40, depth === 256),
  };
}

/** What a painter wrote for some changes, and the pens that it held before and after. */
interface Painting {
  readonly from: Pen;
  readonly text: string;
  readonly to: Pen;
}

/** By layout. Watchers with terminals of one size are sent the same text, which only the first works out. */
const paintings: WeakMap<readonly RowChange[], Map<string, Painting>> = new WeakMap();

/** Turns one frame into the next on a terminal, by writing only the cells that differ. */
export class Painter {
  #shown: Frame = NO_FRAME;
  /** All that, if it changes, calls for painting from scratch. */
  #layout: string = '';
  #backdrop: Colors = PLAIN;
  #pen: Pen = PLAIN;
  #cursor?: Position;

  /** Makes the next painting a whole one. */
  forget(): void {
    this.#layout = '';
  }

  /** What to write to show the frame in the middle of the terminal. */
  paint(frame: Frame, size: Size, theme: Pick<Theme, 'backdrop' | 'depth'>): string {
    const backdrop = colorsOf(theme);
    const { caret } = frame;
    const caretMoved = caret?.row !== this.#shown.caret?.row || caret?.column !== this.#shown.caret?.column;
    const shape = `${size.columns} ${size.rows} ${frame.columns} ${frame.lines.length}`;
    const layout = `${shape} ${backdrop.color} ${backdrop.paper}`;
    const fresh = layout !== this.#layout;
    const changes = changesBetween(fresh ? NO_FRAME : this.#shown, frame);
    this.#shown = frame;
    this.#layout = layout;
    this.#backdrop = backdrop;
    this.#cursor = undefined;
    const top = Math.max(0, (size.rows - frame.lines.length) >> 1);
    const left = Math.max(0, (size.columns - frame.columns) >> 1);
    const work = (): string =>
      (fresh ? this.#wipeScreen(size) : '') +
      changes
        .map((change) => (change.row < size.rows ? this.#paintRow(change, top, left, size.columns) : ''))
        .join('');
    let text = frame.isShared ? this.#shared(changes, work) : work();
    // Input methods open at the cursor. It stays hidden, or a block cursor would cancel out the field's own.
    if (caret && (text || caretMoved)) text += this.#moveTo(top + caret.row, left + caret.column);
    return text && BEGIN_UPDATE + text + END_UPDATE;
  }

  #shared(changes: readonly RowChange[], work: () => string): string {
    const from = this.#pen;
    const byLayout = paintings.get(changes) ?? new Map<string, Painting>();
    const known = byLayout.get(this.#layout);
    const painting = known?.from === from ? known : { from, text: work(), to: this.#pen };
    paintings.set(changes, byLayout.set(this.#layout, painting));
    this.#pen = painting.to;
    return painting.text;
  }

  #wipeScreen({ columns, rows }: Size): string {
    const pen = `\x1b[${['0', this.#backdrop.color, this.#backdrop.paper].filter(Boolean).join(';')}m`;
    this.#pen = PLAIN;
    return (
      pen +
      (this.#backdrop.paper
        ? range(rows)
            .map((row) => this.#wipeRow(row, columns))
            .join('')
        : WIPE_SCREEN)
    );
  }

  /** Not every terminal erases to the colour of the paper, so paper is written as spaces. */
  #wipeRow(row: number, columns: number): string {
    const text =
      this.#moveTo(row, 0) + this.#switchTo(PLAIN) + (this.#backdrop.paper ? ' '.repeat(columns) : WIPE_ROW);
    this.#cursor = undefined;
    return text;
  }

  #paintRow({ row, wipe, runs }: RowChange, top: number, left: number, columns: number): string {
    let text = wipe ? this.#wipeRow(top + row, columns) : '';
    for (const run of runs) {
      const column = left + run.column;
      const pen = run.text.trim() === '' ? forSpaces(run.pen, this.#pen) : run.pen;
      text += this.#moveTo(top + row, column) + this.#switchTo(pen) + run.text;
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
    const codes: string[] = [];
    if (pen.color !== held.color) codes.push(pen.color || this.#backdrop.color || OWN_COLORS.color);
    if (pen.paper !== held.paper) codes.push(pen.paper || this.#backdrop.paper || OWN_COLORS.paper);
    if (pen.marks !== held.marks) codes.push(...endsOf(held), ...(pen.marks ? [pen.marks] : []));
    return `\x1b[${codes.join(';')}m`;
  }
}
