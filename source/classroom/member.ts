import { InputError } from '../engine/errors.ts';
import type { Store } from '../room/store.ts';
import type { Claim } from './claims.ts';
import { type Shown, tableIn } from './console-state.ts';
import type { Student } from './student.ts';
import type { Table } from './table.ts';

/** Where somebody is: at a table, or else in the lobby. */
export interface Place {
  readonly table?: Table;
  readonly shown?: Shown;
  /** Their answer to the latest question, from 0. */
  readonly vote?: number;
  readonly notice?: string;
  /** They are in the join queue, and not yet in the class. */
  readonly waitsFor?: 'name' | 'teacher';
  /** Whom they could be taken for. */
  readonly claim?: Claim;
  /** The teacher has asked to quit, which would end everybody's games. */
  readonly quitting?: boolean;
}

/** One connection, or the teacher. */
export interface Member {
  readonly id: number;
  readonly role: 'teacher' | 'guest';
  name: string;
  /** The name that they asked for, without the number that makes it distinct. */
  wanted: string;
  /** What they do when they are at no table, if they are not in the lobby. */
  activity?: 'private game' | 'odds lab';
  /** It only wants a command's output, which no round, question or pause may spoil. */
  readonly skipsLesson?: boolean;
  /** Absent for the teacher, in the join queue, and for whoever skips the lesson. Several windows may be one student. */
  student?: Student;
  /** The student whose code they gave, though the teacher has given that name to somebody else. */
  earlierSelf?: Student;
  /** When they connected, by the classroom's clock. */
  readonly since: number;
  /** A name whose student they cannot be, or were refused. */
  ruledOut?: string;
  /** Where they connect from. A whole class may share one. */
  readonly address: string;
  readonly place: Store<Place>;
  /** Ends their connection, with a reason to show them. */
  dismiss: (reason: string) => void;
}

export function takesPart({ role, skipsLesson }: Member): boolean {
  return role === 'guest' && !skipsLesson;
}

export function checkTeacher({ role }: Member): void {
  if (role !== 'teacher') throw new InputError('only the teacher can do that.');
}

/** What has taken a student's screen. The teacher's own stays free. */
export function shownTo({ role, place }: Member): Shown | undefined {
  return role === 'guest' ? place.get().shown : undefined;
}

/** The table on a member's screen: for a student, what the teacher shows comes first, and may be no table. */
export function tableInView(member: Member): Table | undefined {
  const shown = shownTo(member);
  return shown ? tableIn(shown) : member.place.get().table;
}
