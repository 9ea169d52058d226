import type { Pixels } from './font.ts';

/** For each face of a die, which of nine places have a pip. */
export const PIPS: readonly (readonly number[])[] = [
  [4],
  [0, 8],
  [0, 4, 8],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

/** How many steps right and down a place is from the middle. */
export function pipOffset(place: number): [across: number, down: number] {
  return [(place % 3) - 1, Math.floor(place / 3) - 1];
}

/** A face's measures, in pixels. */
export interface DieShape {
  readonly side: number;
  readonly pip: Pixels;
  /** From one pip to the next. */
  readonly step: number;
}

/** From the largest to the smallest. */
export const DIE_SHAPES: readonly DieShape[] = [
  { side: 25, step: 7, pip: ['.###.', '#####', '#####', '#####', '.###.'] },
  { side: 19, step: 5, pip: ['###', '###', '###'] },
  { side: 15, step: 4, pip: ['###', '###', '###'] },
  { side: 12, step: 3, pip: ['##', '##'] },
  { side: 7, step: 2, pip: ['#'] },
];
