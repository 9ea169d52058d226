import { expect, test } from 'vitest';
import { figuresOf } from '../../source/games/dice/dice.ts';
import { Sum } from '../../source/ui/boards/dice/sum.tsx';
import { linesOf } from '../support/rendered.tsx';

function sumOf(dice, { scoring = 'exercise', columns = 60, large = false, ascii = false } = {}) {
  const figures = figuresOf(dice, scoring);
  return linesOf(<Sum figures={figures} scoring={scoring} seat={0} large={large} columns={columns} />, {
    ascii,
  });
}

test('it shows how the points come about', () => {
  expect(sumOf([2, 5, 5, 6, 6])).toEqual(['average 24/5 → 5 + median 5 + high and low 8/2 → 4 =  14']);
  expect(sumOf([3, 1], { scoring: 'sum' })[0]).toMatch(/^1 +\+ +3 += +4$/);
});

test('it is tightened to fit', () => {
  const [line] = sumOf([5, 6, 6, 6], { ascii: true });
  expect(line).toContain('high, low 11/2->6');
  expect(line.length).toBeLessThanOrEqual(60);
});

test('large figures stand above the words', () => {
  const lines = sumOf([2, 5, 5, 6, 6], { large: true, columns: 100 });
  expect(lines.map((line) => line.includes('median'))).toEqual([false, false, false, true]);
  expect(lines[0]).toContain('█');
});
