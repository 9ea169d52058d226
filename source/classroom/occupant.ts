import type { Player } from '../engine/players.ts';
import type { Member } from './member.ts';
import type { Student } from './student.ts';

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
