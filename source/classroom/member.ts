import { InputError } from '../engine/errors.ts';
import type { Store } from '../room/store.ts';
import type { Claim } from './claims.ts';
import { type Shown, tableIn } from './console-state.ts';
import type { Table } from './table.ts';

/** Somebody in the class, who outlasts a connection and a restart: one vote, and one row in the class's files. */
export interface Student {
  readonly id: number;
  name: string;
  /** The name that they asked for, without the number that makes it distinct. */
  wanted: string;
  /** Whoever gives it is this student. */
  code: string;
  /** Their name on the class list, which stays theirs whatever the teacher calls them. */
  listedAs?: string;
  isNamedByTeacher?: boolean;
  isRemoved?: boolean;
  /** The student whom this one has turned out to be, and who now has their votes, games and seats. */
  sameAs?: Student['id'];
  /** Whether that rests on the teacher's word, which can be taken back. */
  isClaimed?: boolean;
  /** What the claimant was called until then. */
  claimantName?: string;
}

export type Students = ReadonlyMap<Student['id'], Student>;

/** Who a student is now. */
export function current(students: Students, id: Student['id']): Student {
  const student = students.get(id);
  if (!student) throw new Error(`there is no student ${id}`);
  return student.sameAs === undefined ? student : current(students, student.sameAs);
}

/** Answers, from 0, by whoever gave them. The latest comes last. */
export type Votes = Map<Student['id'], number>;

/** Without an answer, it withdraws the vote. */
export function castVote(votes: Votes, id: Student['id'], answer: number | undefined): void {
  votes.delete(id);
  if (answer !== undefined) votes.set(id, answer);
}

/** Of those who have turned out to be one student, the last to answer counts. */
export function countedVotes(students: Students, votes: Votes): Map<Student, number> {
  return new Map([...votes].map(([id, answer]) => [current(students, id), answer]));
}

/** Why the class list keeps somebody at the door: they are not on it, or another has come under their name. */
export type Hold = 'unlisted' | 'taken';

/** Where somebody is: at a table, or else in the lobby. */
export interface Place {
  readonly table?: Table;
  readonly shown?: Shown;
  /** Their answer to the latest question, from 0. */
  readonly vote?: number;
  readonly notice?: string;
  /** They are in the join queue, and not yet in the class. */
  readonly waitsFor?: 'name' | 'teacher';
  readonly hold?: Hold;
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
  /** At the door: the name on the class list that they ask for. */
  listedAs?: string;
  /** At the door: a name that they typed and that is not on it. The class does not see it until they are let in. */
  unlisted?: string;
  /** At the door: the login, or the name in a form, that they came with. Nobody is shown it. */
  cameAs?: string;
  /** What they do when they are at no table, if they are not in the lobby. */
  activity?: 'private game' | 'odds lab';
  /** It only wants a command's output, which no round, question or pause may spoil. */
  readonly skipsLesson?: boolean;
  /** While their terminal is too small to show anything, no round seats them. */
  isScreenTooSmall?: boolean;
  /** Their page has lost its connection and may come back. Meanwhile their screen counts as too small. */
  isAsleep?: boolean;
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
