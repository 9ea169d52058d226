import type { Gear } from './car.ts';

/** A card as a deck file describes it. The effects happen in the order set, add, drive. */
export interface CardData {
  readonly name: string;
  readonly weight: number;
  readonly target: 'self' | 'opponent';
  readonly set?: { readonly gear?: Gear; readonly gas?: number | 'full'; readonly mpg?: number | 'normal' };
  readonly add?: {
    readonly gas?: number;
    readonly miles?: number;
    readonly mpg?: number;
    readonly tank?: number;
  };
  readonly drive?: number;
  /** Earned with --score when the card changes a car. Without it, a hit on the opponent earns 50. */
  readonly points?: number;
}

export const LONGEST_DRIVE: string = 'move 200 miles';

export const CLASSIC_CARDS: readonly CardData[] = [
  { name: 'drain gas from opponent', weight: 1, target: 'opponent', add: { gas: -5 } },
  { name: 'opponent out of gas', weight: 1, target: 'opponent', set: { gas: 0 } },
  { name: 'opponent stop', weight: 1, target: 'opponent', set: { gear: 'park' } },
  { name: 'opponent reverse', weight: 1, target: 'opponent', set: { gear: 'reverse' } },
  { name: 'roll', weight: 7, target: 'self', set: { gear: 'forward' }, points: 25 },
  { name: 'gas can', weight: 7, target: 'self', add: { gas: 1 }, points: 25 },
  { name: 'fill tank', weight: 5, target: 'self', set: { gas: 'full' }, points: 25 },
  { name: 'move 50 miles', weight: 7, target: 'self', drive: 50 },
  { name: 'move 100 miles', weight: 10, target: 'self', drive: 100 },
  { name: LONGEST_DRIVE, weight: 5, target: 'self', drive: 200 },
];

export const EXTRA_CARDS: readonly CardData[] = [
  { name: 'underinflated tires', weight: 2, target: 'opponent', add: { mpg: -4 } },
  { name: 'air pump', weight: 2, target: 'self', set: { mpg: 'normal' }, points: 25 },
  { name: 'extra tank', weight: 1, target: 'self', add: { tank: 5 }, points: 100 },
  { name: 'tow truck', weight: 1, target: 'self', add: { miles: 25 } },
  { name: 'detour', weight: 1, target: 'opponent', add: { miles: -50 } },
];

export const BUILT_IN_CARDS: readonly CardData[] = [...CLASSIC_CARDS, ...EXTRA_CARDS];
