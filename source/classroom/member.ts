import type { Store } from '../room/store.ts';
import type { Table } from './table.ts';

/** Where somebody is: at a table, or else in the lobby. */
export interface Place {
  readonly table?: Table;
  /** The table that the teacher has put on everyone's screen. */
  readonly shownTable?: Table;
  readonly notice?: string;
  /** The teacher has asked to quit, which would end everybody's games. */
  readonly quitting?: boolean;
}

/** One connection, or the teacher. */
export interface Member {
  readonly id: number;
  readonly role: 'teacher' | 'guest';
  name: string;
  /** Where they connect from. A whole class may share one. */
  readonly address: string;
  readonly place: Store<Place>;
  /** Ends their connection, with a reason to show them. */
  readonly dismiss: (reason: string) => void;
}

/** The table on a member's screen: for a student, the one that the teacher shows comes first. */
export function tableInView({ role, place }: Member): Table | undefined {
  const { table, shownTable } = place.get();
  return (role === 'guest' && shownTable) || table;
}
