import type { Seat, Viewer } from '../engine/game.ts';
import { type Match, peopleOf, traitsOf } from '../engine/match.ts';
import { nextOf, type Session } from '../engine/session.ts';
import type { Actor } from '../room/permissions.ts';

export interface Visibility {
  /** Whose cards may be shown, or counted as known. */
  readonly viewer: Viewer;
  /** The person to whom the keyboard must pass first. */
  readonly handOver?: Seat;
}

function chooserOf(session: Session): Viewer {
  const next = nextOf(session);
  return next.kind === 'choice' ? next.seat : null;
}

/** The seat that "you" means all through a game: one's own at a table, or the only person's at a keyboard. */
export function ownSeat({ match }: Session, actor: Actor): Viewer {
  if (actor.role !== 'keyboard') return actor.seat ?? null;
  const people = peopleOf(match);
  return people.length === 1 ? people[0] : null;
}

/** `revealed` is the person who has asked to see their cards, for as long as `stillRevealed` keeps them. */
export function visibilityOf(session: Session, actor: Actor, revealed: Viewer): Visibility {
  const { match, replay, openHands } = session;
  const people = peopleOf(match);
  if (actor.role !== 'keyboard' || people.length === 1) return { viewer: ownSeat(session, actor) };
  const chooser = chooserOf(session);
  if (replay || people.length === 0) return { viewer: chooser };
  if (chooser === null || !people.includes(chooser)) return { viewer: null };
  const covered = traitsOf(match).secrets && !openHands && revealed !== chooser;
  return covered ? { viewer: null, handOver: chooser } : { viewer: chooser };
}

/** Cards are covered again once the game waits for anything else, since the others then look. */
export function stillRevealed(session: Session, revealed: Viewer): Viewer {
  return revealed === chooserOf(session) ? revealed : null;
}

/** Until the game ends, the seed would tell hidden cards, and at a shared table the future. */
export function hidesSeed(match: Match, shared: boolean): boolean {
  return shared || traitsOf(match).secrets;
}

/** The seed, if a screen may show it now. */
export function shownSeed({ match, phase }: Session, shared: boolean): number | undefined {
  return phase === 'over' || !hidesSeed(match, shared) ? match.seed : undefined;
}
