import { expect, it } from 'vitest';
import { privateRandom } from '../../../source/engine/chance.ts';
import { InputError } from '../../../source/engine/errors.ts';
import { applyCard } from '../../../source/games/race/car.ts';
import { courseOf, withWeight } from '../../../source/games/race/course.ts';
import { readDeckFile } from '../../../source/games/race/deck/read.ts';
import { writeDeckFile } from '../../../source/games/race/deck/write.ts';
import { race } from '../../../source/games/race/index.ts';
import { scoresOf } from '../../../source/games/race/score.ts';
import { fixtureText, matchOf, mutated, played } from '../../support/matches.ts';

const SAMPLE = fixtureText('flat-tire.deck.toml');
const read = (text, options = race.usualOptions) => ({
  ...options,
  deck: readDeckFile(text, 'my.toml', options),
});
const cards = (count) =>
  Array.from({ length: count }, (_, index) => `[[card]]\nname = "c${index}"\n`).join('');

it('changes the car, the goal and the weights, and numbers its own cards last', () => {
  const course = courseOf(read(SAMPLE));
  expect(course).toMatchObject({ goal: 600, minMiles: 0, newCar: { gas: 10, mpg: 25, tank: 16 } });
  expect(course.cards.map(({ weight }) => weight)).toEqual([1, 1, 1, 1, 9, 7, 5, 7, 10, 2, 2]);
  const match = matchOf(race, { options: { ...read(SAMPLE), score: true }, script: '11\n46' });
  const { state } = played(match, 2).history.now;
  expect(state.cars[0]).toMatchObject({ gear: 'park', mpg: 23 });
  expect(scoresOf(state, -1)).toEqual([25, 60]);
});

it('applies set, then add, then drive, within bounds', () => {
  const course = courseOf(
    read(
      '[[card]]\nname = "x"\ndrive = 80\nadd = { gas = -19, mpg = 99 }\nset = { gear = "forward", gas = "full" }',
    ),
  );
  expect(applyCard({ ...course.newCar, gas: 0 }, course.cards.at(-1), course)).toEqual({
    gas: 0,
    miles: 40,
    gear: 'forward',
    mpg: 40,
    tank: 20,
  });
});

it('plays the usual race with an empty file, and with the file that it prints', () => {
  for (const options of [race.usualOptions, { ...race.usualOptions, extras: true }]) {
    for (const text of ['', writeDeckFile(race.usualOptions)])
      expect(courseOf(read(text, options))).toEqual(courseOf(options));
  }
});

it('reads back a deck that the lab has changed', () => {
  const options = withWeight(withWeight(read(SAMPLE), 'flat tire', 7), 'opponent stop', 0);
  expect(courseOf(read(writeDeckFile(options)))).toEqual(courseOf(options));
  expect(courseOf(options).cards.map(({ weight }) => weight)).toEqual([1, 1, 1, 9, 7, 5, 7, 10, 2, 7]);
});

it('forgives letter case, spacing and curly quotes', () => {
  const typed = SAMPLE.replace('[car]', '[Car]')
    .replace('"move 200 miles"', 'Move  200 Miles')
    .replace('"park"', '“PARK”')
    .replace('true', 'True')
    .replace('-2', '–2');
  expect(read(typed)).toEqual(read(SAMPLE));
});

it.each([
  ['[car]\n\nmgp = 3', /line 3: unknown key "mgp"\. Did you mean "mpg"/],
  ['[wieghts]', /line 1: .*"weights"/],
  ['[weights]\nroll = 1\n"fil tank" = 2', /line 3: unknown card .*"fill tank"/],
  ['[weights]\nroll = 1\nROLL = 2', /given twice/],
  ['[weights]\nroll = -1', /line 2: "roll" must be a whole number/],
  ['[car]\nmpg = nan', /line 2: "mpg" must be a number/],
  ['[car]\nmpg = 0', /line 2: "mpg" must be a number/],
  ['[car]\nstart_gas = 21', /line 2: start_gas is more/],
  ['car = 2020-01-01', /line 1: "car" must be a table/],
  ['[race]\ngoal = ', /line 2: /],
  ['[card]\nname = "x"', /double brackets/],
  [`${cards(2)}set = { gear = "prak" }`, /line 5: .*"park"/],
  ['[[card]]\nname = "Roll"', /line 2: there is already a card/],
  ['[[card]]\nname = "12"', /line 2: .*more than a number/],
  ['[[card]]\nname = " "', /line 2: "name" must not be empty/],
  [cards(191), /at most 200 kinds/],
  ['[weights]\nroll = 0', /no car can ever finish.*forward/],
  ['[weights]\n"gas can" = 0\n"fill tank" = 0', /no car can ever finish.*gas runs out/],
  ['[race]\ngoal = 400\n[weights]\n"gas can" = 0\n"fill tank" = 0', /no car can ever finish/],
  ['[weights]\n"move 50 miles" = 0\n"move 100 miles" = 0\n"move 200 miles" = 0', /no card moves/],
])('names the line and the cause of mistake %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it.each([
  cards(190),
  '[weights]\nroll = 0\n"tow truck" = 1',
  '[race]\ngoal = 399\n[weights]\n"gas can" = 0\n"fill tank" = 0',
])('accepts deck %#, which only just works', (text) => {
  expect(courseOf(read(text)).cards.length).toBeGreaterThan(7);
});

it('gives a playable deck or a clear error for a damaged file', () => {
  const random = privateRandom(1, 0);
  const pieces = [
    '[',
    ']]',
    '"',
    '=',
    '\n',
    '{}',
    '[]',
    '-1',
    '0',
    '1e400',
    '0.001',
    'inf',
    '__proto__',
    'constructor',
    '\0',
    '\x1b[2J',
    '1979-05-27',
    '9'.repeat(30),
    '.',
  ];
  let accepted = 0;
  for (let round = 0; round < 1000; round++) {
    try {
      const { cars } = played(matchOf(race, { options: read(mutated(SAMPLE, random, pieces)) }), 50).history
        .now.state;
      expect(cars.every(({ gas, miles }) => gas >= 0 && Number.isFinite(miles))).toBe(true);
      accepted++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^my\.toml, line \d+: \P{Cc}+(\n\P{Cc}+)?$/u);
    }
  }
  expect(accepted).toBeGreaterThan(20);
});
