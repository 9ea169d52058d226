import { isRefusal, type Next, type Seat } from './game.ts';
import { replaced } from './lists.ts';
import {
  back,
  endingAt,
  forward,
  type History,
  jump,
  type Match,
  nextAfter,
  opening,
  outcomeOf,
  peopleOf,
  takeTurn,
} from './match.ts';
import type { Player } from './players.ts';

/** `paused` wants any key, `waiting` wants a player's choice, and `animating` shows the turn just taken. */
export type Phase = 'paused' | 'waiting' | 'animating' | 'over';

export type Action =
  | { readonly type: 'continue' }
  /** `sure` lets it drop more than a round of the turns that lie ahead. */
  | { readonly type: 'move'; readonly step: unknown; readonly sure?: boolean }
  /** "What if?" Without a step, the outcome is left to chance again. */
  | { readonly type: 'force'; readonly step?: unknown; readonly sure?: boolean }
  | { readonly type: 'settle' }
  | { readonly type: 'back' }
  | { readonly type: 'forward' }
  | { readonly type: 'jump'; readonly turn: number }
  | { readonly type: 'autoplay'; readonly on: boolean }
  | { readonly type: 'openHands'; readonly on: boolean }
  /** Gives a seat to a computer, or to a person. */
  | { readonly type: 'seat'; readonly seat: Seat; readonly player: Player };

/** The actions that can take a game down another path. */
export type Play = Extract<Action, { type: 'move' | 'force' }>;

export interface Session {
  readonly match: Match;
  readonly history: History;
  readonly phase: Phase;
  readonly autoplay: boolean;
  /** The people at one keyboard do without hand-overs. It is no part of the record. */
  readonly openHands?: boolean;
  /** A replay moves through its history and never adds to it. */
  readonly replay: boolean;
  /** The last action other than an animation's end, for the inspector. */
  readonly action?: Action;
  /** Why the last action did nothing. */
  readonly refusal?: string;
}

export function openSession(
  match: Match,
  history: History = endingAt(opening(match)),
  replay: boolean = false,
): Session {
  return settle({ match, history, replay, phase: 'paused', autoplay: false });
}

export function nextOf({ match, history }: Session): Next<unknown> {
  return nextAfter(match, history.now);
}

export function isAtSheet(session: Session): boolean {
  const next = nextOf(session);
  return next.kind === 'chance' && next.pause === 'sheet';
}

function isAsBefore({ match, history }: Session, step: unknown): boolean {
  const { notation } = match.game;
  return history.ahead !== undefined && notation.write(history.ahead.turn.steps[0]) === notation.write(step);
}

/** What a player must be asked first, if a play would drop more than a round of the turns that lie ahead. */
export function lossFrom(session: Session, { type, step, sure }: Play): string | undefined {
  const { now, last } = session.history;
  const turns = last.number - now.number;
  if (sure || turns <= session.match.players.length) return undefined;
  return type === 'move' && isAsBefore(session, step)
    ? undefined
    : `this drops the ${turns} turns that lie ahead`;
}

/** The one reducer: it runs the turns and the pauses of every game. */
export function reduce(before: Session, action: Action): Session {
  const session = {
    ...before,
    refusal: undefined,
    action: action.type === 'settle' ? before.action : action,
  };
  switch (action.type) {
    case 'continue':
      return session.phase === 'animating' ? settle(session) : carryOn(session);
    case 'move':
      return move(session, action);
    case 'force':
      return force(session, action);
    case 'settle':
      return settle(session);
    case 'back':
      return travel(session, back);
    case 'forward':
      return travel(session, forward);
    case 'jump':
      return settle({ ...session, autoplay: false, history: jump(session.history, action.turn) });
    case 'autoplay':
      return { ...session, autoplay: action.on && session.phase !== 'over' };
    case 'openHands':
      return { ...session, openHands: action.on };
    case 'seat': {
      const players = replaced(session.match.players, action.seat, action.player);
      return settle({ ...session, match: { ...session.match, players } });
    }
  }
}

function settle(session: Session): Session {
  const next = nextOf(session);
  const { match, history, replay, autoplay } = session;
  if (next.kind === 'result') return { ...session, phase: 'over', autoplay: false };
  if (replay) return { ...session, phase: 'paused', autoplay: autoplay && history.ahead !== undefined };
  // A computer that has already made this choice is not asked again.
  const open = next.kind === 'choice' && !(history.ahead && match.players[next.seat].bot);
  return { ...session, phase: open ? 'waiting' : 'paused' };
}

function carryOn(session: Session): Session {
  if (session.phase !== 'paused') return session;
  // Playing on after going back repeats what happened, so undo is no re-roll.
  if (session.history.ahead) return repeat(session);
  const next = nextOf(session);
  return next.kind === 'chance' ? play(session, outcomeOf(session.match, next), false) : session;
}

function move(session: Session, action: Play): Session {
  if (nextOf(session).kind !== 'choice') return { ...session, refusal: 'there is nothing to choose now' };
  const refusal = lossFrom(session, action);
  if (refusal) return { ...session, refusal };
  return isAsBefore(session, action.step) ? repeat(session) : play(session, action.step, false);
}

function force(session: Session, action: Play): Session {
  const next = nextOf(session);
  if (next.kind !== 'chance' || next.pause !== 'turn')
    return { ...session, refusal: 'there is nothing to force now' };
  const refusal = lossFrom(session, action);
  if (refusal) return { ...session, refusal };
  return play(session, action.step ?? outcomeOf(session.match, next), action.step !== undefined);
}

function repeat(session: Session): Session {
  return { ...session, history: forward(session.history), phase: 'animating' };
}

function play(session: Session, step: unknown, forced: boolean): Session {
  if (session.replay) return { ...session, refusal: 'the record ends here' };
  const turn = takeTurn(session.match, session.history.now, step, forced);
  return isRefusal(turn)
    ? { ...session, ...turn }
    : { ...session, history: endingAt(turn), phase: 'animating' };
}

/** Steps over the computers' choices, which they would only make again at once. */
function travel(session: Session, step: (history: History) => History): Session {
  const { match, history, replay } = session;
  const moved = settle({ ...session, autoplay: false, history: step(history) });
  const next = nextOf(moved);
  const people = peopleOf(match).length > 0;
  const skip = !replay && people && next.kind === 'choice' && match.players[next.seat].bot;
  return skip && moved.history !== history ? travel(moved, step) : moved;
}
