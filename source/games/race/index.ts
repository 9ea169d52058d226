import type { Game } from '../../engine/game.ts';
import { USUAL_DECK } from './course.ts';
import { guide } from './guide.ts';
import { notation } from './notation.ts';
import { options } from './options.ts';
import { publicFormat } from './public-format.ts';
import { type RaceKinds, rules } from './rules.ts';
import { speech } from './speech.ts';
import { strategies } from './strategy/index.ts';
import { words } from './words.ts';

export const race: Game<RaceKinds> = {
  id: 'race',
  title: 'Road Race',
  pitch: 'draw cards and drive past mile 1000',
  examples: [
    ['race Ann Bob', 'two people race'],
    ['race Ann bot --hand --extras', 'choose your cards, against the computer'],
    ['deck > my-deck.toml', 'start a deck of your own'],
    ['odds race --deck my-deck.toml --csv', "a deck's odds, for a spreadsheet"],
  ],
  seatCounts: [2],
  usualSeats: 2,
  usualOptions: { hand: false, extras: false, score: false, deck: USUAL_DECK },
  options,
  rules,
  notation,
  words,
  speech,
  strategies,
  publicFormat,
  standing: ({ cars }) => ({ figures: cars.map((car) => car.miles), unit: 'miles' }),
  sides: (seats) => seats,
  traits: ({ hand }) => ({ secrets: hand, choices: hand, costly: hand }),
  guide,
  readOptions: async (raw) => (await import('./deck/schema.ts')).readRaceOptions(raw),
};
