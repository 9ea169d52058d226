import { type Card, type Distance, MILES } from '../cards.ts';
import { MOST_200S } from '../side.ts';
import type { MilleView } from '../state.ts';
import { copiesIn, ownSide, unseenCopies } from './outlook.ts';

export const LONGEST_FIRST: readonly Distance[] = ['200', '100', '75', '50', '25'];
const LENGTHS: readonly number[] = LONGEST_FIRST.map((card) => MILES[card]);

/** How many of each distance card can be driven, in the order of LONGEST_FIRST. */
type Stock = readonly number[];

function stockOf(view: MilleView, copies: (card: Card) => number): Stock {
  const allowed = MOST_200S - ownSide(view).twoHundreds;
  return LONGEST_FIRST.map((card) => (card === '200' ? Math.min(copies(card), allowed) : copies(card)));
}

export function stockInHand(view: MilleView): Stock {
  return stockOf(view, (card) => copiesIn(view.hand, card));
}

export function stockInPlay(view: MilleView): Stock {
  return stockOf(view, (card) => copiesIn(view.hand, card) + unseenCopies(view, card));
}

export function milesIn(stock: Stock): number {
  return stock.reduce((miles, copies, kind) => miles + copies * LENGTHS[kind], 0);
}

export function without200s(stock: Stock): Stock {
  return [0, ...stock.slice(1)];
}

/** Cards that add up to exactly these miles, the longest first, if the stock has them. */
export function routeFor(miles: number, stock: Stock, kind: number = 0): Distance[] | undefined {
  if (miles === 0) return [];
  if (kind === LENGTHS.length) return undefined;
  for (let used = Math.min(stock[kind], Math.floor(miles / LENGTHS[kind])); used >= 0; used--) {
    const rest = routeFor(miles - used * LENGTHS[kind], stock, kind + 1);
    if (rest) return [...Array<Distance>(used).fill(LONGEST_FIRST[kind]), ...rest];
  }
  return undefined;
}

export function milesToGo(view: MilleView): number {
  return view.trip - ownSide(view).miles;
}

/** An exact finish from the hand alone, as a safe trip if that can be done. */
export function plannedFinish(view: MilleView): Distance[] | undefined {
  const stock = stockInHand(view);
  const miles = milesToGo(view);
  if (milesIn(stock) < miles) return undefined;
  return (ownSide(view).twoHundreds === 0 && routeFor(miles, without200s(stock))) || routeFor(miles, stock);
}
