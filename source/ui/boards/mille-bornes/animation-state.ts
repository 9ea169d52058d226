import type { Viewer } from '../../../engine/game.ts';
import type { MilleEvent, MilleKinds, MilleView, Moved } from '../../../games/mille-bornes/state.ts';
import { within } from '../animation.ts';
import type { BoardProps, EarlierTurn } from '../board.ts';

/** The point in an animation at which the card reaches its pile, and the one at which its effect is complete. */
export const LANDED: number = 0.4;
const SETTLED: number = 0.95;

/** Extra turns make a round longer. This bounds the search for a viewer who has long had no turn. */
const MOST_ROUNDS: number = 4;

/** A turn at one point of its animation. */
export interface Moment extends BoardProps<MilleKinds> {
  /** The turn's moves: one, or two for a coup fourré, or none for a deal. */
  readonly moves: readonly Moved[];
  /** The moves from the viewer's last turn to this one. With no viewer, those of the last round. */
  readonly recent: readonly Moved[];
  /** The moves of the hand whose cards have landed. */
  readonly landed: readonly Moved[];
  /** The view that goes with those. */
  readonly shown: MilleView;
  /** How far the card's effect has got. */
  readonly effect: number;
}

export function movesIn(events: readonly MilleEvent[]): Moved[] {
  return events.filter((event) => event.type === 'move');
}

export function hasDeal({ events }: EarlierTurn<MilleEvent>): boolean {
  return events.some(({ type }) => type === 'deal');
}

export function lastTurnOf(viewer: Viewer, seats: number): (turn: EarlierTurn<MilleEvent>) => boolean {
  return ({ seat, count }) =>
    viewer === null ? count === seats : seat === viewer || count === seats * MOST_ROUNDS;
}

export function momentOf(props: BoardProps<MilleKinds>): Moment {
  const { view, events, progress, eventsBackTo, viewer, levels, names } = props;
  const moves = movesIn(events);
  const before = moves.length > 0 ? props.before : view;
  const all = movesIn(eventsBackTo(hasDeal));
  const flying = progress < LANDED;
  return {
    ...props,
    // A computer is never "you", even while its hand is shown.
    viewer: viewer !== null && levels[viewer] ? null : viewer,
    before,
    moves,
    recent: movesIn(eventsBackTo(lastTurnOf(viewer, names.length))),
    landed: flying ? all.slice(0, all.length - moves.length) : all,
    shown: flying ? before : view,
    effect: within(progress, LANDED, SETTLED),
  };
}
