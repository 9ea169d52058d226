import { type Distance, MILES } from '../cards.ts';
import { MOST_200S } from '../side.ts';
import type { MilleView } from '../state.ts';
import { ownSide } from './outlook.ts';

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
