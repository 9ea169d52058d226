import { expect, test } from 'vitest';
import { DiceRow, largestDie } from '../../source/ui/boards/dice/dice-row.tsx';
import { atRest, diceAt } from '../../source/ui/boards/dice/tumble.ts';
import { linesOf } from '../support/rendered.tsx';

const ROLL = [6, 2, 5, 1, 3];

function rowOf(dice, { color = false, dieRows = 5, marked = false } = {}) {
  const style = largestDie(color, ({ rows }) => rows <= dieRows);
  return linesOf(<DiceRow dice={dice} style={style} marked={marked} columns={80} rows={9} />, { color });
}

/** The pips in each line die, from the left. */
function facesIn(lines) {
  const corners = [...lines.find((line) => line.includes('╭')).matchAll(/╭/g)];
  return corners.map(
    ({ index }) => lines.flatMap((line) => line.slice(index, index + 9).match(/●/g) ?? []).length,
  );
}

test('the dice lie side by side, in the order given', () => {
  expect(facesIn(rowOf(atRest(ROLL)))).toEqual(ROLL);
});

test('a roll bounces, settles as it was thrown, and is then sorted', () => {
  const at = (progress) => rowOf(diceAt(ROLL, 1, progress));
  const top = (lines) => lines.findIndex(Boolean);
  expect(top(at(0))).toBeLessThan(top(at(0.55)));
  expect(facesIn(at(0.55))).toEqual(ROLL);
  expect(facesIn(at(1))).toEqual([1, 2, 3, 5, 6]);
});

test('without room for pips a die is a number, and each mark is under its die', () => {
  const [faces, marks] = rowOf(diceAt(ROLL, 1, 1), { dieRows: 1, marked: true }).filter(Boolean);
  expect(faces.match(/\d/g).join('')).toBe('12356');
  const above = (mark) => faces.substr(marks.indexOf(mark), mark.length).trim();
  expect(['min', 'median', 'max'].map(above)).toEqual(['1', '3', '6']);
});

test('solid dice stay on their table, and turn as they roll', () => {
  const [rolling, resting] = [0.2, 0.55].map((progress) => rowOf(diceAt(ROLL, 1, progress), { color: true }));
  expect([rolling.length, resting.length]).toEqual([9, 9]);
  expect(rolling).not.toEqual(resting);
});
