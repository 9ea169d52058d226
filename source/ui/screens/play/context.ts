import { type ReactNode, useState } from 'react';
import type { Kinds, Seat, Viewer } from '../../../engine/game.ts';
import { eventsOf, type Match, type Turn, traitsOf } from '../../../engine/match.ts';
import type { Session } from '../../../engine/session.ts';
import { stillRevealed, visibilityOf } from '../../../presentation/viewer.ts';
import type { Access } from '../../../room/access.ts';
import type { Saver } from '../../../room/files.ts';
import { paceOf } from '../../../room/pace.ts';
import type { Actor } from '../../../room/permissions.ts';
import { Room } from '../../../room/room.ts';
import type { EarlierTurn, TurnView } from '../../boards/board.ts';
import type { Message } from '../../components/screen.tsx';
import type { Host } from '../../context/host.ts';
import type { Bindings, PageProps } from '../../input/use-keys.ts';

export interface ReviewProps extends PageProps {
  readonly match: Match;
  readonly last: Turn;
  /** Who is looking. At a shared table, the sentence begins with their side, and nobody wanders off into a copy. */
  readonly actor?: Actor;
}

/** One person at one game, whether it is their own or a shared table. */
export interface PlayContext {
  readonly access: Access;
  readonly saver?: Saver;
  /** Goes home, where that is allowed. */
  readonly leave?: () => void;
  readonly home: 'menu' | 'lobby' | 'standings' | 'list' | 'review';
  /** For a replay that shows every seat's cards at once. */
  readonly showsAllHands?: boolean;
  /** For the projector, where the teacher has hidden them. */
  readonly namesHidden?: boolean;
  /** The page that reviews the game once it is over. It is given, since it is built from this folder's parts. */
  readonly Review?: (props: ReviewProps) => ReactNode;
  readonly playAgain?: () => void;
  readonly againLabel?: string;
  /** Whether all the players see this one screen. */
  readonly isForAllSeats?: boolean;
  /** What a shared table says under its result. */
  readonly afterResult?: string;
  /** What a shared table adds to the header, the message line and the keys. */
  readonly facts?: readonly (string | false | undefined)[];
  readonly message?: Message;
  readonly bindings?: Bindings;
}

/** A turn of a match, as one viewer knows it. */
export interface TurnSeen {
  readonly match: Match;
  readonly turn: Turn;
  readonly viewer: Viewer;
  readonly names: readonly string[];
}

/** The events from the latest turn that passes the test, or else from the first turn, to this one. */
export function eventsBackTo(
  { match, turn, viewer }: Omit<TurnSeen, 'names'>,
  isFirst: (turn: EarlierTurn<unknown>) => boolean,
): unknown[] {
  const turns: unknown[][] = [];
  for (let each: Turn | undefined = turn; each; each = each.previous) {
    const events = eventsOf(match, each, viewer);
    turns.push(events);
    if (isFirst({ seat: each.seat, events, count: turns.length })) break;
  }
  return turns.reverse().flat();
}

/** The only way from a state to a screen: all that is hidden from the viewer is taken out here. */
export function turnViewOf({ match, turn, viewer, names }: TurnSeen): TurnView<Kinds> {
  const { rules } = match.game;
  return {
    view: rules.view(turn.state, viewer),
    before: rules.view((turn.previous ?? turn).state, viewer),
    events: eventsOf(match, turn, viewer),
    names,
  };
}

/** A game at this keyboard, at the pace of its settings. It starts when it is on screen. */
export function privateRoom(session: Session, host: Host): Room {
  const room = new Room(session, { ...host, pace: () => paceOf(host.settings.get()), shared: false });
  room.hold(true);
  return room;
}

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
