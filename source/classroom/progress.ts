import type { Standing } from '../engine/game.ts';
import { sideNamesOf } from '../engine/match.ts';
import { nextOf } from '../engine/session.ts';
import { isMissing, isPersonThere } from './seating.ts';
import type { Table } from './table.ts';

/** How a table is getting on. It holds only what any watcher may know. */
export interface Progress {
  /** `result` has another game to come, or may have; `done` has played all the games of its round. */
  readonly stage: 'seating' | 'playing' | 'result' | 'done';
  /** From 1. */
  readonly gameNumber: number;
  /** Absent outside a round. */
  readonly games?: number;
  /** The turns that have been taken. */
  readonly turn: number;
  readonly onTurn?: string;
  /** Names of sides, as are `leaders` and `winners`. */
  readonly sides: readonly string[];
  readonly standing?: Standing;
  /** Empty while all are level. */
  readonly leaders: readonly string[];
  readonly winners: readonly string[];
  /** The person on turn, or those who have not yet seen the result. */
  readonly waitingFor: readonly string[];
  /** By the classroom's clock. */
  readonly waitingSince: number;
  readonly missing: readonly string[];
  /** It was forced or taken back, and so is left out of the pool. */
  readonly changed: boolean;
}

function leadersOf(sides: readonly string[], figures: readonly number[]): string[] {
  const leaders = sides.filter((_, side) => figures[side] === Math.max(...figures));
  return leaders.length < sides.length ? leaders : [];
}

export function progressOf(table: Table): Progress {
  const { room, occupants, gameNumber, games, seen, marks } = table.get();
  const names = occupants.map(({ player }) => player?.name ?? '');
  const blank = {
    gameNumber,
    games,
    turn: 0,
    sides: [],
    leaders: [],
    winners: [],
    waitingFor: [],
    waitingSince: table.play.turnSince,
    missing: names.filter((_, seat) => isMissing(occupants[seat])),
    changed: marks.changed,
  };
  if (!room) return { ...blank, stage: 'seating' };
  const { match, history } = room.session;
  const { game, players } = match;
  const sides = sideNamesOf(match);
  const standing = game.standing?.(game.rules.view(history.now.state, null));
  const leaders = leadersOf(sides, standing?.figures ?? []);
  const begun = { ...blank, turn: history.now.number, sides, standing, leaders };
  const next = nextOf(room.session);
  if (next.kind !== 'result') {
    const { name, bot } = players[next.seat];
    return { ...begun, stage: 'playing', onTurn: name, waitingFor: bot ? [] : [name] };
  }
  const winners = next.winners.map((side) => sides[side]);
  if (table.isDone()) return { ...begun, stage: 'done', winners };
  const reading = names.filter((_, seat) => isPersonThere(occupants[seat]) && !seen.includes(seat));
  return { ...begun, stage: 'result', winners, waitingFor: games || seen.length > 0 ? reading : [] };
}
