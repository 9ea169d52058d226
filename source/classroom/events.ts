import type { Question, Seat } from '../engine/game.ts';
import { runIsolated, type Stop } from '../room/store.ts';
import type { FinishedGame } from './finished.ts';
import type { Member, Student } from './member.ts';

export type ClassEvent =
  | { readonly type: 'connected'; readonly member: Member }
  | { readonly type: 'disconnected'; readonly member: Member }
  /** They have given another student's code, and are now that student. */
  | { readonly type: 'identified'; readonly member: Member }
  /** A new student, or any change to one. */
  | { readonly type: 'student'; readonly student: Student }
  /** A seat has a new code, or a new student. */
  | {
      readonly type: 'seated';
      readonly table: string;
      readonly seat: Seat;
      readonly code?: string;
      readonly student?: Student['id'];
      readonly lender?: Student['id'];
    }
  | { readonly type: 'asked'; readonly question: Question }
  /** It replaces the student's earlier vote on the latest question. `answer` counts from 0; without one, it withdraws the vote. */
  | { readonly type: 'voted'; readonly student: Student['id']; readonly answer?: number }
  | { readonly type: 'revealed'; readonly counts: readonly number[] }
  /** Once for each game, even if it is taken back and finished again. */
  | ({ readonly type: 'finished' } & FinishedGame)
  | { readonly type: 'closed'; readonly table: string }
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
    case 'closed':
      return `table ${event.table}: closed`;
    case 'finished':
      return newsOfEnd(event.table);
    case 'news':
      return event.text;
    default:
      return undefined;
  }
}
