import type { Player } from '../engine/players.ts';
import type { Member } from './member.ts';

/** One seat at a shared table. */
export interface Chair {
  /** Absent while the seat is free. */
  readonly player?: Player;
  /** Whose seat it is, even if they have left it. */
  readonly owner?: Member['id'];
  /** Absent for a computer, and for the teacher, whose screen the class may see. */
  readonly rejoin?: string;
  /** When the person left. */
  readonly goneSince?: number;
}

export function isPersonThere({ player, goneSince }: Chair): boolean {
  return player !== undefined && !player.bot && goneSince === undefined;
}

/** Whether its person has gone, and no computer has stepped in. */
export function isMissing({ player, goneSince }: Chair): boolean {
  return goneSince !== undefined && !player?.bot;
}

/** Of a person's chair. */
export function isTeachers({ rejoin }: Chair): boolean {
  return rejoin === undefined;
}
