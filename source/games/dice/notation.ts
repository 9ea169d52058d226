import { InputError } from '../../engine/errors.ts';
import type { Notation } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import {
  columnsOf,
  filled,
  isRunning,
  mostly,
  type Row,
  type ScriptForm,
  unclear,
} from '../../engine/script-form.ts';
import { fold, quote } from '../../engine/text.ts';
import { type Dice, diceInWords, exampleRoll, FACES, isRoll } from './dice.ts';
import { inForce } from './options.ts';
import type { DiceKinds } from './rules.ts';

const DIE_LABEL: RegExp = /^(?:d|die|dice|w|würfel|dé|dado|dobbelsteen)#?\d$/;
/** Labels of columns that may hold small numbers, but no dice. */
const OTHER_LABEL: RegExp =
  /^(?:#|n[or°]?\.?|number|id|row|(?:roll|throw)(?:#|no\.?|number)|turn|round|week|group|table|team|name|who|player|student|total|sum|points|score|min|max|median|average)$/;
const DATES_AND_TIMES: RegExp = /\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?:\d\d|\b20\d\d\b/g;

/** Without what programs print around numbers: brackets, quotation marks, and a fraction or exponent of 0. */
function bare(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/["'[\]{}]|^\(|\)$/g, '')
    .replace(/(?<=\d)(?:\.0+|(?:\.0+)?e\+?0+)(?![\d.e])/gi, '')
    .trim();
}

function numberIn(cell: string): number {
  return /^\d+\)$/.test(cell) ? Number.NaN : Number(/^(\d+)(?:,0+)?$/.exec(bare(cell))?.[1]);
}

const isNumber = (cell: string): boolean => !Number.isNaN(numberIn(cell));
const isDie = (cell: string): boolean => isRoll([numberIn(cell)], 1);

function partsOf(text: string): string[] {
  return filled(bare(text).split(/[\s,;|]+|(?<=\d)[-\u2013](?=\d)| [-\u2013] /));
}

/** Whether the numbers may be fewer dice and what they are worth, as in "4 5 6 15". */
function mayHoldTotal(parts: readonly string[]): boolean {
  const numbers = parts.map(Number);
  const last = numbers[numbers.length - 1];
  return numbers.includes(sum(numbers) / 2) || (last > FACES && last <= FACES * (numbers.length - 1));
}

/** Whether digits are typed in groups, as in "13 556" or "1 3 5 56". Tabs between single dice part cells. */
function isGrouped(text: string, parts: readonly string[]): boolean {
  if (!/^[\d\s]+$/.test(bare(text))) return false;
  const singles = parts.filter(({ length }) => length === 1).length;
  return singles <= 1 || !(text.includes('\t') || mayHoldTotal(parts));
}

/** Dice stand apart or together. "13,556" is together, as a spreadsheet groups it, but the 15 of "4,5,6,15" is no die. */
function rollIn(text: string, count: number): string | undefined {
  const parts = partsOf(text);
  const dice = Array.from(parts.join(''), Number);
  if (!isRoll(dice, count)) return undefined;
  const isThousands = parts[0].length <= 3 && parts.slice(1).every(({ length }) => length === 3);
  return parts.length === count || parts.length === 1 || isThousands || isGrouped(text, parts)
    ? dice.join(' ')
    : undefined;
}

function notARoll(text: string, parts: readonly string[], count: number): InputError {
  const wrong = parts.length > 1 ? parts.find((part) => !isDie(part)) : undefined;
  const cause = wrong ? `: ${isNumber(wrong) ? numberIn(wrong) : quote(wrong)} is no die` : '';
  return new InputError(
    `${quote(text)} is not a roll${cause}. Write ${diceInWords(count)} from 1 to ${FACES}, such as ${writeDice(exampleRoll(count))}.`,
  );
}

/** The columns that a header gives to dice: "Die 1", "Die 2" and so on, or a series such as "Roll 1" or "A". */
function labelledColumns(labels: readonly string[]): number[] {
  const names = labels.map(fold);
  const dice = names.flatMap((name, column) => (DIE_LABEL.test(name) ? [column] : []));
  if (dice.length > 0) return dice;
  const next = (name: string): string =>
    name.slice(0, -1) + String.fromCharCode(name.charCodeAt(name.length - 1) + 1);
  const first = names.findIndex((name, at) => /^(?:\D*1|a)$/.test(name) && names[at + 1] === next(name));
  const series = first < 0 ? [] : [first];
  for (let at = first; at >= 0 && names[at + 1] === next(names[at]); at++) series.push(at + 1);
  return series;
}

function isHeader({ text, cells }: Row): boolean {
  if (/^(\p{L}+)\s?1\s+\1\s?2\b/u.test(text)) return true;
  const series = labelledColumns(cells);
  // "Ann,1,2,3,4,5" is a roll, and "Name,1,2,3,4,5" is not.
  if (cells.some(isNumber)) return series.length > 2 && cells.some((cell) => OTHER_LABEL.test(fold(cell)));
  return series.length > 0;
}

function resembles({ text, cells, isWords }: Row, count: number): boolean {
  const rest = text.normalize('NFKC').replace(DATES_AND_TIMES, '');
  const digits = rest.replace(/\D/g, '').length;
  const letters = rest.replace(/\P{L}/gu, '').length;
  const longestRun = rest
    .split(/\p{L}/u)
    .reduce((most, run) => Math.max(most, run.replace(/\D/g, '').length), 0);
  return (
    (digits >= letters && (digits > 0 || rest === text)) ||
    longestRun >= Math.max(count - 1, 2) ||
    cells.filter(isDie).length >= (isWords ? Math.min(count, 3) : Math.min(count, 2)) ||
    cells.some((cell) => rollIn(cell, count))
  );
}

function columnsIn(rows: readonly Row[], labels: readonly string[], count: number): number[] {
  const table = columnsOf(rows);
  const all = [...table.keys()];
  const cellsOf = (column: number): string[] => table.get(column) ?? [];
  const unclearIn = (columns: readonly number[]): InputError =>
    unclear(
      count === 1 ? 'the rolls' : `the ${diceInWords(count)}`,
      columns,
      count === 1 ? '"Die 1"' : `"Die 1" to "Die ${count}"`,
    );

  const labelled = labelledColumns(labels).filter((column) => table.has(column));
  if (labelled.length === count) return labelled;
  if (labelled.length > 1)
    throw new InputError(`the header names ${labelled.length} dice, and a roll is ${diceInWords(count)}.`);

  const open = all.filter((column) => !OTHER_LABEL.test(fold(labels[column] ?? '')));
  const packed =
    count === 1 ? [] : open.filter((column) => mostly(cellsOf(column), (cell) => rollIn(cell, count)));
  const single = open.filter((column) => mostly(cellsOf(column), isDie));
  if (packed.length > 1 || (packed.length === 1 && single.length >= count))
    throw unclearIn([...packed, ...single].sort((a, b) => a - b));
  if (packed.length === 1) {
    const needsIt = ({ text, cells }: Row): boolean =>
      !rollIn(text, count) && Boolean(rollIn(cells[packed[0]] ?? '', count));
    return rows.some(needsIt) ? packed : [];
  }
  if (single.length < count) {
    const small = all.filter((column) => mostly(cellsOf(column), isDie));
    if (small.length >= count) throw unclearIn(small);
    return [];
  }

  const isTotal = (column: number | undefined, dice: readonly number[]): boolean =>
    column !== undefined &&
    dice.length > 1 &&
    rows.every(
      ({ cells }) => numberIn(cells[column] ?? '') === sum(dice.map((at) => numberIn(cells[at] ?? ''))),
    );
  const counts = (column: number): boolean => rows.length > 1 && isRunning(cellsOf(column));
  const places = new Map(all.map((column, place) => [column, place]));
  const after = (column: number, steps: number): number | undefined =>
    all[Number(places.get(column)) + steps];
  // Neighbouring columns are the dice, if each other column of small numbers counts the rows or adds them up.
  const fits = (dice: readonly number[], from: number): boolean => {
    let next = from + count;
    while (isTotal(single[next], dice)) next++;
    return next === single.length && after(dice[0], count - 1) === dice[count - 1];
  };
  const counting = single.findIndex((column) => !counts(column));
  const choices = single
    .slice(count - 1, counting < 0 ? undefined : counting + count)
    .map((_, from) => single.slice(from, from + count))
    .filter(fits);
  if (choices.length !== 1) {
    // Where most rows are plain rolls, the odd row is what to mend.
    if (2 * rows.filter(({ text }) => rollIn(text, count)).length > rows.length) return [];
    throw unclearIn(single);
  }

  // The first of them may only count the rows, with the last die mistyped or missing.
  const [dice] = choices;
  const next = after(dice[0], count);
  const hasNumberAfter = next !== undefined && open.includes(next) && cellsOf(next).every(isNumber);
  const mayCount =
    isRunning(cellsOf(dice[0])) && dice[0] === single[0] && (rows.length > 2 || hasNumberAfter);
  if (mayCount && all.length > count && !isTotal(next, dice))
    throw unclearIn(next === undefined ? dice : [...dice, next]);
  return dice;
}

/** How rolls of so many dice look in a table. */
function diceForm(count: number): ScriptForm {
  return {
    spaced: true,
    outcomeIn: (text) => rollIn(text, count),
    resembles: (row) => resembles(row, count),
    isHeader,
    columnsIn: (rows, labels) => columnsIn(rows, labels, count),
    join: (cells) => {
      const text = cells.join(' ');
      if (cells.length === count && cells.every(isDie)) return cells.map(numberIn).join(' ');
      const roll = cells.length === 1 ? rollIn(text, count) : undefined;
      if (roll) return roll;
      throw notARoll(text, cells.length === 1 ? partsOf(text) : cells, count);
    },
  };
}

export function writeDice(dice: Dice): string {
  return dice.join(' ');
}

function readDice(line: string, count: number): Dice {
  const dice = Array.from(line.normalize('NFKC').replace(/[\s,;"]/g, ''), Number);
  if (isRoll(dice, count)) return dice;
  throw notARoll(line, [], count);
}

export const notation: Notation<DiceKinds> = {
  write: writeDice,
  scriptForm: ({ options }) => diceForm(inForce(options).dice),
  outcomeReader:
    ({ options }) =>
    (line) =>
      readDice(line, inForce(options).dice),
};
