import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { GameOption } from '../../engine/options.ts';
import { cardsOf, type RaceOptions, USUAL_DECK, withWeight } from './course.ts';
import { whyEndless } from './deck/finish.ts';
import { writeDeckFile } from './deck/write.ts';
import { guide } from './guide.ts';
import { notation, publicFormat } from './notation.ts';
import { type RaceKinds, rules } from './rules.ts';
import { speech } from './speech.ts';
import { strategies } from './strategy/index.ts';
import { outlook } from './strategy/outlook.ts';
import { words } from './words.ts';

function reweighted(options: RaceOptions, name: string, weight: number): RaceOptions {
  const changed = withWeight(options, name, weight);
  const endless = whyEndless(changed);
  if (endless) throw new InputError(endless);
  return changed;
}

const options: readonly GameOption<RaceOptions>[] = [
  {
    kind: 'switch',
    name: 'hand',
    label: 'Choose your cards',
    about: 'hold six cards and choose which to play',
  },
  {
    kind: 'switch',
    name: 'extras',
    label: 'Extra cards',
    about: 'add the tow truck, the detour and three more',
  },
  { kind: 'switch', name: 'score', label: 'Keep score', about: 'earn points for miles, hits and care' },
  {
    kind: 'file',
    name: 'deck',
    label: 'Own deck',
    about: 'use the race deck in this file',
    usualFile: 'my-deck.toml',
    // The reader is loaded late, so that a game with the usual deck loads no schema.
    read: async (text, file, others, warn) =>
      (await import('./deck/read.ts')).readDeckFile(text, file, others, warn),
    write: writeDeckFile,
    weights: { title: 'Card weights', of: cardsOf, with: reweighted },
  },
];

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
  variant: { option: 'hand', title: 'Race with a hand', pitch: 'hold six cards, and choose your play' },
  rules,
  notation,
  words,
  speech,
  strategies,
  publicFormat,
  analysis: { outlook },
  standing: ({ cars }) => ({ figures: cars.map((car) => car.miles), unit: 'miles' }),
  sides: (seats) => seats,
  traits: ({ hand }) => ({ secrets: hand, choices: hand, costly: hand }),
  guide,
  readOptions: async (raw) => (await import('./deck/schema.ts')).readRaceOptions(raw),
};
