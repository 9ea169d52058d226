import type { Feat, Standing } from '../../engine/game.ts';
import { totalOf } from '../sheet.ts';
import type { MilleKinds, MilleView } from './state.ts';

export const feats: readonly Feat<MilleKinds>[] = [
  {
    name: 'bestHand',
    label: 'Best hand',
    kept: 'best',
    figureOf: (event, side) => (event.type === 'hand' ? totalOf(event.sheet)[side] : 0),
  },
  {
    name: 'coups',
    label: 'Coups',
    kept: 'total',
    figureOf: (event, side, sides) =>
      event.type === 'move' && event.action === 'coup' && event.seat % sides === side ? 1 : 0,
  },
];

/** Until a hand has been scored, only the miles tell who leads. */
export function standing({ totals, sides }: MilleView): Standing {
  return totals.some(Boolean)
    ? { figures: totals, unit: 'points' }
    : { figures: sides.map((side) => side.miles), unit: 'miles' };
}
