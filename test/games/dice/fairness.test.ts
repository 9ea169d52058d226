import { expect, test } from 'vitest';
import { range, sum } from '../../../source/engine/lists.ts';
import { DEFECTS, likeliestDefect } from '../../../source/games/dice/check/defects.ts';
import { CHANCE } from '../../../source/games/dice/check/fairness.ts';
import { checkTranscript } from '../../../source/games/dice/check/index.ts';
import { figuresOf, ROLLS, sort } from '../../../source/games/dice/dice.ts';
import { dieOf, fairRolls, linesOf } from '../../support/homework.ts';

const GAMES = Number(process.env.FAIR_GAMES ?? 3000);
const report = (figures) => process.env.FAIR_GAMES && console.log(JSON.stringify(figures));

test('no bet gains on average from a fair roll, whatever came before', () => {
  const ways = new Map();
  for (const at of range(ROLLS[5].outcomes.length)) {
    const key = sort(ROLLS[5].outcomes.at(at)).join('');
    ways.set(key, (ways.get(key) ?? 0) + 1);
  }
  const roll = fairRolls(dieOf(1));
  for (const past of [[], range(12).map(() => sort(roll())), Array(12).fill([2, 2, 2, 2, 2])])
    for (const defect of DEFECTS) {
      const payouts = [...ways].map(([key, number]) =>
        defect.bets().map((bet) => {
          for (const [at, dice] of past.entries()) bet(dice, past.slice(0, at));
          return (bet([...key].map(Number), past) * number) / 6 ** 5;
        }),
      );
      for (const at of payouts[0].keys()) expect(sum(payouts.map((each) => each[at]))).toBeLessThan(1 + 1e-9);
    }
});

test('the chances of a false alarm add up to under one in a million', () => {
  expect(CHANCE.defect + 6 * CHANCE.missingFace).toBeLessThan(1e-6);
});

test('fair games look suspect no more often than the bound says', () => {
  const roll = fairRolls(dieOf(2));
  const bounds = [1e-1, 1e-2, 1e-3, 1e-4, 1e-5, CHANCE.defect];
  const alarms = bounds.map(() => 0);
  for (let game = 0; game < GAMES; game++) {
    const [scores, rolls] = [Array(2 + (game % 7)).fill(0), []];
    while (Math.max(...scores) < 100) {
      rolls.push(roll());
      scores[rolls.length % scores.length] += figuresOf(rolls.at(-1)).points;
    }
    const { chance } = likeliestDefect(rolls);
    for (const [at, bound] of bounds.entries()) if (chance < bound) alarms[at]++;
  }
  report({ games: GAMES, bounds, alarms });
  for (const [at, bound] of bounds.entries()) expect(alarms[at]).toBeLessThanOrEqual(bound * GAMES);
}, 3_600_000);

const cycle =
  (length, each = 1) =>
  (die) => {
    const rolls = range(length).map(fairRolls(die));
    return (turn) => rolls[Math.floor(turn / each) % length];
  };
const changing = (next) => (die) => {
  let dice = fairRolls(die)();
  return () => {
    dice = next(dice, die);
    return dice;
  };
};
const four = (die) => range(4).map(die);

test.each([
  ['a new seed for each roll', cycle(1), 1, /repeat/],
  ['a new seed for each roll, as the clock ticks', cycle(99, 3), 1, /repeat/],
  ['one seed for every player', cycle(99, 4), 1, /repeat/],
  ['one roll for each player', cycle(4), 1, /repeat/],
  ['a short cycle', cycle(11), 1, /repeat/],
  ['a new seed for each die', () => () => [4, 4, 4, 4, 4], 1, /each die/],
  ['one number for all dice', (die) => () => Array(5).fill(die()), 1, /depend/],
  ['no repeats in a roll', (die) => () => [1, 2, 3, 4, 5, 6].toSpliced(die() - 1, 1), 1, /depend/],
  ['only one die rolled again', changing((dice, die) => [...dice.slice(1), die()]), 1, /repeat/],
  ['a die from 1 to 4', (die) => () => range(5).map(() => 1 + ((die() * 6 + die()) % 4)), 1, /from 1 to 4/],
  ['the first of the sorted dice kept', changing((dice, die) => [sort(dice)[0], ...four(die)]), 0.6, /./],
  ['a die that is never rolled', (die) => () => [1, ...four(die)], 0.6, /./],
])('notices %s', (name, rolls, least, words) => {
  const games = range(process.env.FAIR_GAMES ? 1000 : 20);
  const found = games
    .flatMap((seed) => checkTranscript(linesOf(['A', 'B', 'C', 'D'], seed, rolls).join('\n')).mistakes)
    .filter(({ kind, message, remark }) => kind === 'die' && words.test(`${message} ${remark}`));
  report({ name, games: games.length, found: found.length });
  expect(found.length / games.length).toBeGreaterThanOrEqual(least * 0.95);
});
