import { type Result, shareOf } from '../engine/game.ts';
import { type History, type Match, turnsUpTo } from '../engine/match.ts';
import type { Session } from '../engine/session.ts';
import type { Student } from './member.ts';
import type { Seating } from './seating.ts';

/** What a table knows of its game, beyond the record. */
export interface Marks {
  /** It was forced or taken back. */
  readonly changed: boolean;
  /** It has ended once, and that result stands. */
  readonly counted: boolean;
}

export interface FinishedSeat {
  readonly name: string;
  /** Absent for a computer, for the teacher, and for somebody who has not been back since an earlier lesson. */
  readonly student?: Student['id'];
  readonly computer: boolean;
  /** From 1, in order of play. */
  readonly order: number;
  readonly score: number;
  /** 1, 0, or a share of a tie. Partners each have their side's. */
  readonly won: number;
}

export interface FinishedGame {
  /** It is safe as a file's name. */
  readonly id: string;
  /** The table's code. */
  readonly table: string;
  readonly gameNumber: number;
  readonly match: Match;
  readonly history: History;
  readonly changed: boolean;
  readonly seats: readonly FinishedSeat[];
}

/** As far as a game's own history tells. */
export function marksOf({ history }: Session): Marks {
  const changed = history.ahead !== undefined || turnsUpTo(history.last).some(({ forced }) => forced);
  return { changed, counted: false };
}

export function isChange(before: History, after: History): boolean {
  return after.now.forced || after.now.number < before.now.number;
}

export function gameIdOf(table: string, { seed }: Match): string {
  return `${table}-${seed}`;
}

export function finishedGame(
  table: string,
  { match, history }: Session,
  result: Result,
  { occupants, gameNumber, marks: { changed } }: Seating,
): FinishedGame {
  const { game, players, first } = match;
  const sides = game.sides(players.length);
  const seats = players.map(({ name, bot }, seat) => ({
    name,
    student: bot ? undefined : occupants[seat].student?.id,
    computer: bot !== undefined,
    order: ((seat - first + players.length) % players.length) + 1,
    score: result.scores[seat % sides],
    won: shareOf(result, seat % sides),
  }));
  return { id: gameIdOf(table, match), table, gameNumber, match, history, changed, seats };
}
