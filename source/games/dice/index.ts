import type { Game } from '../../engine/game.ts';
import { guide } from './guide.ts';
import { notation } from './notation.ts';
import { type DiceKinds, rules } from './rules.ts';
import { words } from './words.ts';

export const dice: Game<DiceKinds> = {
  id: 'dice',
  title: 'Five Dice',
  pitch: 'roll five dice and race to 100 points',
  guide,
  seatCounts: [2, 3, 4, 5, 6, 7, 8],
  usualSeats: 4,
  usualOptions: {},
  variants: [],
  rules,
  notation,
  words,
  sides: (seats) => seats,
  hasHands: () => false,
  readOptions: async () => ({}),
};
