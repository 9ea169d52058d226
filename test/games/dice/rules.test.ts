import { expect, it } from 'vitest';
import { outcomesOf } from '../../../source/engine/chance.ts';
import { figuresOf, ROLLS, sort } from '../../../source/games/dice/dice.ts';
import { dice } from '../../../source/games/dice/index.ts';
import { matchOf, played } from '../../support/matches.ts';

const { rules } = dice;

it('works out every figure of a roll', () => {
  expect(figuresOf([5, 1, 6, 3, 5])).toEqual({
    sorted: [1, 3, 5, 5, 6],
    min: 1,
    max: 6,
    sum: 20,
    average: 4,
    median: 5,
    averageOfHighAndLow: 4,
    points: 13,
  });
  expect([figuresOf([1, 2, 3, 3, 3]).average, figuresOf([1, 2, 3, 3, 4]).average]).toEqual([2, 3]);
});

it('sorts every roll', () => {
  expect(outcomesOf(ROLLS[5]).map((roll) => sort(roll).join(''))).toEqual(
    outcomesOf(ROLLS[5]).map((roll) => roll.toSorted().join('')),
  );
});

it('gives each number of points for the reference number of rolls', () => {
  const counts = Array(19).fill(0);
  for (const roll of outcomesOf(ROLLS[5])) counts[figuresOf(roll).points]++;
  expect(new Set(outcomesOf(ROLLS[5]).map(String)).size).toBe(7776);
  expect(counts.slice(3)).toEqual([
    1, 20, 30, 246, 415, 415, 1356, 1225, 755, 1476, 985, 295, 436, 100, 5, 16,
  ]);
});

it('ends at exactly 100 in the middle of a round, and not at 99', () => {
  const at = (score) =>
    rules.next(
      rules.apply(
        {
          ...rules.start({ seats: 3, first: 0, options: {} }),
          turn: 9,
          seat: 1,
          scores: [99, score, 99],
          latest: [],
        },
        [1, 1, 1, 1, 1],
      ).state,
    );
  expect(at(96)).toMatchObject({ kind: 'chance', seat: 2 });
  expect(at(97)).toMatchObject({ kind: 'result', winners: [1], scores: [99, 100, 99] });
});

it('goes round the seats in order', () => {
  const { history } = played(matchOf(dice, { seats: 3, script: '11111\n22222\n33333\n66666' }), 4);
  expect(history.now.state).toMatchObject({ scores: [21, 6, 9], seat: 1 });
});

it.each([[[1, 2, 3, 4]], [[1, 2, 3, 4, 7]], [[0, 1, 2, 3, 4]], [[1, 2, 3, 4, 4.5]]])(
  'refuses the roll %j',
  (roll) => {
    expect(rules.apply(rules.start({ seats: 2, first: 0 }), roll).refusal).toMatch(/five dice/);
  },
);
