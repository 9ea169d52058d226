import type { CardGroup } from '../../engine/game.ts';
import {
  CARDS,
  type Card,
  cardName,
  copiesIn,
  deckFor,
  HAZARDS,
  isDistance,
  isHazard,
  SAFETIES,
} from './cards.ts';
import type { MilleView } from './state.ts';

const GROUPS: Readonly<Record<string, readonly Card[]>> = {
  Distance: CARDS.filter(isDistance),
  Hazards: CARDS.filter(isHazard),
  Remedies: Object.values(HAZARDS).map(({ remedy }) => remedy),
  Safeties: SAFETIES,
};

/** What a computer in the viewer's seat would count. */
export function cardsSeen({ handSizes, gone, hand }: MilleView): CardGroup[] {
  const deck = deckFor(handSizes.length);
  return Object.entries(GROUPS).map(([title, cards]) => ({
    title,
    cards: cards.map((card) => ({
      outcome: card,
      name: cardName(card),
      copies: copiesIn(deck, card),
      gone: copiesIn(gone, card),
      held: copiesIn(hand, card),
    })),
  }));
}
