import type { Game } from '../../engine/game.ts';
import { USUAL_DECK } from './course.ts';
import { guide } from './guide.ts';
import { notation } from './notation.ts';
import { type RaceKinds, rules } from './rules.ts';
import { strategies } from './strategy/index.ts';
import { words } from './words.ts';

export const race: Game<RaceKinds> = {
  id: 'race',
  title: 'Road Race',
  pitch: 'draw cards and drive past mile 1000',
  guide,
  seatCounts: [2],
  usualSeats: 2,
  usualOptions: { hand: false, extras: false, score: false, deck: USUAL_DECK },
  variants: [
    { name: 'hand', label: 'Choose your cards', about: 'hold six cards and choose which to play' },
    { name: 'extras', label: 'Extra cards', about: 'add the tow truck, the detour and three more' },
    { name: 'score', label: 'Keep score', about: 'earn points for miles, hits and care' },
  ],
  rules,
  notation,
  words,
  strategies,
  sides: (seats) => seats,
  hasHands: (options) => options.hand,
  readOptions: async (raw) => (await import('./deck/schema.ts')).readRaceOptions(raw),
};
