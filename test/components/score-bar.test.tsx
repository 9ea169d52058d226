import { expect, test } from 'vitest';
import { barWidths, ScoreBar } from '../../source/ui/boards/dice/score-bar.tsx';
import { linesOf } from '../support/rendered.tsx';

const ROLLS = [
  { points: 18, score: 18, round: 0 },
  { points: 12, score: 30, round: 1 },
];

function barOf(props, { color = false, columns = 60 } = {}) {
  const bar = {
    name: 'Ann',
    seat: 0,
    goal: 100,
    segments: [],
    thickness: 1,
    latestRoll: '1 2 3 4 5',
    ...props,
  };
  return linesOf(<ScoreBar {...bar} widths={barWidths([bar], { ...bar, dice: 5 }, columns)} />, { color });
}

const emptyIn = ([line]) => line.split('░').length - 1;

test('a bar grows with the score', () => {
  expect([0, 25, 50, 75].map((score) => emptyIn(barOf({ score })))).toEqual([46, 34, 23, 11]);
});

test.each([1, 100, 10_000])('only a score that reaches a goal of %d touches the finish', (goal) => {
  const touches = [goal - 1, goal, goal + 17].map((score) => emptyIn(barOf({ score, goal })) === 0);
  expect(touches).toEqual([false, true, true]);
});

test('each roll has a stretch with its points, once the bar has reached it', () => {
  expect(barOf({ score: 30, segments: ROLLS })[0]).toMatch(/Ann ━+18━+│━+12━+│░+██ +30$/);
  expect(barOf({ score: 18, segments: ROLLS })[0]).toMatch(/Ann ━+18━+│░+██ +18$/);
});

test('it marks a computer and whose roll it is, and gives the latest roll where there is room', () => {
  expect(barOf({ score: 0, isComputer: true, isToRoll: true })[0]).toMatch(/^ ▶ Ann \(bot\) ░/);
  expect(barOf({ score: 9 }, { columns: 100 })[0]).toMatch(/^ {3}Ann .* 9 {3}1 2 3 4 5$/);
});

test('a thick bar has its words in the middle row', () => {
  const [above, middle, below] = barOf({ score: 30, segments: ROLLS, thickness: 2 }, { color: true });
  expect(above).toMatch(/^ {7}▄{46}/);
  expect(middle).toMatch(/Ann +18 +12 .* 30$/);
  expect(below).toMatch(/^ {7}▀{46}/);
});
