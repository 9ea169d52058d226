import type { Size } from '../../../presentation/fit.ts';
import type { Theme } from '../../theme/theme.ts';
import { type DieStyle, largestDie, roomForDice } from './dice-row.tsx';

const LEAST_LOG: number = 3;
/** What large figures add to the sum, with the gap above them. */
const LARGE_FIGURE_ROWS: number = 4;

type Part = 'top' | 'table' | 'belowTable' | 'sum' | 'aboveBars' | 'barGap' | 'barPitch' | 'log';

/** The rows of each part and gap. `barPitch` is from one bar to the next. */
interface DiceLayout extends Readonly<Record<Part, number>> {
  readonly die: DieStyle;
  readonly thickness: 1 | 2 | 3;
}

/** Every bar and the headline get a row. The other rows are handed out in the order of their worth. */
export function diceLayout(
  { columns, rows }: Size,
  { seats, dice, hasLog }: { readonly seats: number; readonly dice: number; readonly hasLog: boolean },
  { solid, isAscii }: Pick<Theme, 'solid' | 'isAscii'>,
): DiceLayout {
  let spare = rows - seats - 1;
  const take = (wanted: number): number => {
    if (wanted > spare) return 0;
    spare -= wanted;
    return wanted;
  };
  let sum = take(1);
  // Large dice must leave some air for the rest.
  const die = largestDie(
    solid,
    (size) =>
      dice * (size.columns + 1) - 1 <= roomForDice(columns) &&
      size.rows + (size.rows > 7 ? seats + 4 : size.rows > 5 ? 2 : 0) <= spare,
  );
  let table = take(die.rows) + take(1) + take(1);
  const [aboveBars, belowTable] = [take(1), take(1)];
  let barPitch = take(seats - 1) ? 2 : 1;
  table += take(1);
  if (die.rows > 7) table += take(2);
  if (die.rows > 7 && !isAscii) sum += take(LARGE_FIGURE_ROWS);
  if (barPitch === 2 && take(seats + 1)) barPitch++;
  if (barPitch === 3 && spare > seats + LEAST_LOG && take(seats - 1)) barPitch++;
  const log = hasLog && spare > LEAST_LOG ? take(spare) - 1 : 0;
  table += take(Math.min(spare, die.rows));
  const thickness = barPitch === 4 ? 3 : barPitch === 3 ? 2 : 1;
  const barGap = 1 - (barPitch % 2);
  return { die, top: spare >> 1, table, belowTable, sum, aboveBars, barPitch, barGap, thickness, log };
}
