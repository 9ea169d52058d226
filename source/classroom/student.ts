/** Somebody in the class, who outlasts a connection and a restart: one vote, and one row in the class's files. */
export interface Student {
  readonly id: number;
  name: string;
  /** The name that they asked for, without the number that makes it distinct. */
  wanted: string;
  /** Whoever gives it is this student. */
  code: string;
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
