import { range } from '../../../engine/lists.ts';
import { type Card, HAZARDS, isDistance, isHazard, isSafety } from '../../../games/mille-bornes/cards.ts';
import type { Moved } from '../../../games/mille-bornes/state.ts';

/** The cards in front of one side, each pile from the bottom up. */
export interface SidePiles {
  readonly battle: Card[];
  readonly speed: Card[];
  readonly miles: Card[];
  readonly safeties: Card[];
}

export interface Piles {
  readonly discards: Card[];
  readonly sides: readonly SidePiles[];
}

export function pileFor(card: Card): keyof SidePiles {
  if (isDistance(card)) return 'miles';
  if (isSafety(card)) return 'safeties';
  return card === 'Speed Limit' || card === 'End of Limit' ? 'speed' : 'battle';
}

/** The side in front of which a card comes to lie, unless it is discarded. */
export function receiverOf({ seat, action, target }: Moved, sideCount: number): number | undefined {
  return action === 'discard' ? undefined : (target ?? seat % sideCount);
}

/** Where the cards of a hand lie after its moves. The rules keep only what the piles mean. */
export function pilesAfter(moves: readonly Moved[], sideCount: number): Piles {
  const discards: Card[] = [];
  const sides = range(sideCount).map((): SidePiles => ({ battle: [], speed: [], miles: [], safeties: [] }));
  for (const move of moves) {
    const { card } = move;
    if (!card) continue;
    const receiver = receiverOf(move, sideCount);
    if (receiver === undefined) {
      discards.push(card);
      continue;
    }
    const side = sides[receiver];
    side[pileFor(card)].push(card);
    // A safety sends its hazard to the discards.
    for (const pile of [side.battle, side.speed]) {
      const top = pile.at(-1);
      if (top && isHazard(top) && side.safeties.includes(HAZARDS[top].safety))
        discards.push(...pile.splice(-1));
    }
  }
  return { discards, sides };
}
