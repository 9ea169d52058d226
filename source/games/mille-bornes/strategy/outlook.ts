import type { Random } from '../../../engine/chance.ts';
import type { Outlook, Prospect } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { CARDS, type Card, copiesInDeck } from '../cards.ts';
import type { Mille, MilleKinds } from '../state.ts';
import { guesser, OVERHEAD, playHand, winChance } from './hard.ts';
import { patient } from './patient.ts';

/** Fitted to whole games. With the figure that `hard` uses to rank moves, a lead looks safer than it is. */
const LUCK_A_HAND: number = 1500;

/** Shuffles the whole pack and keeps the deck's cards, so that a card drawn leaves the others in their order. */
function shuffled({ deck, hands }: Mille, random: Random): Card[] {
  const left = new Map<Card, number>();
  for (const card of deck) left.set(card, (left.get(card) ?? 0) + 1);
  const places: { card: Card; place: number }[] = [];
  for (const card of CARDS) {
    const kept = left.get(card) ?? 0;
    for (let copy = 0; copy < copiesInDeck(hands.length, card); copy++) {
      const place = random();
      if (copy < kept) places.push({ card, place });
    }
  }
  return places.sort((a, b) => a.place - b.place).map(({ card }) => card);
}

/** Every seat plays alike, so that the chances favour none. */
function playOut(from: Mille, random: Random): Prospect {
  const state = playHand({ ...from, deck: shuffled(from, random) }, 0, patient);
  const chances = state.totals.map((_, side) => winChance(state, side, LUCK_A_HAND));
  return {
    chances: chances.map((chance) => chance / sum(chances)),
    turns: OVERHEAD + state.turn - from.turn,
  };
}

export const outlook: Outlook<MilleKinds> = { playOut, guesser };
