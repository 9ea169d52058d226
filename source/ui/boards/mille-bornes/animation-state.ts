import { useMemo } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { type Card, HAZARDS, isDistance, isHazard, isSafety } from '../../../games/mille-bornes/cards.ts';
import type { MilleEvent, MilleKinds, MilleView, Moved } from '../../../games/mille-bornes/state.ts';
import { type BoardProps, type EarlierTurn, within } from '../board.ts';

/** The cards in front of one side, each pile from the bottom up. */
export interface SidePiles {
  readonly battle: Card[];
  readonly speed: Card[];
  readonly miles: Card[];
  readonly safeties: Card[];
}

export interface Piles {
  readonly discards: Card[];
  readonly sides: readonly SidePiles[];
}

export function pileFor(card: Card): keyof SidePiles {
  if (isDistance(card)) return 'miles';
  if (isSafety(card)) return 'safeties';
  return card === 'Speed Limit' || card === 'End of Limit' ? 'speed' : 'battle';
}

/** The side in front of which a card comes to lie, unless it is discarded. */
export function receiverOf({ seat, action, target }: Moved, sideCount: number): number | undefined {
  return action === 'discard' ? undefined : (target ?? seat % sideCount);
}

/** Where the cards of a hand lie after its moves. The rules keep only what the piles mean. */
export function pilesAfter(moves: readonly Moved[], sideCount: number): Piles {
  const discards: Card[] = [];
  const sides = range(sideCount).map((): SidePiles => ({ battle: [], speed: [], miles: [], safeties: [] }));
  for (const move of moves) {
    const { card } = move;
    if (!card) continue;
    const receiver = receiverOf(move, sideCount);
    if (receiver === undefined) {
      discards.push(card);
      continue;
    }
    const side = sides[receiver];
    side[pileFor(card)].push(card);
    // A safety sends its hazard to the discards.
    for (const pile of [side.battle, side.speed]) {
      const top = pile.at(-1);
      if (top && isHazard(top) && side.safeties.includes(HAZARDS[top].safety))
        discards.push(...pile.splice(-1));
    }
  }
  return { discards, sides };
}

/** The point in an animation at which the card reaches its pile, and the one at which its effect is complete. */
export const LANDED: number = 0.4;
const SETTLED: number = 0.95;

/** Extra turns make a round longer. This bounds the search for a viewer who has long had no turn. */
const MOST_ROUNDS: number = 4;

/** A turn at one point of its animation. */
export interface AnimationState extends BoardProps<MilleKinds> {
  /** The turn's moves: one, or two for a coup fourré, or none for a deal. */
  readonly moves: readonly Moved[];
  /** The move whose card is still in the air. */
  readonly flying?: Moved;
  /** The side on which this turn's hazard has landed. */
  readonly struck?: number;
  /** How many moves there are from the viewer's last turn to this one. With no viewer, in the last round. */
  readonly recent: number;
  /** The moves of the hand whose cards have landed, and the piles and the view that go with those. */
  readonly landed: readonly Moved[];
  readonly piles: Piles;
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

export function useAnimationState(props: BoardProps<MilleKinds>): AnimationState {
  const { view, events, progress, eventsBackTo, viewer, levels, names } = props;
  const moves = movesIn(events);
  const before = moves.length > 0 ? props.before : view;
  const pending = progress < LANDED ? moves.length : 0;
  const history = useMemo(() => {
    const all = movesIn(eventsBackTo(hasDeal));
    const landed = all.slice(0, all.length - pending);
    const recent = movesIn(eventsBackTo(lastTurnOf(viewer, names.length))).length;
    return { landed, recent, piles: pilesAfter(landed, view.sides.length) };
  }, [eventsBackTo, pending, viewer, names.length, view.sides.length]);
  return {
    ...props,
    ...history,
    // A computer is never "you", even while its hand is shown.
    viewer: viewer !== null && levels[viewer] ? null : viewer,
    before,
    moves,
    flying: pending ? moves[0] : undefined,
    struck: moves.length === 1 && !pending ? moves[0].target : undefined,
    shown: pending ? before : view,
    effect: within(progress, LANDED, SETTLED),
  };
}
