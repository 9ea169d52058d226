import type { Topic } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { count, listed } from '../../engine/text.ts';
import { diceInWords, exampleRoll, figuresOf, NUMBERS } from './dice.ts';
import { writeDice } from './notation.ts';
import type { HouseRules } from './options.ts';

function aim({ goal, dice, ending, headStart }: HouseRules, seats: number): Topic['text'] {
  const target = count(goal, 'point');
  const end =
    ending === 'round'
      ? `When somebody reaches ${target}, the round is finished, so that all have rolled equally often. The highest score wins, and leaders who are tied share the win.`
      : `The first player to reach ${target} wins at once, even in the middle of a round.`;
  const starts = range(seats).map((place) => headStart[place] ?? 0);
  return [
    `Take turns to roll ${diceInWords(dice)}. ${end}`,
    ...(headStart.length > 0 ? [`In order of play, the scores start from ${listed(starts, 'and')}.`] : []),
  ];
}

function scoring(house: HouseRules): Topic['text'] {
  const { dice } = house;
  const { sorted, average, median, averageOfHighAndLow, points } = figuresOf(exampleRoll(dice), house.points);
  const example = (terms: readonly number[]): string =>
    `So ${writeDice(sorted)} gives ${terms.length > 1 ? `${terms.join(' + ')} = ` : ''}${points} points.`;
  if (house.points === 'sum') return ['A roll scores the sum of its dice.', example(sorted)];
  return [
    'Sort the dice, then add up three figures:',
    ['average', `the sum over ${NUMBERS[dice]}, rounded to the nearest${dice % 2 ? '' : ', a half upwards'}`],
    ['median', dice % 2 ? 'the middle die' : 'the mean of the middle two, rounded up'],
    ['high and low', 'the highest plus the lowest, halved, rounded up'],
    example([average, median, averageOfHighAndLow]),
  ];
}

export function guide(house: HouseRules, seats: number): readonly Topic[] {
  return [
    { heading: 'The aim', text: aim(house, seats) },
    { heading: 'Points for a roll', text: scoring(house) },
    { heading: 'Is it fair?', text: ['Everybody rolls the same dice. Make a guess, then look at the odds.'] },
  ];
}
