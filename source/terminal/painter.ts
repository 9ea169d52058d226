import type { Size } from '../presentation/fit.ts';
import { CellWriter } from '../ui/graphics/escapes.ts';
import { CLUSTER, Grid, NONE, PLAIN, type Style } from '../ui/graphics/grid.ts';
import { toAscii } from '../ui/theme/ascii.ts';
import type { Theme } from '../ui/theme/theme.ts';

const WIPE_SCREEN: string = '\x1b[H\x1b[J';

/** The alternate screen, with no cursor, no wrapping and pastes marked. */
export const ENTER: string = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** It wipes the screen first, for GNU screen and others that have no alternate one to leave. */
export const LEAVE: string = `\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h${WIPE_SCREEN}\x1b[?1049l`;

const BEGIN_UPDATE: string = '\x1b[?2026h';
const END_UPDATE: string = '\x1b[?2026l';
const WIPE_ROW: string = '\x1b[2K';
/** So many unchanged cells cost less to write again than to step over. */
const LONGEST_BRIDGE: number = 3;

/** What was written to get from one frame to another, and the style that it left. */
interface Update extends Style {
  readonly text: string;
}

/** By frame, and the frame before it. Watchers with terminals of one size are sent the same text, which only the first works out. */
const updates: WeakMap<Grid, WeakMap<Grid, Map<string, Update>>> = new WeakMap();
const NO_FRAME: Grid = new Grid({ columns: 0, rows: 0 });

function hasClusters({ glyphs, clusters }: Grid, start: number, end: number): boolean {
  return clusters.size > 0 && glyphs.subarray(start, end).includes(CLUSTER);
}

/** Turns one frame into the next on a terminal, by writing only the cells that differ. */
export class Painter {
  #shown: Grid = NO_FRAME;
  /** All that, if it changes, calls for painting from scratch. */
  #layout: string = '';
  #writer: CellWriter = new CellWriter(false);

  /** Makes the next painting a whole one. */
  forget(): void {
    this.#layout = '';
  }

  /** What to write to show the frame in the middle of the terminal. */
  paint(frame: Grid, size: Size, theme: Theme, isShared: boolean = false): string {
    const layout = `${size.columns} ${size.rows} ${frame.columns} ${frame.rows} ${theme.name}`;
    const before = layout === this.#layout ? this.#shown : NO_FRAME;
    if (before === frame) return '';
    if (before === NO_FRAME) this.#writer = new CellWriter(theme.depth === 256, theme.backdrop);
    this.#shown = frame;
    this.#layout = layout;
    if (!isShared) return this.#update(before, frame, size, theme);
    const byBefore = updates.get(frame) ?? new WeakMap<Grid, Map<string, Update>>();
    const known = byBefore.get(before) ?? new Map<string, Update>();
    const writer = this.#writer;
    const key = `${layout} ${writer.foreground} ${writer.background} ${writer.marks}`;
    const { text, ...style } = known.get(key) ?? {
      text: this.#update(before, frame, size, theme),
      ...writer,
    };
    updates.set(frame, byBefore.set(before, known.set(key, { text, ...style })));
    Object.assign(writer, style);
    return text;
  }

  #update(before: Grid, frame: Grid, size: Size, theme: Theme): string {
    const { columns, rows, colors, glyphs, clusters, caret } = frame;
    const writer = this.#writer;
    const top = Math.max(0, (size.rows - rows) >> 1);
    const left = Math.max(0, (size.columns - columns) >> 1);
    const moveTo = (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`;
    // Not every terminal erases to the background's colour, so that is written as spaces.
    const wipe = (row: number): string =>
      moveTo(row, 0) +
      writer.use(NONE, NONE, PLAIN.marks) +
      (theme.backdrop ? ' '.repeat(size.columns) : WIPE_ROW);
    const old = before === NO_FRAME ? new Grid(frame) : before;
    let text = '';
    if (before === NO_FRAME) {
      text = writer.reset() + (theme.backdrop ? '' : WIPE_SCREEN);
      for (let row = 0; theme.backdrop && row < size.rows; row++) text += wipe(row);
    }
    for (let row = 0; row < Math.min(rows, size.rows); row++) {
      const start = row * columns;
      const end = start + columns;
      const nextChange = (from: number): number => {
        let cell = from;
        while (cell < end && colors[cell] === old.colors[cell] && glyphs[cell] === old.glyphs[cell]) {
          if (glyphs[cell] === CLUSTER && clusters.get(cell) !== old.clusters.get(cell)) break;
          cell++;
        }
        return cell;
      };
      if (nextChange(start) === end) continue;
      // Terminals disagree about emoji and joined scripts, so a row with any is painted whole.
      const isWhole = hasClusters(frame, start, end) || hasClusters(old, start, end);
      const next = isWhole ? (from: number): number => from : nextChange;
      if (isWhole) text += wipe(top + row);
      let cursor = -1;
      for (let cell = next(start); cell < end; cell = next(cell + 1)) {
        if (cursor >= 0 && cell - cursor <= LONGEST_BRIDGE)
          while (cursor < cell && writer.isFree(frame, cursor)) text += writer.cell(frame, cursor++);
        const written = writer.cell(frame, cell);
        if (!written) continue;
        if (cursor < 0) text += moveTo(top + row, left + cell - start);
        else if (cursor < cell) text += `\x1b[${cell - cursor > 1 ? cell - cursor : ''}C`;
        text += written;
        cursor = glyphs[cell] === CLUSTER ? -1 : cell + 1;
      }
    }
    // Input methods open at the cursor. It stays hidden, or a block cursor would cancel out the field's own.
    if (caret !== undefined && (text || caret !== before.caret))
      text += moveTo(top + Math.floor(caret / columns), left + (caret % columns));
    return text && BEGIN_UPDATE + (theme.isAscii ? toAscii(text) : text) + END_UPDATE;
  }
}
