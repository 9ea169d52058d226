import type { Question } from '../engine/game.ts';
import { runIsolated, type Stop } from '../room/store.ts';
import type { FinishedGame } from './finished.ts';
import type { Member } from './member.ts';
import type { Student } from './student.ts';

export type ClassEvent =
  | { readonly type: 'connected'; readonly member: Member }
  | { readonly type: 'disconnected'; readonly member: Member }
  /** With `former`, the member has turned out to be another student, and `former` is no longer connected. */
  | { readonly type: 'renamed'; readonly member: Member; readonly from: string; readonly former?: Student }
  | { readonly type: 'removed'; readonly member: Member }
  | { readonly type: 'asked'; readonly question: Question }
  /** It replaces the student's earlier vote on this question. `answer` counts from 0. */
  | {
      readonly type: 'voted';
      readonly question: Question;
      readonly student: Student;
      readonly answer: number;
    }
  | { readonly type: 'revealed'; readonly question: Question; readonly counts: readonly number[] }
  /** Once for each game, even if it is taken back and finished again. */
  | ({ readonly type: 'finished' } & FinishedGame)
  | { readonly type: 'news'; readonly text: string };

/** All that happens in a class, in order. The log, the pool and the class's files are made from it. */
export class ClassEvents {
  readonly #listeners: Set<(event: ClassEvent) => void> = new Set();

  subscribe(listener: (event: ClassEvent) => void): Stop {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(event: ClassEvent): void {
    for (const listener of [...this.#listeners]) runIsolated(() => listener(event));
  }
}

/** The student whose vote, if it is still open, an event withdraws. */
export function studentWithdrawnBy(event: ClassEvent): Student | undefined {
  if (event.type === 'renamed') return event.former;
  return event.type === 'removed' ? event.member.student : undefined;
}

export function newsOfEnd(table: string): string {
  return `table ${table}: the game is over`;
}

/** An event's line in the server's log, if it has one. */
export function logLineOf(event: ClassEvent): string | undefined {
  switch (event.type) {
    case 'connected':
      return `${event.member.name} connects from ${event.member.address}`;
    case 'disconnected':
      return `${event.member.name} disconnects`;
    case 'renamed':
      return `${event.from} is now called ${event.member.name}`;
    case 'finished':
      return newsOfEnd(event.table);
    case 'news':
      return event.text;
    default:
      return undefined;
  }
}
