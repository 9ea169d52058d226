import type { Random } from '../../../engine/chance.ts';
import type { Outlook, Prospect } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import type { Mille, MilleKinds } from '../state.ts';
import { guesser, OVERHEAD, playHand, winChance } from './hard.ts';
import { patient } from './patient.ts';

/** Every seat plays alike, so that the chances favour none. */
function playOut(from: Mille, random: Random): Prospect {
  const left = [...from.deck];
  const deck = from.deck.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
  const state = playHand({ ...from, deck }, 0, patient);
  const chances = state.totals.map((_, side) => winChance(state, side));
  return {
    chances: chances.map((chance) => chance / sum(chances)),
    turns: OVERHEAD + state.turn - from.turn,
  };
}

export const outlook: Outlook<MilleKinds> = { playOut, guesser };
