import type { Seat } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import { isPersonThere, isTeachers, type Occupant } from './seating.ts';

const MINUTE: number = 60_000;
/** After this long idle or gone, the other players may give a seat to a computer. */
export const IDLE_MS: number = MINUTE;
/** After this long, a seat that keeps other people waiting goes to a computer unasked. */
export const TAKEOVER_MS: number = 5 * MINUTE;

/** After this long, the next game starts without those who are still looking at the result. */
export const RESULT_MS: number = 15_000;

export interface Delays {
  /** The seats that have been idle or gone for too long. */
  readonly stalled: readonly Seat[];
  /** Whether a computer should now take the seat on turn. */
  readonly overdue: boolean;
  /** In milliseconds: how soon either of those could change. */
  readonly nextCheck: number;
}

/** A teacher who is there may talk for as long as it takes, and so may somebody who plays only computers. */
function keepsOthersWaiting(occupants: readonly Occupant[], seat: Seat): boolean {
  const teaching = occupants.some((occupant) => isPersonThere(occupant) && isTeachers(occupant));
  return (
    !teaching &&
    !occupants[seat].player?.bot &&
    occupants.some((occupant, other) => other !== seat && isPersonThere(occupant))
  );
}

export function delaysAt(
  occupants: readonly Occupant[],
  onTurn: Seat,
  turnSince: number,
  now: number,
): Delays {
  const dues = occupants.map(({ player, goneSince = Infinity }, seat) =>
    player?.bot ? Infinity : Math.min(goneSince, seat === onTurn ? turnSince : Infinity) + IDLE_MS,
  );
  const lastDue = keepsOthersWaiting(occupants, onTurn) ? turnSince + TAKEOVER_MS : Infinity;
  return {
    stalled: range(occupants.length).filter((seat) => dues[seat] <= now),
    overdue: lastDue <= now,
    nextCheck: Math.min(...[...dues, lastDue].filter((due) => due > now)) - now,
  };
}
