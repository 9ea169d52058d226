import { range, sum } from '../../source/engine/lists.ts';
import { SAME_THREAD } from './same-thread.ts';

/** Workers that judge at once: the chances wander, and a choice in the first two turns, or in every 50th, is a mistake. */
export const MADE_UP_JUDGE = {
  ...SAME_THREAD,
  rank: async ({ choice }) => ({
    moves: choice.moves.map((move, place) => ({
      move,
      close: place === 1,
      figures: { chance: 0.54 - 0.02 * place, loss: 0.02 * place, margin: 0.03 },
    })),
    reason: '',
  }),
  judge: async ({ sides, positions }) =>
    positions.map(({ turn, choice }) => {
      const weights = range(sides).map((side) => Math.exp(Math.sin(turn / (17 + 9 * side) + 2 * side)));
      const chances = weights.map((weight) => weight / sum(weights));
      if (!choice) return { chances };
      const best = choice.moves.find((move) => JSON.stringify(move) !== JSON.stringify(choice.made));
      const mistake = best !== undefined && (turn <= 2 || turn % 50 === 0);
      const loss = mistake ? (turn <= 2 ? 0.062 : 0.02) : 0;
      return { chances, loss, margin: 0.011, best: mistake ? best : choice.made, mistake };
    }),
};
