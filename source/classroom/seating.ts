import type { Seat } from '../engine/game.ts';
import type { Player } from '../engine/players.ts';
import type { Room } from '../room/room.ts';
import type { Store } from '../room/store.ts';
import type { Marks } from './finished.ts';
import type { Member, Student } from './member.ts';

/** Who has one seat of a shared table. */
export interface Occupant {
  /** Absent while the seat is free. */
  readonly player?: Player;
  /** Whose seat it is, even if they have left it. */
  readonly owner?: Member['id'];
  readonly student?: Student;
  /** Whose it was, before the other players gave it to somebody with the same name. Their code takes it back. */
  readonly lender?: Student;
  /** Absent for a computer, and for the teacher, whose screen the class may see. */
  readonly rejoin?: string;
  /** When the person left. */
  readonly goneSince?: number;
}

export function isPersonThere({ player, goneSince }: Occupant): boolean {
  return player !== undefined && !player.bot && goneSince === undefined;
}

/** Whether its person has gone, and no computer has stepped in. */
export function isMissing({ player, goneSince }: Occupant): boolean {
  return goneSince !== undefined && !player?.bot;
}

/** Of a person's seat. */
export function isTeachers({ rejoin }: Occupant): boolean {
  return rejoin === undefined;
}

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
