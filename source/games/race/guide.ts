import type { Topic } from '../../engine/game.ts';

export const guide: readonly Topic[] = [
  {
    heading: 'The aim',
    text: [
      'Two players take turns to draw a card. The first car over 1000 miles wins; exactly 1000 is not enough.',
      'A car starts in park with 20 gallons and gets 20 miles a gallon. To drive, it needs a roll card first, and gas. In reverse it drives backwards, even behind the start.',
    ],
  },
  {
    heading: 'The cards, and their chances in 45',
    text: [
      ['move 50, 100, 200', '7, 10, 5: drive that far, or until the gas is gone'],
      ['roll', '7: shift into forward'],
      ['gas can, fill tank', '7, 5: one gallon more, or a full tank'],
      ['drain gas, out of gas', '1 each: the opponent loses 5 gallons, or all'],
      ['stop, reverse', '1 each: the opponent goes into park, or reverse'],
    ],
  },
  {
    heading: 'Variants',
    text: [
      ['choose your cards', 'hold six hidden cards, and play or discard one each turn'],
      [
        'extra cards',
        'underinflated tires (4 mpg less), air pump, extra tank (5 gallons), tow truck (25 miles), detour (50 miles back)',
      ],
      [
        'keep score',
        'a point a mile, 50 a hit, 25 for care of the car, 100 an extra tank; the winner gets 400, 300 more with no 200, and 500 more for a shutout',
      ],
    ],
  },
];
