import type { Cost, Mistake, Status } from './homework.ts';
import { count, printable, round } from './text.ts';

export const NO_BUILD: Omit<Cost, 'kind'> = { title: 'does not compile', percent: 100 };
export const NO_GAME: Omit<Cost, 'kind'> = { title: 'fails before any roll', percent: 100 };

export const shareOf = (fullPoints: number, percent: number): number => round((fullPoints * percent) / 100);

/** One student's row. */
export interface Mark {
  readonly name: string;
  readonly id: string;
  readonly isLate: boolean;
  readonly status: Status;
  /** Absent where the teacher must decide. */
  readonly points?: number;
  readonly mistakes: readonly Mistake[];
  /** The title of each thing that cost points. */
  readonly faults: readonly string[];
  /** One for each mistake, or else just one. */
  readonly findings: readonly string[];
  /** The findings on one line. */
  readonly message: string;
  /** What the teacher should know, though it costs nothing. */
  readonly notice?: string;
  readonly feedback: readonly string[];
}

export interface Student extends Pick<Mark, 'name' | 'id'> {
  /** Absent until the student is marked. */
  readonly mark?: Mark;
}

/** A class's marks as they come. */
export interface ClassMarks {
  readonly title: string;
  /** For a right program. */
  readonly fullPoints: number;
  readonly costs: readonly Cost[];
  /** In the download's order. */
  readonly students: readonly Student[];
  /** The sheet's path, once it is saved. */
  readonly sheet?: string;
}

export function marksIn({ students }: ClassMarks): Mark[] {
  return students.flatMap(({ mark }) => mark ?? []);
}

/** What follows the name of a student who has a namesake: " (1009)". */
export function idAfterName({ students }: ClassMarks, { name, id }: Student): string {
  const lower = name.toLowerCase();
  const hasNamesake = students.some((other) => other.id !== id && other.name.toLowerCase() === lower);
  return id && hasNamesake ? ` (${printable(id)})` : '';
}

export function fullName(marks: ClassMarks, student: Student): string {
  return printable(student.name) + idAfterName(marks, student);
}

/** How often each word comes, the commonest first. */
export function commonest<Word extends string>(words: readonly Word[]): [word: Word, times: number][] {
  const times = new Map<Word, number>();
  for (const word of words) times.set(word, (times.get(word) ?? 0) + 1);
  return [...times].sort((a, b) => b[1] - a[1]);
}

/** "12 of 30 students", or "30 students" once all are marked. */
export function markedText(marks: ClassMarks): string {
  const [done, all] = [marksIn(marks).length, marks.students.length];
  return `${done < all ? `${done} of ` : ''}${count(all, 'student')}`;
}

/** "17 right, 9 wrong, 1 crashed" */
export function statusesText(marks: ClassMarks): string {
  return commonest(marksIn(marks).map(({ status }) => status))
    .map(([status, times]) => `${times} ${status}`)
    .join(', ');
}

export function pointsText({ points }: Pick<Mark, 'points'>, fullPoints: number): string {
  return points === undefined ? 'no mark yet' : `${points} of ${count(fullPoints, 'point')}`;
}
