import type { Game, Question } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { ConsoleState, ShownKind } from './console-state.ts';
import type { Marks } from './finished.ts';
import type { Student, Votes } from './member.ts';
import type { PooledGame } from './pool.ts';
import type { RoundPlan } from './round.ts';

export interface SavedTable {
  readonly code: string;
  readonly session: Session;
  /** By seat. */
  readonly rejoins: readonly (string | undefined)[];
  readonly lenders?: readonly (Student['id'] | undefined)[];
  readonly marks?: Marks;
  readonly gameNumber?: number;
}

/** Tables are named by their codes. */
export interface SavedRound extends RoundPlan {
  readonly tables: readonly string[];
  readonly leftBehind: readonly string[];
}

/** All of a lesson that a restart brings back. */
export interface SavedLesson {
  readonly students: readonly Student[];
  /** Whom each seat's code was given to. */
  readonly seatCodes: ReadonlyMap<string, Student['id']>;
  /** Those who have answered any question. */
  readonly voters: readonly Student['id'][];
  readonly question?: Question;
  readonly votes: Votes;
  readonly counts?: readonly number[];
  readonly games: readonly PooledGame[];
  readonly rules: ReadonlyMap<Game, unknown>;
  readonly round?: SavedRound;
  readonly oddsHidden: boolean;
  readonly locked: boolean;
  readonly shown?: ShownKind | { readonly table: string };
  readonly console: ConsoleState;
}
