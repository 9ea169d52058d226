import { type SheetLine, totalOf } from '../sheet.ts';
import { SAFETIES } from './cards.ts';
import type { Side } from './side.ts';
import type { PublicState } from './state.ts';

export const WINNING_TOTAL: number = 5000;

export const POINTS = {
  safety: 100,
  allSafeties: 300,
  coup: 300,
  trip: 400,
  delayedAction: 300,
  safeTrip: 300,
  shutout: 500,
  extension: 200,
} as const;

/** The itemised score of a hand that ends as the table now stands. */
export function sheetOf({ sides, trip, extender }: PublicState, deckSize: number): SheetLine[] {
  const finisher = sides.findIndex((side) => side.miles === trip);
  const line = (label: string, points: (side: Side, index: number) => number): SheetLine => ({
    label,
    points: sides.map(points),
  });
  const bonus = (label: string, points: number, earned: (side: Side) => boolean): SheetLine =>
    line(label, (side, index) => (index === finisher && earned(side) ? points : 0));
  const extensionPays = (index: number): boolean =>
    extender !== null && (finisher === extender ? index === extender : index !== extender);
  return [
    line('Miles', (side) => side.miles),
    line('Safeties', (side) => POINTS.safety * side.safeties.length),
    line('All four safeties', (side) => (side.safeties.length === SAFETIES.length ? POINTS.allSafeties : 0)),
    line('Coups', (side) => POINTS.coup * side.coups.length),
    bonus('Trip completed', POINTS.trip, () => true),
    bonus('Delayed action', POINTS.delayedAction, () => deckSize === 0),
    bonus('Safe trip', POINTS.safeTrip, (side) => side.twoHundreds === 0),
    bonus('Shutout', POINTS.shutout, (side) => sides.every((other) => other === side || other.miles === 0)),
    line('Extension', (_, index) => (extensionPays(index) ? POINTS.extension : 0)),
  ];
}

/** The game's totals if the hand ends as the table now stands. */
export function totalsAfter(table: PublicState, deckSize: number): number[] {
  return totalOf(sheetOf(table, deckSize)).map((points, side) => table.totals[side] + points);
}

/** The side that wins the game if this hand leaves these totals, or -1. A tie for the lead plays another hand. */
export function winnerOf({ handNumber, lastHand }: PublicState, totals: readonly number[]): number {
  const best = Math.max(...totals);
  const leader = totals.indexOf(best);
  const isEnd = lastHand === undefined ? best >= WINNING_TOTAL : handNumber >= lastHand;
  return isEnd && leader === totals.lastIndexOf(best) ? leader : -1;
}
