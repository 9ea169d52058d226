import { useState } from 'react';
import type { Seat, Viewer } from '../../../engine/game.ts';
import { peopleOf, traitsOf } from '../../../engine/match.ts';
import { nextOf, type Session } from '../../../engine/session.ts';
import type { Actor } from '../../../room/permissions.ts';

export interface Viewpoint {
  /** Whose cards the screen may show. */
  readonly viewer: Viewer;
  /** Whether the screen keeps a place for a hand or a list of moves. */
  readonly plays: boolean;
  /** The person to whom the keyboard must pass first. */
  readonly handOver?: { readonly seat: Seat; readonly lift: () => void };
}

export function useViewer(session: Session, actor: Actor, showsAllHands: boolean = false): Viewpoint {
  const [lifted, setLifted] = useState<Viewer>(null);
  const next = nextOf(session);
  const people = peopleOf(session.match);
  const chooser = next.kind === 'choice' ? next.seat : null;
  if (lifted !== null && lifted !== chooser) setLifted(null);

  if (showsAllHands) return { viewer: null, plays: true };
  if (!traitsOf(session.match).secrets)
    return { viewer: null, plays: actor.role === 'keyboard' || actor.seat !== undefined };
  if (actor.role !== 'keyboard') return { viewer: actor.seat ?? null, plays: actor.seat !== undefined };
  if (people.length === 1) return { viewer: people[0], plays: true };
  if (session.replay || people.length === 0) return { viewer: chooser, plays: true };
  if (chooser === null || !people.includes(chooser)) return { viewer: null, plays: true };
  if (lifted === chooser || session.openHands) return { viewer: chooser, plays: true };
  return { viewer: null, plays: true, handOver: { seat: chooser, lift: () => setLifted(chooser) } };
}
