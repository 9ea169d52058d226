import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readOptions } from '../../../source/engine/options.ts';
import { readDeckFile } from '../../../source/games/race/deck/read.ts';
import { writeDeckFile } from '../../../source/games/race/deck/write.ts';
import { race } from '../../../source/games/race/index.ts';

const read = (text) => readDeckFile(text, 'my.toml', race.usualOptions);

function refusal(text) {
  try {
    read(text);
  } catch (error) {
    return error.message;
  }
  return 'accepted';
}

it.each([
  ['[car]', 'mpg = 22,5', 'decimal point, not a comma', 'mpg = 22.5'],
  ['[race]', 'goal = 1,500', 'no comma between its thousands', 'goal = 1500'],
  ['[race]', 'goal = 1.500,5', 'thousands', 'goal = 1500.5'],
  ['[race]', 'goal = 600 miles # far', 'unit', 'goal = 600 # far'],
  ['[[card]]', 'weight = 10%', '% sign', 'weight = 10'],
  ['[car]', 'mpg: 25', 'colon', 'mpg = 25'],
  ['[car]', 'mpg 25', 'need =', 'mpg = 25'],
  ['[race]', 'goal = "600"', 'no quotation marks', 'goal = 600'],
  ['[[card]]', 'name = „Panne“', 'straight quotation mark', 'name = "Panne"'],
  ['[[card]]', 'target = opponent', 'quotation mark', 'target = "opponent"'],
  ['[race]', 'stop_at_start_line = yes', '"yes" is written true', 'stop_at_start_line = true'],
  ['[[card]]', 'add = { mpg: -2,5; gas = 3 gal }', 'comma', 'add = { mpg = -2.5, gas = 3 }'],
  ['[[card]]', 'set = { gear = "park"', 'between { and }', 'set = { gear = "park" }'],
  ['[weights]', 'move 50 miles: 3', 'colon', '"move 50 miles" = 3'],
  ['', '[car', 'heading', '[car]'],
  ['', '// mine', 'comment', '# mine'],
])('corrects %s %s', (heading, line, cause, better) => {
  const [first, second] = refusal(`${heading}\n${line}\n\n[[card]]`).split('\n');
  expect(first).toContain('my.toml, line 2: ');
  expect(first).toContain(cause);
  expect(second).toBe(`Write: ${better}`);
});

it.each([
  ['goal = 600', '"goal" belongs under [race]'],
  ['[car]\ngoal = 600', '"goal" belongs under [race]'],
  ['roll = 3', '"roll" belongs under [weights]'],
  ['[[card]]\nset = { miles = 0 }', 'allowed here is "gear", "gas" or "mpg"'],
  ['```toml\n[car]\n```', 'a mark from a web page'],
  ['[engine]', 'Use "car", "race", "weights" or "card"'],
  ['[car]\ncolour = 1', 'Use "mpg", "tank" or "start_gas"'],
  ['[race]\ngoal = 2 million', '"goal" must be a number'],
  ['[race]\ngoal =', '"goal" must be a number'],
  ['[car]\nmpg = 1\nmpg = 2', 'line 3: "mpg = 2" repeats'],
  ['[[card]]\nname = "a “b”"\n!', 'line 3: "!" is not a [heading]'],
])('names the cause of %j, and guesses nothing', (text, cause) => {
  expect(refusal(text)).toContain(cause);
  expect(refusal(text)).not.toMatch(/Did you mean|Write:/);
});

it('suggests a line that is accepted, and has the number that was meant', () => {
  const keys = fc.constantFrom(['race', 'goal'], ['car', 'mpg'], ['car', 'tank']);
  const marks = fc.constantFrom(['', '.'], ['', ','], [',', '.'], ['.', ','], [' ', ','], ["'", '.']);
  const dress = fc.tuple(
    fc.constantFrom(' = ', ': ', ':', ' == '),
    fc.constantFrom(['', ''], ['"', '"'], ['„', '“'], ['«', '»'], ['"', '']),
    fc.constantFrom('', ' miles', 'gal', '%'),
    fc.constantFrom(';', ',', ' // mine'),
  );
  const property = fc.property(
    keys,
    fc.integer({ min: 1, max: 99_999 }),
    marks,
    dress,
    ([table, key], whole, [thousands, point], [sign, [open, close], unit, end]) => {
      const number = `${String(whole).replace(/\B(?=(\d{3})+$)/g, thousands)}${point}5`;
      const better = refusal(`[${table}]\n${key}${sign}${open}${number}${unit}${close}${end}`).split(
        '\nWrite: ',
      )[1];
      expect(read(`[${table}]\n${better}`)[table][key]).toBe(whole + 0.5);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  ['[race]', 'goal = 1.500', '1500', '1.5'],
  ['', `race."Goal"${' '.repeat(50)}= +1.500`, '1500', '1.5'],
  ['[[card]]', 'drive = 12.000', '12000', '12'],
  ['[[card]]', 'add = { gas = 1.125, miles = -1.234 }', '-1234', '-1.2340'],
  ['[weights]', 'roll = 1.000', '1000', '1'],
  ['[[card]]', 'points = 2.000', '2000', '2'],
])('refuses %s %s, and offers both readings', (heading, line, large, small) => {
  const message = refusal(`${heading}\n${line}`);
  expect(message).toMatch(/^my\.toml, line 2: .* can be read in two ways/);
  expect(message).toContain(`Write ${large} or ${small}.`);
  for (const number of [large, small])
    expect(refusal(`${heading}\n${line.replace(/[-+]?[\d.]+(?=\D*$)/, number)}`)).toBe('accepted');
});

it('suggests no line that could be read in two ways', () => {
  expect(refusal('[race]\ngoal: 1.125')).toContain('Write 1125 or 1.1250.');
});

it.each([
  ['[car]\nmpg = 22.125 # goal = 1.500\ntank = 1.5\n[[card]]\nname = "a = 1.500"', []],
  ["[race]\ngoal = 1234.500\n[[card]]\nname = 'goal = 1.500'\ndrive = 0.125", []],
  [
    '[car]\nmpg = 22.500',
    ['my.toml, line 2: 22.500 is read as 22.5. If the point marks thousands, write 22500.'],
  ],
])('reads the decimal points of %j', (text, expected) => {
  const warnings = [];
  readDeckFile(text, 'my.toml', race.usualOptions, (warning) => warnings.push(warning));
  expect(warnings).toEqual(expected);
});

it('reads such a distance in a deck that it wrote, and in a saved game', async () => {
  const deck = read('[race]\ngoal = 1.1250\n[[card]]\ndrive = 2.1250\nadd = { miles = -3.1250 }');
  const options = { ...race.usualOptions, deck };
  expect(read(writeDeckFile(options))).toMatchObject({ race: deck.race, card: deck.card });
  expect(await readOptions(race, JSON.parse(JSON.stringify(options)))).toEqual(options);
});
