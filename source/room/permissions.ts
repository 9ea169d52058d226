import type { Seat } from '../engine/game.ts';
import { peopleOf, traitsOf } from '../engine/match.ts';
import { type Action, nextOf, type Session } from '../engine/session.ts';

/** `keyboard` has the game to itself. The others are at a table that is shared over SSH. */
export interface Actor {
  readonly role: 'keyboard' | 'teacher' | 'guest';
  readonly seat?: Seat;
}

export const KEYBOARD: Actor = { role: 'keyboard' };

/** Somebody at a shared table who has no seat and no say. */
export const WATCHER: Actor = { role: 'guest' };

export type Right = Action['type'] | 'hint';

/** Whether the next step is this actor's to take. */
export function isOnTurn(session: Session, actor: Actor): boolean {
  const next = nextOf(session);
  if (next.kind === 'result') return false;
  return !session.match.players[next.seat].bot && (actor.role === 'keyboard' || actor.seat === next.seat);
}

export function isComputersTurn(session: Session): boolean {
  const next = nextOf(session);
  return next.kind !== 'result' && session.match.players[next.seat].bot !== undefined;
}

/** Who may do what: the one place that says so. */
export function may(session: Session, actor: Actor, right: Right): boolean {
  const { match, replay } = session;
  const alone = actor.role === 'keyboard';
  const { secrets, choices } = traitsOf(match);
  const teaching = actor.role === 'teacher' && !secrets;
  switch (right) {
    case 'continue':
    case 'settle':
      return alone || isOnTurn(session, actor) || (teaching && isComputersTurn(session));
    case 'move':
      return !replay && isOnTurn(session, actor);
    case 'back':
    case 'forward':
    case 'jump':
      // Going back would show one person what another holds.
      return teaching || (alone && (replay || !secrets || peopleOf(match).length <= 1));
    case 'force':
      return !replay && (teaching || (alone && !secrets));
    case 'autoplay':
      return alone || teaching;
    case 'openHands':
      return alone && secrets && !replay && peopleOf(match).length > 1;
    case 'hint':
      return alone && choices && !replay;
    case 'seat':
      // Only a table changes its seats, by rules of its own.
      return false;
  }
}
