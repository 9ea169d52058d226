import { useState } from 'react';
import { clamp } from '../../engine/lists.ts';
import { directionOf } from '../../presentation/keys.ts';
import type { Bindings } from '../input/use-keys.ts';

export interface Scroll {
  readonly first: number;
  /** Says what is out of sight, if anything is. */
  readonly position?: string;
  readonly bindings: Bindings;
  readonly rewind: () => void;
}

/** A window of `rows` on `total` lines. One that starts at the end, or reaches it, follows new lines. */
export function useScroll(total: number, rows: number, start: 0 | typeof Infinity): Scroll {
  const [wanted, setWanted] = useState<number>(start);
  const last = Math.max(0, total - rows);
  const first = clamp(wanted, 0, last);
  const scrollTo = (line: number): void => setWanted(line >= last ? Infinity : line);
  const scrolls = last > 0;
  return {
    first,
    position: scrolls
      ? `${first > 0 ? '▲' : ' '}${first < last ? '▼' : ' '} lines ${first + 1}-${first + rows} of ${total}`
      : undefined,
    rewind: () => setWanted(start),
    bindings: [
      scrolls && {
        key: 'move',
        label: 'scroll',
        place: 'none',
        run: (pressed) => scrollTo(first + directionOf('move', pressed)),
      },
      scrolls && {
        key: 'page',
        run: (pressed) => scrollTo(first + directionOf('page', pressed) * (rows - 1)),
      },
      scrolls && { key: 'toggle', quiet: true, run: () => scrollTo(first + rows - 1) },
      scrolls && {
        key: 'ends',
        quiet: true,
        run: (pressed) => scrollTo(directionOf('ends', pressed) * total),
      },
    ],
  };
}

/** The lines around a chosen one. `more` is an arrow where others are out of sight, and otherwise a space. */
export function windowOn<Line>(
  lines: readonly Line[],
  chosen: Line,
  rows: number,
): { line: Line; more: string }[] {
  const first = clamp(lines.indexOf(chosen) - (rows >> 1), 0, Math.max(0, lines.length - rows));
  return lines.slice(first, first + rows).map((line, row) => ({
    line,
    more: row === 0 && first > 0 ? '▲' : row === rows - 1 && first + rows < lines.length ? '▼' : ' ',
  }));
}
