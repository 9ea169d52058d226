import type { Seat } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { type Chair, isPersonThere, isTeachers } from './chair.ts';

const MINUTE: number = 60_000;
/** After this long idle or gone, the other players may give a seat to a computer. */
export const PATIENCE: number = MINUTE;
/** After this long, a seat that keeps other people waiting goes to a computer unasked. */
export const LAST_PATIENCE: number = 5 * MINUTE;

export interface Delays {
  /** The seats that have been idle or gone for too long. */
  readonly stalled: readonly Seat[];
  /** Whether a computer should now take the seat on turn. */
  readonly overdue: boolean;
  /** In milliseconds: how soon either of those could change. */
  readonly nextCheck: number;
}

/** A teacher who is there may talk for as long as it takes, and so may somebody who plays only computers. */
function keepsOthersWaiting(chairs: readonly Chair[], seat: Seat): boolean {
  const teaching = chairs.some((chair) => isPersonThere(chair) && isTeachers(chair));
  return (
    !teaching &&
    !chairs[seat].player?.bot &&
    chairs.some((chair, other) => other !== seat && isPersonThere(chair))
  );
}

export function delaysAt(chairs: readonly Chair[], onTurn: Seat, turnSince: number, now: number): Delays {
  const dues = chairs.map(({ player, goneSince = Infinity }, seat) =>
    player?.bot ? Infinity : Math.min(goneSince, seat === onTurn ? turnSince : Infinity) + PATIENCE,
  );
  const lastDue = keepsOthersWaiting(chairs, onTurn) ? turnSince + LAST_PATIENCE : Infinity;
  return {
    stalled: range(chairs.length).filter((seat) => dues[seat] <= now),
    overdue: lastDue <= now,
    nextCheck: Math.min(...[...dues, lastDue].filter((due) => due > now)) - now,
  };
}
