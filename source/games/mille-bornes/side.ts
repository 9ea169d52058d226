import { type Card, HAZARDS, type Hazard, isDistance, isSafety, MILES, type Safety } from './cards.ts';

export const MOST_200S: number = 2;
export const SPEED_LIMIT: number = 50;

const NO_NEED = {
  Gasoline: 'you are not out of gas',
  'Spare Tire': 'you have no flat tire',
  Repairs: 'you have had no accident',
} as const;

/** What lies on the table in front of one player, or of a pair. */
export interface Side {
  /** The top of the battle pile: Roll, a live hazard, or `null` for an empty pile or a remedy. */
  readonly battle: 'Roll' | Hazard | null;
  readonly limited: boolean;
  readonly miles: number;
  readonly twoHundreds: number;
  readonly safeties: readonly Safety[];
  /** The safeties that were played as a coup fourré. */
  readonly coups: readonly Safety[];
}

export const NEW_SIDE: Side = {
  battle: null,
  limited: false,
  miles: 0,
  twoHundreds: 0,
  safeties: [],
  coups: [],
};

export function liveHazard({ battle }: Side): Hazard | null {
  return battle === 'Roll' ? null : battle;
}

export function isRolling(side: Side): boolean {
  return side.battle === 'Roll' || (side.battle === null && side.safeties.includes('Right of Way'));
}

/** The card that a side needs before it can drive. */
export function needs(side: Side): Card {
  return HAZARDS[liveHazard(side) ?? 'Stop'].remedy;
}

/** Why a side cannot play a distance card or a remedy, if it cannot. A safety can always be played. */
export function whyNotOwn(side: Side, card: Exclude<Card, Hazard>, trip: number): string | undefined {
  if (isSafety(card)) return undefined;
  if (card === 'End of Limit') return side.limited ? undefined : 'you have no speed limit';
  if (card !== 'Roll' && !isDistance(card)) return card === needs(side) ? undefined : NO_NEED[card];
  if (!isRolling(side)) return card === needs(side) ? undefined : `you need ${needs(side)} first`;
  if (card === 'Roll') return 'you are already rolling';
  if (side.limited && MILES[card] > SPEED_LIMIT) return 'it is over the speed limit';
  if (card === '200' && side.twoHundreds === MOST_200S) return 'you have used both 200s';
  return side.miles + MILES[card] > trip ? `it would pass mile ${trip}` : undefined;
}

/** Why a hazard cannot land on a side, if it cannot. The words follow a subject such as "your rival". */
export function whyNotOn(target: Side, hazard: Hazard): string | undefined {
  const { safety } = HAZARDS[hazard];
  if (target.safeties.includes(safety)) return `has ${safety}`;
  if (hazard === 'Speed Limit') return target.limited ? 'already has a limit' : undefined;
  return isRolling(target) ? undefined : 'is not rolling';
}

export function afterHazard(side: Side, hazard: Hazard): Side {
  return hazard === 'Speed Limit' ? { ...side, limited: true } : { ...side, battle: hazard };
}

export function afterOwn(side: Side, card: Exclude<Card, Hazard>): Side {
  if (isDistance(card)) {
    const twoHundreds = side.twoHundreds + (card === '200' ? 1 : 0);
    return { ...side, miles: side.miles + MILES[card], twoHundreds };
  }
  if (card === 'End of Limit') return { ...side, limited: false };
  if (!isSafety(card)) return { ...side, battle: card === 'Roll' ? 'Roll' : null };
  const hazard = liveHazard(side);
  return {
    ...side,
    battle: hazard && HAZARDS[hazard].safety === card ? null : side.battle,
    limited: side.limited && card !== 'Right of Way',
    safeties: [...side.safeties, card],
  };
}
