import { expect, test } from 'vitest';
import { tell } from '../../../source/games/mille-bornes/sentences.ts';
import { NEW_SIDE } from '../../../source/games/mille-bornes/side.ts';
import { status } from '../../../source/games/mille-bornes/words.ts';

const TWO = ['Ann', 'Bob'];
const FOUR = ['Ann', 'Bob', 'Cy', 'Di'];
const moved = (more) => ({ type: 'move', seat: 0, action: 'play', side: NEW_SIDE, ...more });

test.each([
  [{ card: '75' }, TWO, 0, 'You drive 75 miles.'],
  [{ card: '75' }, TWO, undefined, 'Ann drives 75 miles.'],
  [{ card: 'Flat Tire', target: 1 }, TWO, 1, 'Ann gives you a Flat Tire.'],
  [{ card: 'Stop', target: 1 }, TWO, 0, 'You bring Bob to a Stop.'],
  [{ card: 'Out of Gas', target: 1 }, FOUR, 3, 'Ann runs you and Bob Out of Gas.'],
  [{ card: 'Accident', target: 1 }, FOUR, 2, 'Ann sends Bob and Di into an Accident.'],
  [{ card: 'Roll', side: { ...NEW_SIDE, battle: 'Roll' } }, TWO, 1, 'Ann plays Roll and sets off.'],
  [{ card: 'Spare Tire' }, TWO, 0, 'You put on a Spare Tire and need a Roll.'],
  [{ card: 'Extra Tank' }, TWO, 0, 'You play Extra Tank and get another turn.'],
  [{ action: 'discard', card: 'Stop' }, TWO, 0, 'You discard Stop.'],
  [
    { action: 'coup', card: 'Driving Ace' },
    TWO,
    0,
    'Coup fourre! You answer with Driving Ace and take the turn.',
  ],
  [{ action: 'extend' }, TWO, 1, 'Ann extends the trip to 1000 miles.'],
  [{ action: 'finish' }, TWO, 0, 'You end the hand at 700 miles.'],
])('%j among %j is told to viewer %s as "%s"', (event, names, viewer, sentence) => {
  expect(tell(moved(event), names, viewer)).toBe(sentence);
});

test('a Stop card and a standing start are one state', () => {
  expect([NEW_SIDE, { ...NEW_SIDE, battle: 'Stop' }].map(status)).toEqual(
    Array(2).fill('stopped: needs Roll'),
  );
});
