import type { Game } from '../../engine/game.ts';
import { feats, standing } from './feats.ts';
import { guide } from './guide.ts';
import { notation } from './notation.ts';
import { publicFormat } from './public-format.ts';
import { rules } from './rules.ts';
import { WINNING_TOTAL } from './score.ts';
import { cardsSeen } from './seen.ts';
import { speech } from './speech.ts';
import { type MilleKinds, sidesFor } from './state.ts';
import { strategies } from './strategy/index.ts';
import { words } from './words.ts';

export const mille: Game<MilleKinds> = {
  id: 'mille',
  title: 'Mille Bornes',
  pitch: `the real card game, to ${WINNING_TOTAL} points`,
  examples: [
    ['mille Ann bot:hard', 'play the strongest computer'],
    ['odds mille --bots easy,normal', 'computer against computer'],
  ],
  seatCounts: [2, 3, 4, 6],
  usualSeats: 2,
  usualOptions: {},
  options: [],
  rules,
  notation,
  words,
  speech,
  strategies,
  publicFormat,
  feats,
  standing,
  isHighlight: (event) => event.type === 'move' && event.action === 'coup',
  sides: sidesFor,
  traits: () => ({ secrets: true, choices: true, costly: true }),
  guide,
  cardsSeen,
};
