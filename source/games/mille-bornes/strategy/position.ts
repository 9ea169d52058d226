import { type Card, copiesIn, copiesInDeck, type Distance, HAZARDS, type Hazard, MILES } from '../cards.ts';
import { whyNot } from '../moves.ts';
import { MOST_200S, type Side } from '../side.ts';
import { type MilleView, sideOf } from '../state.ts';

/** The hazards that halt a car. Stop comes last, because a Roll alone undoes it. */
export const STOPPERS: readonly Hazard[] = ['Out of Gas', 'Flat Tire', 'Accident', 'Stop'];
export const ALL_HAZARDS: readonly Hazard[] = [...STOPPERS, 'Speed Limit'];

/** Card counting: the copies that are still in the deck or in somebody else's hand. */
export function unseenCopies({ handSizes, gone, hand }: MilleView, card: Card): number {
  return copiesInDeck(handSizes.length, card) - copiesIn(gone, card) - copiesIn(hand, card);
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

export const LONGEST_FIRST: readonly Distance[] = ['200', '100', '75', '50', '25'];

export function milesToGo(view: MilleView): number {
  return view.trip - ownSide(view).miles;
}

/** The distance cards of the hand, the longest first, less any 200 over the allowance. */
export function distancesOf(view: MilleView): Distance[] {
  const allowed = MOST_200S - ownSide(view).twoHundreds;
  const cards: Distance[] = [];
  for (const kind of LONGEST_FIRST) {
    for (const card of view.hand)
      if (card === kind && (kind !== '200' || cards.length < allowed)) cards.push(kind);
  }
  return cards;
}

export function milesIn(cards: readonly Distance[]): number {
  return cards.reduce((miles, card) => miles + MILES[card], 0);
}

/** Some of the cards that add up to exactly these miles, if any do. */
export function routeFor(
  miles: number,
  cards: readonly Distance[],
  from: number = 0,
): Distance[] | undefined {
  if (miles === 0) return [];
  if (miles < 0 || from === cards.length) return undefined;
  const rest = routeFor(miles - MILES[cards[from]], cards, from + 1);
  return rest ? [cards[from], ...rest] : routeFor(miles, cards, from + 1);
}

/** An exact finish from the hand alone, as a safe trip if that can be done. Empty if there is none. */
export function plannedFinish(view: MilleView): Distance[] {
  const cards = distancesOf(view);
  const miles = milesToGo(view);
  if (milesIn(cards) < miles) return [];
  const short = ownSide(view).twoHundreds === 0 ? cards.filter((card) => card !== '200') : [];
  return routeFor(miles, short) ?? routeFor(miles, cards) ?? [];
}
