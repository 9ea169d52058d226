import { does, type Speech } from '../../engine/speech.ts';
import { count } from '../../engine/text.ts';
import type { DiceKinds } from './rules.ts';

export const speech: Speech<DiceKinds> = {
  news: ({ seat, figures, score }, _, names, viewer) => [
    // Without commas, a reader may run the dice together as one number.
    `${does('roll', seat, names, viewer)} ${figures.sorted.join(', ')}, for ${count(figures.points, 'point')}. That makes ${score}.`,
  ],
};
