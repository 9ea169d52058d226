import { useState } from 'react';
import type { Seat, Viewer } from '../../../engine/game.ts';
import { traitsOf } from '../../../engine/match.ts';
import type { Session } from '../../../engine/session.ts';
import { stillRevealed, visibilityOf } from '../../../presentation/viewer.ts';
import type { Actor } from '../../../room/permissions.ts';

export interface Viewpoint {
  /** Whose cards the screen may show. */
  readonly viewer: Viewer;
  /** Whether the screen keeps a place for a hand or a list of moves. */
  readonly plays: boolean;
  /** The person to whom the keyboard must pass first. */
  readonly handOver?: { readonly seat: Seat; readonly reveal: () => void };
}

export function useViewer(session: Session, actor: Actor, showsAllHands: boolean = false): Viewpoint {
  const [revealed, setRevealed] = useState<Viewer>(null);
  if (stillRevealed(session, revealed) !== revealed) setRevealed(null);
  const plays = showsAllHands || actor.role === 'keyboard' || actor.seat !== undefined;
  // With nothing to hide, all screens have one viewer, and so share their odds.
  if (showsAllHands || !traitsOf(session.match).secrets) return { viewer: null, plays };
  const { viewer, handOver: seat } = visibilityOf(session, actor, revealed);
  return {
    viewer,
    plays,
    handOver: seat === undefined ? undefined : { seat, reveal: () => setRevealed(seat) },
  };
}
