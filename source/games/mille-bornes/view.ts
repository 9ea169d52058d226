import type { Random } from '../../engine/chance.ts';
import type { CardGroup, Viewer } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import {
  CARDS,
  type Card,
  cardName,
  copiesIn,
  copiesInDeck,
  deckFor,
  HAZARDS,
  isDistance,
  isHazard,
  SAFETIES,
  without,
} from './cards.ts';
import type { Mille, MilleEvent, MilleView, PublicState } from './state.ts';

/** Names each public field, so that a secret added to the state stays a secret. */
function publicPartOf(table: PublicState): PublicState {
  const { stage, handNumber, lastHand, turn, starter, seat, owed, sides, trip, extender, gone, totals } =
    table;
  return { stage, handNumber, lastHand, turn, starter, seat, owed, sides, trip, extender, gone, totals };
}

export function view(state: Mille, viewer: Viewer): MilleView {
  return Object.assign(publicPartOf(state), {
    viewer,
    hand: viewer === null ? [] : state.hands[viewer],
    handSizes: state.hands.map((hand) => hand.length),
    deckSize: state.deck.length,
  });
}

export function reveal(event: MilleEvent, viewer: Viewer): MilleEvent {
  if (event.type === 'deal')
    return { ...event, hands: event.hands.map((hand, seat) => (seat === viewer ? hand : [])) };
  return event.type === 'draw' && event.seat !== viewer ? { type: 'draw', seat: event.seat } : event;
}

/** The cards that are in the deck or in somebody else's hand. */
export function unseen({ handSizes, gone, hand }: MilleView): Card[] {
  return [...gone, ...hand].reduce(without, deckFor(handSizes.length));
}

export function imagine(seen: MilleView, random: Random): Mille {
  const deck = unseen(seen);
  const deal = (): Card => deck.splice(Math.floor(random() * deck.length), 1)[0];
  const hands = seen.handSizes.map((size, seat) =>
    seat === seen.viewer ? seen.hand : range(size).map(deal),
  );
  return Object.assign(publicPartOf(seen), { hands, deck });
}

const GROUPS: Readonly<Record<string, readonly Card[]>> = {
  Distance: CARDS.filter(isDistance),
  Hazards: CARDS.filter(isHazard),
  Remedies: Object.values(HAZARDS).map(({ remedy }) => remedy),
  Safeties: SAFETIES,
};

/** What a computer in the viewer's seat would count. */
export function cardsSeen({ handSizes, gone, hand }: MilleView): CardGroup[] {
  return Object.entries(GROUPS).map(([title, cards]) => ({
    title,
    cards: cards.map((card) => ({
      outcome: card,
      name: cardName(card),
      copies: copiesInDeck(handSizes.length, card),
      gone: copiesIn(gone, card),
      held: copiesIn(hand, card),
    })),
  }));
}
