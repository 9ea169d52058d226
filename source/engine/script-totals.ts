import { InputError } from './errors.ts';
import { sum } from './lists.ts';
import type { Row, ScriptForm } from './script-form.ts';
import { fold, quote } from './text.ts';

const TOTAL: RegExp =
  /^(?:(?:sub|grand)?total[se]?|count|averages?|avg|mean|median|(?:zwischen|gesamt)?summe|gesamt(?:ergebnis)?|mittelwert|durchschnitt|somme|moyenne|promedio|totaal|gemiddelde)[:.]?$/;
/** These are names too. */
const EXTREME: RegExp = /^m(?:in|ax)(?:imum)?[:.]?$/;

function labelOf({ cells }: Row): string {
  return cells.find(Boolean) ?? '';
}

/** A deck may have a card called "total". */
export function isHeadedAsTotal(row: Row, form: ScriptForm): boolean {
  return TOTAL.test(fold(labelOf(row))) && form.outcomeIn(labelOf(row)) === undefined;
}

/** Among the totals at the foot, a row such as "Max", which may be one of them or may be a player's. */
export function ambiguousRowIn(rows: readonly Row[], form: ScriptForm): Row | undefined {
  const last = rows.findLastIndex((row) => !isHeadedAsTotal(row, form) && !EXTREME.test(fold(labelOf(row))));
  const foot = rows.slice(last + 1);
  if (!foot.some((row) => isHeadedAsTotal(row, form))) return undefined;
  const extremes = foot.filter((row) => !isHeadedAsTotal(row, form));
  // Above the totals, one alone is a player.
  return extremes.length === 1 && extremes[0] === foot[0] ? undefined : extremes[0];
}

export function mayBePlayer(row: Row): InputError {
  return new InputError(
    `${quote(labelOf(row))} may be a player, or one of the totals. Delete the rows that only sum up the others.`,
  );
}

/** Whether the numbers of the last row are the sums of those above, whatever it is headed with. */
export function endsInSums(rows: readonly Row[]): boolean {
  const [above, { cells }] = [rows.slice(0, -1), rows[rows.length - 1]];
  const isNumber = (cell: string): boolean => cell !== '' && !Number.isNaN(Number(cell));
  const isSum = (cell: string, column: number): boolean =>
    Number(cell) === sum(above.map((row) => Number(row.cells[column])));
  return (
    above.length > 1 &&
    cells.filter(isNumber).length > 1 &&
    cells.every((cell, column) => !isNumber(cell) || isSum(cell, column))
  );
}
