import type { Size } from '../../../presentation/size.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { LARGE_FIGURE_ROWS } from './arithmetic.ts';
import type { DieStyle } from './die.ts';

const LEAST_LOG: number = 3;
const WIDEST_PITCH: number = 4;

export interface Needs {
  readonly seats: number;
  readonly dice: number;
  /** From the largest to the smallest. */
  readonly styles: readonly DieStyle[];
  readonly largeFigures: boolean;
  readonly log: boolean;
}

export interface DiceLayout
  extends Readonly<Record<'felt' | 'sentence' | 'arithmetic' | 'bars' | 'log', Rect>> {
  readonly style: DieStyle;
  /** The rows from one bar to the next. */
  readonly pitch: number;
}

/** Every bar and the sentence get a row. The other rows are handed out in the order of their worth. */
export function diceLayout(
  { columns, rows }: Size,
  { seats, dice, styles, largeFigures, log }: Needs,
): DiceLayout {
  let spare = rows - seats - 1;
  const take = (wanted: number): number => {
    if (wanted > spare) return 0;
    spare -= wanted;
    return wanted;
  };
  let arithmetic = take(1);
  // Large dice must leave some air for the rest.
  const fits = (style: DieStyle): boolean =>
    dice * (style.columns + 1) + 2 <= columns &&
    style.rows + (style.rows > 7 ? seats + 4 : style.rows > 5 ? 2 : 0) <= spare;
  const style = styles.find(fits) ?? styles[styles.length - 1];
  let felt = take(style.rows);
  felt += take(1);
  felt += take(1);
  const aboveBars = take(1);
  const belowFelt = take(1);
  let pitch = take(seats - 1) ? 2 : 1;
  felt += take(1);
  if (style.rows > 7) felt += take(2);
  if (largeFigures && style.rows > 7) arithmetic += take(LARGE_FIGURE_ROWS + 1);
  if (pitch === 2 && take(seats + 1)) pitch++;
  if (pitch === 3 && spare > seats + LEAST_LOG && take(seats - 1)) pitch = WIDEST_PITCH;
  const logRows = log && spare > LEAST_LOG ? take(spare) - 1 : 0;
  felt += take(Math.min(spare, style.rows));

  let y = spare >> 1;
  const next = (height: number, gap: number = 0): Rect => {
    y += gap + height;
    return { x: 0, y: y - height, columns, rows: height };
  };
  return {
    style,
    pitch,
    felt: next(felt),
    sentence: next(1, belowFelt),
    arithmetic: arithmetic > 1 ? next(arithmetic - 1, 1) : next(arithmetic),
    bars: next((seats - 1) * pitch + (pitch > 2 ? 3 : 1), aboveBars),
    log: next(logRows, 1),
  };
}
