import type { PublicFormat } from '../../engine/game.ts';
import { isRolling, liveHazard, needs, type Side } from './side.ts';
import { type MilleKinds, sideOf } from './state.ts';

function publicSide(side: Side, total: number): object {
  const rolling = isRolling(side);
  return {
    miles: side.miles,
    rolling,
    hazard: liveHazard(side),
    needs: rolling ? null : needs(side),
    limited: side.limited,
    two_hundreds: side.twoHundreds,
    safeties: side.safeties,
    coups: side.coups,
    total,
  };
}

export const publicFormat: PublicFormat<MilleKinds> = {
  options: () => ({}),
  view: (view) => ({
    hand: view.hand,
    hand_sizes: view.handSizes,
    hand_number: view.handNumber,
    side: sideOf(view, view.seat),
    sides: view.sides.map((side, index) => publicSide(side, view.totals[index])),
    trip: view.trip,
    extender: view.extender,
    deck_size: view.deckSize,
    gone: view.gone,
  }),
  move: (move) => {
    if (typeof move === 'string') throw new Error('a draw is not a move');
    return {
      action: move.action,
      card: 'card' in move ? move.card : undefined,
      target: move.action === 'play' ? move.target : undefined,
    };
  },
};
