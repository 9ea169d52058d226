import type { Words } from '../../engine/game.ts';
import { does, type Speech } from '../../engine/speech.ts';
import { count } from '../../engine/text.ts';
import { writeDice } from './notation.ts';
import type { DiceKinds, DiceState, Rolled } from './rules.ts';

const RULE: string = '-'.repeat(73);

export function announce({ seat, figures }: Rolled, names: readonly string[]): string {
  return `${names[seat]}, you rolled ${writeDice(figures.sorted)}  - that's ${count(figures.points, 'point')}`;
}

function printScores({ scores }: DiceState, names: readonly string[]): string[] {
  return [scores.map((score, seat) => `Scores: ${names[seat]} ${score}`).join('   '), RULE];
}

export const words: Words<DiceKinds> = {
  log: ({ seat, figures, score }) => ({
    seat,
    what: writeDice(figures.sorted),
    effect: `${count(figures.points, 'point')}, ${score - figures.points} → ${score}`,
  }),
  narrate: (events, view, names) => [
    ...events.map((event) => announce(event, names)),
    ...printScores(view, names),
  ],
  report: ({ events, state }) =>
    events.map(({ turn, seat, figures }) => ({
      type: 'turn',
      turn,
      seat,
      dice: figures.sorted,
      points: figures.points,
      scores: state.scores,
    })),
  prompt: (name) => `${name} rolls`,
};

export const speech: Speech<DiceKinds> = {
  news: ({ seat, figures, score }, _, names, viewer) => [
    // Without commas, a reader may run the dice together as one number.
    `${does('roll', seat, names, viewer)} ${figures.sorted.join(', ')}, for ${count(figures.points, 'point')}. That makes ${score}.`,
  ],
};
