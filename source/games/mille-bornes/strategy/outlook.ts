import { CARDS, type Card, copiesIn, deckFor, HAZARDS, type Hazard } from '../cards.ts';
import { whyNot } from '../moves.ts';
import type { Side } from '../side.ts';
import { type MilleView, sideOf } from '../state.ts';

/** The hazards that halt a car. Stop comes last, because a Roll alone undoes it. */
export const STOPPERS: readonly Hazard[] = ['Out of Gas', 'Flat Tire', 'Accident', 'Stop'];
export const ALL_HAZARDS: readonly Hazard[] = [...STOPPERS, 'Speed Limit'];

/** Filled as it is needed, so that other games start without it. */
const copiesBySeats: ReadonlyMap<Card, number>[] = [];

function copiesFor(seats: number): ReadonlyMap<Card, number> {
  const deck = deckFor(seats);
  return new Map(CARDS.map((card) => [card, copiesIn(deck, card)]));
}

/** Card counting: the copies that are still in the deck or in somebody else's hand. */
export function unseenCopies({ handSizes, gone, hand }: MilleView, card: Card): number {
  copiesBySeats[handSizes.length] ??= copiesFor(handSizes.length);
  const copies = copiesBySeats[handSizes.length].get(card) ?? 0;
  return copies - copiesIn(gone, card) - copiesIn(hand, card);
}

export function canPlay(view: MilleView, card: Card, target?: number): boolean {
  return view.hand.includes(card) && !whyNot(view, view.seat, card, target);
}

export function ownSide(view: MilleView): Side {
  return view.sides[sideOf(view, view.seat)];
}

export function rivalsOf(view: MilleView): Side[] {
  const own = sideOf(view, view.seat);
  return view.sides.filter((_, side) => side !== own);
}

export function leadingRival(view: MilleView): Side {
  return rivalsOf(view).reduce((leader, rival) => (rival.miles > leader.miles ? rival : leader));
}

/** Whether the safety against a hazard is on our side of the table, or ready in the hand. */
export function isGuarded(view: MilleView, hazard: Hazard): boolean {
  const { safety } = HAZARDS[hazard];
  return ownSide(view).safeties.includes(safety) || view.hand.includes(safety);
}

/** How many cards of these hazards could still hurt us. */
export function threatsOf(view: MilleView, hazards: readonly Hazard[]): number {
  return hazards.reduce(
    (count, hazard) => count + (isGuarded(view, hazard) ? 0 : unseenCopies(view, hazard)),
    0,
  );
}
