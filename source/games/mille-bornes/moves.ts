import type { Seat } from '../../engine/game.ts';
import { type Card, isHazard } from './cards.ts';
import { whyNotOn, whyNotOwn } from './side.ts';
import { type Move, type PublicState, sideOf } from './state.ts';

export const EXTENSION_MOVES: readonly Move[] = [{ action: 'extend' }, { action: 'finish' }];

/** Why a seat cannot play a card, on that target if it is a hazard. */
export function whyNot(table: PublicState, seat: Seat, card: Card, target?: number): string | undefined {
  const own = sideOf(table, seat);
  if (!isHazard(card)) {
    return target === undefined
      ? whyNotOwn(table.sides[own], card, table.trip)
      : 'only a hazard takes a target';
  }
  if (target === undefined || target === own || !table.sides[target])
    return 'a hazard is played on an opponent';
  const reason = whyNotOn(table.sides[target], card);
  return reason && `that rival ${reason}`;
}

/** Why a seat cannot play a card on any target. */
export function whyUnplayable(table: PublicState, seat: Seat, card: Card): string | undefined {
  if (!isHazard(card)) return whyNot(table, seat, card);
  const reasons = table.sides
    .filter((_, side) => side !== sideOf(table, seat))
    .map((side) => whyNotOn(side, card));
  if (!reasons.every(Boolean)) return undefined;
  return `${reasons.length > 1 ? 'each' : 'your'} rival ${[...new Set(reasons)].join(', or ')}`;
}

/** The legal moves of the seat on turn: the plays, then the discards. */
export function movesOf(table: PublicState, hand: readonly Card[]): Move[] {
  const plays: Move[] = [];
  const discards: Move[] = [];
  hand.forEach((card, place) => {
    if (hand.indexOf(card) < place) return;
    discards.push({ action: 'discard', card });
    if (isHazard(card)) {
      for (const target of table.sides.keys()) {
        if (!whyNot(table, table.seat, card, target)) plays.push({ action: 'play', card, target });
      }
    } else if (!whyNot(table, table.seat, card)) plays.push({ action: 'play', card });
  });
  return plays.concat(discards);
}
