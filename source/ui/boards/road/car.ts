import type { Paint } from '../../theme/paints.ts';

export type CarState = 'rolling' | 'parked' | 'reversing' | 'outOfGas' | 'flat' | 'wrecked';

/** All that a car's picture depends on. */
export interface Pose {
  /** Gives its colours, and its lane. */
  readonly seat: number;
  readonly state: CarState;
  /** How far a drive has got, from 0 to 1. There is exhaust in between. */
  readonly driving?: number;
  /** How far a hit has got, from 0 to 1. Give it its new state as soon as this is above 0. */
  readonly hit?: number;
  /** The same for a cure. */
  readonly cure?: number;
}

export interface RoadCar extends Pose {
  readonly name: string;
  readonly miles: number;
  readonly limited?: boolean;
  /** In place of the usual word for its state. */
  readonly word?: string;
  /** In place of the usual paint behind that word. */
  readonly wordPaint?: Paint;
}

export function isUnderWay(share: number | undefined): share is number {
  return share !== undefined && share > 0 && share < 1;
}
