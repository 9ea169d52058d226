import type { Feat, Game, Standing } from '../../engine/game.ts';
import { totalOf } from '../sheet.ts';
import { guide } from './guide.ts';
import { notation, publicFormat } from './notation.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';
import { WINNING_TOTAL } from './score.ts';
import { speech } from './speech.ts';
import { type MilleKinds, type MilleView, sidesFor } from './state.ts';
import { strategies } from './strategy/index.ts';
import { outlook } from './strategy/outlook.ts';
import { cardsSeen } from './view.ts';
import { words } from './words.ts';

const feats: readonly Feat<MilleKinds>[] = [
  {
    name: 'bestHand',
    label: 'Best hand',
    kept: 'best',
    figureOf: (event, side) => (event.type === 'hand' ? totalOf(event.sheet)[side] : 0),
  },
  {
    name: 'coups',
    label: 'Coups',
    kept: 'total',
    figureOf: (event, side, sides) =>
      event.type === 'move' && event.action === 'coup' && event.seat % sides === side ? 1 : 0,
  },
];

/** Until a hand has been scored, only the miles tell who leads. */
function standing({ totals, sides }: MilleView): Standing {
  return totals.some(Boolean)
    ? { figures: totals, unit: 'points' }
    : { figures: sides.map((side) => side.miles), unit: 'miles' };
}

export const mille: Game<MilleKinds> = {
  id: 'mille',
  title: 'Mille Bornes',
  pitch: `the real card game, to ${WINNING_TOTAL} points`,
  examples: [
    ['mille Ann bot:hard', 'play the strongest computer'],
    ['mille Ann bot --hands 1', 'one hand, to fit a break'],
    ['odds mille --bots easy,normal', 'computer against computer'],
  ],
  seatCounts: [2, 3, 4, 6],
  usualSeats: 2,
  usualOptions: {},
  options,
  dailyOptions: { hands: 1 },
  rules,
  notation,
  words,
  speech,
  strategies,
  publicFormat,
  analysis: { outlook },
  feats,
  standing,
  isHighlight: (event) => event.type === 'move' && event.action === 'coup',
  sides: sidesFor,
  traits: () => ({ secrets: true, choices: true, costly: true }),
  guide,
  cardsSeen,
};
