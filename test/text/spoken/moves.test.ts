import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextAfter, opening } from '../../../source/engine/match.ts';
import { mille } from '../../../source/games/mille-bornes/index.ts';
import { spokenFormat } from '../../../source/text/spoken/format.ts';
import { namesMeant } from '../../../source/text/spoken/names.ts';

const HAND = ['25', '100', 'Stop', 'Spare Tire', 'Flat Tire', 'Out of Gas', 'Roll'];

/** What Ann's lines come to, when all three cars are rolling. */
function after(...lines) {
  const players = ['Ann', 'Bob', 'Cy'].map((name) => ({ name }));
  const match = { game: mille, options: {}, players, first: 0, seed: 1, script: [] };
  const dealt = opening(match);
  const sides = dealt.state.sides.map((side) => ({ ...side, battle: 'Roll' }));
  const turn = { ...dealt, state: { ...dealt.state, sides, hands: dealt.state.hands.with(0, HAND) } };
  const format = spokenFormat();
  const meant = lines
    .map((line) => format.understand(line, { match, turn, choice: nextAfter(match, turn) }))
    .at(-1);
  return meant.reply ?? mille.notation.write(mille.rules.next(turn.state).moves[meant]);
}

test.each([
  [['100'], 'play 100'],
  [[' Play 100 MILES. '], 'play 100'],
  [['discard spare tire'], 'discard Spare Tire'],
  [['d spare'], 'discard Spare Tire'],
  [['stop on Bob'], 'play Stop on side 1'],
  [['flat cy'], 'play Flat Tire on side 2'],
  [['stop'], 'Do you mean play Stop on Bob or play Stop on Cy?'],
  [['stop', 'cy'], 'play Stop on side 2'],
  [['discard', '100'], 'discard 100'],
  [['discard', 'cancel', '100'], 'play 100'],
  [['discard', 'play 100'], 'play 100'],
  [['discard tire', 'flat'], 'discard Flat Tire'],
  [['discard tire', '100'], 'Do you mean discard 100 miles?'],
  [['gas on bob'], 'Do you mean play Out of Gas on Bob?'],
  [['gas on bob', 'yes'], 'play Out of Gas on side 1'],
  [['roll'], 'You cannot play Roll: you are already rolling.'],
  [['50'], 'You do not hold 50 miles.'],
])('%j gives %s', (lines, result) => expect(after(...lines)).toBe(result));

test.each(['1', '10', '2 5', '-25', '1.00', 'stop on Ann', 'stop on Dee', '100 on Bob', 'not 100', ''])(
  '%j is no move',
  (line) => expect(after(line)).toMatch(/You can play/),
);

test('a number plays the card of that name, or none', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(12), fc.nat(300)), (number) => {
      expect(after(String(number)).startsWith('play')).toBe(number === 25 || number === 100);
    }),
  );
});

test('a whole name is never taken for part of a longer one', () => {
  expect(namesMeant('roll', ['roll back', 'Roll'])).toEqual(['Roll']);
  expect(namesMeant('100', ['move 1000 miles', 'move 100 miles'])).toEqual(['move 100 miles']);
});
