import { useState } from 'react';
import type { Seat, Viewer } from '../../engine/game.ts';
import { hasHands, peopleOf } from '../../engine/match.ts';
import { nextOf, type Session } from '../../engine/session.ts';
import type { Actor } from '../../room/permissions.ts';

export interface Viewpoint {
  /** Whose cards the screen may show. */
  readonly viewer: Viewer;
  /** Whether the screen keeps a place for a hand. */
  readonly holdsCards: boolean;
  /** The person to whom the keyboard must pass first. */
  readonly handOver?: { readonly seat: Seat; readonly lift: () => void };
}

export function useViewer(session: Session, actor: Actor): Viewpoint {
  const [lifted, setLifted] = useState<Viewer>(null);
  const next = nextOf(session);
  const people = peopleOf(session.match);
  const chooser = next.kind === 'choice' ? next.seat : null;
  if (lifted !== null && lifted !== chooser) setLifted(null);

  if (!hasHands(session.match)) return { viewer: null, holdsCards: false };
  if (actor.role !== 'keyboard') return { viewer: actor.seat ?? null, holdsCards: actor.seat !== undefined };
  if (people.length === 1) return { viewer: people[0], holdsCards: true };
  if (session.replay || people.length === 0) return { viewer: chooser, holdsCards: true };
  if (chooser === null || !people.includes(chooser)) return { viewer: null, holdsCards: true };
  if (lifted === chooser) return { viewer: chooser, holdsCards: true };
  return { viewer: null, holdsCards: true, handOver: { seat: chooser, lift: () => setLifted(chooser) } };
}
