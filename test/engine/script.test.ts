import { expect, it } from 'vitest';
import { privateRandom } from '../../source/engine/chance.ts';
import { InputError } from '../../source/engine/errors.ts';
import { gameNamed } from '../../source/games/index.ts';
import { fixtureText, matchOf, mutated, played } from '../support/matches.ts';

function read(id, script) {
  const game = gameNamed(id);
  return matchOf(game, { script }).script.map(game.notation.write);
}

it.each([
  [
    'dice',
    ['6 1 2 3 4', '61234', '6,1, 2;3\t4', ' 6 1 2 3 4,,, # a note', '"6","1","2","3","4"'],
    '6 1 2 3 4',
  ],
  ['race', ['gas can', '  GAS   Can # a note', '12', '"18";;', '“gas\u00a0can”'], 'gas can'],
  ['mille', ['\x1b[1mpuncture\0 proof\x1b[0m\n\u200b'], 'Puncture-Proof'],
  ['mille', ['100', '100 Miles', '"100 miles"'], '100'],
])('reads the ways to write a line for %s', (id, lines, step) => {
  expect(read(id, `# A title\n\n${lines.join('\n \n')}`)).toEqual(lines.map(() => step));
});

it.each([
  ['dice', '11111\n\n1 2 3 4', /line 3: "1 2 3 4" is not a roll/],
  ['dice', '1 2 3 4 7', /line 1: .* from 1 to 6/],
  ['dice', '1 2 3 4 -5', /not a roll/],
  ['race', 'roll\nmove 100 mile', /line 2: unknown card .* "move 100 miles"/],
  ['race', '0', /from 1 to 45/],
  ['race', '46', /from 1 to 45/],
  ['race', 'detour', /Add --extras/],
  ['mille', 'Accident\n'.repeat(3), /line 3: one "Accident" too many/],
  ['mille', '-25', /unknown card/],
  ['mille', '2 5', /unknown card/],
])('refuses a bad line for %s: %j', (id, script, message) => {
  expect(() => read(id, script)).toThrow(message);
});

it.each([
  ['dice', fixtureText('dice-beatles.script.txt')],
  ['race', fixtureText('race-edges.script.txt')],
  ['mille', 'Roll\n100\nRight of Way\nStop # a hazard\n200\nAccident\nAccident\n'],
])('gives a game of %s or a clear error for a damaged script', (id, text) => {
  const random = privateRandom(1, 0);
  const pieces = [
    '\n',
    '#',
    '0',
    '7',
    '-1',
    '1e3',
    '\0',
    '\x1b[2J',
    '\ud83d',
    'constructor',
    '9'.repeat(400),
  ];
  let accepted = 0;
  for (let round = 0; round < 1000; round++) {
    try {
      played(matchOf(gameNamed(id), { script: mutated(text, random, pieces) }), 30);
      accepted++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^script, line \d+: \P{C}{1,400}$/u);
    }
  }
  expect(accepted).toBeGreaterThan(20);
});
