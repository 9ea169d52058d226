import type { Game, Question } from '../../engine/game.ts';
import { analysis } from './analysis.ts';
import { guide } from './guide.ts';
import { notation } from './notation.ts';
import { inForce, options, whyUnplayable } from './options.ts';
import { type DiceKinds, rules } from './rules.ts';
import { speech, words } from './words.ts';

const questions: readonly Question[] = [
  { text: 'Is Five Dice fair?', answers: ['Yes', 'No, first wins more', 'No, last wins more'] },
  {
    text: 'How often will the first to roll win?',
    answers: ['Under 20%', '20% to 30%', '30% to 40%', '40% to 50%', 'Over 50%'],
  },
];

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
  exercise: async () => (await import('./check/runs.ts')).exercise,
  standing: ({ scores, house }) => ({ figures: scores, unit: 'points', goal: house.goal }),
  sides: (seats) => seats,
  traits: () => ({ secrets: false, choices: false, costly: false }),
  guide: (setup) => guide(inForce(setup.options), setup.seats),
};
