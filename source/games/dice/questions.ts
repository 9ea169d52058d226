import type { Question } from '../../engine/game.ts';

export const questions: readonly Question[] = [
  {
    text: 'Is Five Dice fair?',
    answers: ['Yes', 'No, first wins more', 'No, last wins more'],
  },
  {
    text: 'How often will the first to roll win?',
    answers: ['Under 20%', '20% to 30%', '30% to 40%', '40% to 50%', 'Over 50%'],
  },
];
