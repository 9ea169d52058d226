import type { Topic } from '../../engine/game.ts';

export const guide: readonly Topic[] = [
  {
    heading: 'The aim',
    text: [
      'Take turns to roll five dice. The first player to reach 100 points wins at once, even in the middle of a round.',
    ],
  },
  {
    heading: 'Points for a roll',
    text: [
      'Sort the dice, then add up three figures:',
      ['average', 'the sum over five, rounded to the nearest'],
      ['median', 'the middle die'],
      ['high and low', 'the highest plus the lowest, halved, rounded up'],
      'So 1 3 5 5 6 gives 4 + 5 + 4 = 13 points.',
    ],
  },
  { heading: 'Is it fair?', text: ['Everybody rolls the same dice. Make a guess, then look at the odds.'] },
];
