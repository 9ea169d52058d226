import type { Game } from '../../engine/game.ts';
import { analysis } from './analysis.ts';
import { guide } from './guide.ts';
import { notation } from './notation.ts';
import { inForce, options, whyUnplayable } from './options.ts';
import { questions } from './questions.ts';
import { type DiceKinds, rules } from './rules.ts';
import { speech } from './speech.ts';
import { words } from './words.ts';

export const dice: Game<DiceKinds> = {
  id: 'dice',
  title: 'Five Dice',
  pitch: 'roll five dice and race to 100 points',
  examples: [
    ['dice --players 3 --seed 7', 'the same rolls every time'],
    ['dice Ann Bob --script rolls.txt --plain', 'a fixed game, as text'],
    ['odds dice', 'is Five Dice fair?'],
    ['odds dice --ending round', 'does a house rule make it fair?'],
    ['check dice homework/', "what did each student's program get wrong?"],
  ],
  seatCounts: [2, 3, 4, 5, 6, 7, 8],
  usualSeats: 4,
  usualOptions: {},
  options,
  whyUnplayable,
  rules,
  notation,
  words,
  speech,
  analysis,
  questions,
  checker: async () => (await import('./check/index.ts')).checkTranscript,
  standing: ({ scores, house }) => ({ figures: scores, unit: 'points', goal: house.goal }),
  sides: (seats) => seats,
  traits: () => ({ secrets: false, choices: false, costly: false }),
  guide: (setup) => guide(inForce(setup.options), setup.seats),
};
