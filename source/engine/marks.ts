import type { Mistake, Status } from './homework.ts';
import { count } from './text.ts';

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
  readonly message: string;
  /** What the teacher should know, though it costs nothing. */
  readonly notice?: string;
  readonly feedback: readonly string[];
}

/** A class's marks as they come. */
export interface ClassMarks {
  readonly title: string;
  /** For a right program. */
  readonly fullPoints: number;
  /** In the download's order. A student who is not yet marked has only a name. */
  readonly students: readonly { readonly name: string; readonly mark?: Mark }[];
  /** The sheet's path, once it is saved. */
  readonly sheet?: string;
}

export function marksIn({ students }: ClassMarks): Mark[] {
  return students.flatMap(({ mark }) => mark ?? []);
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
