import type { Seat } from '../engine/game.ts';
import type { Room } from '../room/room.ts';
import type { Store } from '../room/store.ts';
import type { Marks } from './finished.ts';
import type { Occupant } from './occupant.ts';

export interface Seating {
  readonly occupants: readonly Occupant[];
  /** Absent until the seats are full. */
  readonly room?: Room;
  /** The seats that have been idle or gone for too long. */
  readonly stalled: readonly Seat[];
  /** The seats that have seen the result, and are ready for the next game. */
  readonly seen: readonly Seat[];
  /** From 1. */
  readonly gameNumber: number;
  /** How many games the table plays, while it is part of a round. */
  readonly games?: number;
  readonly marks: Marks;
}

export const UNMARKED: Marks = { changed: false, counted: false };

export function changeSeating(seating: Store<Seating>, change: Partial<Seating>): void {
  seating.set({ ...seating.get(), ...change });
}
