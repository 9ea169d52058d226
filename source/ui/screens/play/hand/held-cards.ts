import type { HandCard } from '../../../boards/board.ts';
import { KINDS } from '../../../boards/cards/face.ts';

/** Six cards, and the one just drawn. */
export const PLACES: number = 7;

export interface HeldCard extends HandCard<unknown> {
  readonly isNew: boolean;
}

/** By kind and then by name, with 50 miles before 100. */
function orderOf({ face }: HandCard<unknown>): string {
  return `${Object.keys(KINDS).indexOf(face.kind)}${face.name.replace(/\d+/g, (digits) => digits.padStart(9, '0'))}`;
}

export function sortedHand(cards: readonly HandCard<unknown>[]): HeldCard[] {
  return cards
    .map((card, place) => ({ ...card, isNew: place === PLACES - 1 }))
    .sort((a, b) => Number(orderOf(a) > orderOf(b)) - Number(orderOf(a) < orderOf(b)));
}

/** The place of the first card that a move could play or discard, or -1. */
export function placeOfMove(
  cards: readonly HandCard<unknown>[],
  move: unknown,
  notation: { write(step: unknown): string },
): number {
  const isIt = (step: unknown): boolean => notation.write(step) === notation.write(move);
  return cards.findIndex(({ plays, discard }) => isIt(discard) || plays.some((play) => isIt(play.move)));
}
