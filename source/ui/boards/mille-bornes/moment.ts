import type { MilleEvent, MilleKinds, MilleView, Moved } from '../../../games/mille-bornes/state.ts';
import { type BoardProps, within } from '../board.ts';

/** The point in an animation at which the card reaches its pile, and the one at which its effect is complete. */
export const LANDED: number = 0.4;
const SETTLED: number = 0.95;

/** A turn at one point of its animation. */
export interface Moment extends BoardProps<MilleKinds> {
  /** The turn's moves: one, or two for a coup fourré, or none for a deal. */
  readonly moves: readonly Moved[];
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

export function momentOf(props: BoardProps<MilleKinds>): Moment {
  const { view, events, progress, since, viewer, levels } = props;
  const moves = movesIn(events);
  const before = moves.length > 0 ? props.before : view;
  const all = movesIn(since((event) => event.type === 'deal'));
  const flying = progress < LANDED;
  return {
    ...props,
    // A computer is never "you", even while its hand is shown.
    viewer: viewer !== null && levels[viewer] ? null : viewer,
    before,
    moves,
    landed: flying ? all.slice(0, all.length - moves.length) : all,
    shown: flying ? before : view,
    effect: within(progress, LANDED, SETTLED),
  };
}
