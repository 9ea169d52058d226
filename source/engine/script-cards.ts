import { distance } from 'fastest-levenshtein';
import { columnsOf, isRunning, mostly, type Row, type ScriptForm, unclear } from './script-form.ts';
import { fold } from './text.ts';

const LABEL: RegExp = /^(?:cards?|karten?|cartes?|cartas?|kaart)(?:name|number|no\.?|drawn)?$/;
const LONGEST_SLIP: number = 80;

const isLabel = (cell: string): boolean => LABEL.test(fold(cell));
const isNumber = (cell: string): boolean => /^\d+(?:[.,]0+)?$/.test(fold(cell));

/** Misspelt, cut short or added to. Taking a title for a card costs an error; the reverse would lose a card. */
function isNear(text: string, name: string): boolean {
  const slips = Math.max(name.length < 4 ? 1 : 2, name.length / 3);
  const overlaps = text.length > 2 && (name.includes(text) || text.startsWith(name));
  return overlaps || distance(text, name) <= slips;
}

/** The form of a script of cards, which go by these names, and by numbers too if they are `numbered`. */
export function cardForm(names: readonly string[], numbered: boolean): ScriptForm {
  const known = new Set(names.map(fold));
  const isName = (cell: string): boolean => known.has(fold(cell));
  const isNearName = (cell: string): boolean => {
    const text = fold(cell.slice(0, LONGEST_SLIP));
    return /\p{L}/u.test(text) && !isLabel(cell) && [...known].some((name) => isNear(text, name));
  };
  const plain = (cell: string): string => cell.replace(/^(\d+)[.,]0+$/, '$1');

  const columnsIn = (rows: readonly Row[], labels: readonly string[]): number[] => {
    const columns = [...columnsOf(rows)];
    const where = (test: (cells: string[], column: number) => boolean): number[] =>
      columns.filter(([column, cells]) => test(cells, column)).map(([column]) => column);
    // From the surest sign to the weakest, since a number may be a card or only count the rows.
    const signs: ((cells: string[], column: number) => boolean)[] = [
      (cells) => mostly(cells, (cell) => isName(plain(cell))),
      (cells) => !isRunning(cells) && cells.some(isName),
      (cells) => mostly(cells, isNearName),
      (cells) => numbered && mostly(cells, isNumber) && !isRunning(cells),
    ];
    const labelled = labels.flatMap((label, column) => (isLabel(label) ? [column] : []));
    for (const found of [labelled, ...signs.map(where)]) {
      if (found.length > 1) throw unclear('the cards', found, '"Card"');
      if (found.length === 1) return found;
    }
    const all = where(() => true);
    if (all.length > 1 && numbered && isRunning(columns[0][1])) throw unclear('the cards', all, '"Card"');
    return all.length > 1 ? [] : all;
  };

  return {
    spaced: false,
    outcomeIn: (text) => (isName(text) || (numbered && /^\d+$/.test(fold(text))) ? text : undefined),
    resembles: ({ text, cells }) =>
      !/\p{L}|\d[-./]\d+[-./]\d/u.test(text) ||
      cells.some((cell) => isName(cell) || isNumber(cell) || isNearName(cell)),
    isHeader: ({ cells }) => cells.some(isLabel) && !cells.some(isName),
    columnsIn,
    join: ([cell]) => plain(cell),
  };
}
