import type { Seat, Viewer } from '../../engine/game.ts';
import type { SheetLine } from '../sheet.ts';
import type { Card } from './cards.ts';
import type { Side } from './side.ts';

export interface MilleOptions {
  /** How many to play. Without it, they go on to the winning total. */
  readonly hands?: number;
}

/** What everybody can see. */
export interface PublicState {
  /** `extension` waits for a yes or no; `scored` is the pause between two hands. */
  readonly stage: 'play' | 'extension' | 'scored' | 'over';
  readonly handNumber: number;
  /** The hand that ends a game of a set length, unless the lead is then tied. */
  readonly lastHand?: number;
  /** Cards played or discarded in the whole game. */
  readonly turn: number;
  readonly starter: Seat;
  readonly seat: Seat;
  /** The seats that draw a card before play goes on, in order. */
  readonly owed: readonly Seat[];
  readonly sides: readonly Side[];
  readonly trip: number;
  /** The side that called an extension. */
  readonly extender: number | null;
  /** Every card played or discarded in this hand. */
  readonly gone: readonly Card[];
  readonly totals: readonly number[];
}

export interface Mille extends PublicState {
  readonly hands: readonly (readonly Card[])[];
  /** The cards not yet drawn. They are in no secret order: each draw picks one at random. */
  readonly deck: readonly Card[];
}

export interface MilleView extends PublicState {
  readonly viewer: Viewer;
  readonly hand: readonly Card[];
  readonly handSizes: readonly number[];
  readonly deckSize: number;
}

export type Move =
  | { readonly action: 'play'; readonly card: Card; readonly target?: number }
  | { readonly action: 'discard'; readonly card: Card; readonly target?: undefined }
  | { readonly action: 'extend' | 'finish' };

export interface Moved {
  readonly type: 'move';
  readonly seat: Seat;
  readonly action: Move['action'] | 'coup';
  readonly card?: Card;
  readonly target?: number;
  /** The mover's side, afterwards. */
  readonly side: Side;
}

export interface Scored {
  readonly type: 'hand';
  readonly hand: number;
  readonly miles: readonly number[];
  readonly sheet: readonly SheetLine[];
  readonly totals: readonly number[];
}

export type MilleEvent =
  | { readonly type: 'deal'; readonly hand: number; readonly hands: readonly (readonly Card[])[] }
  | { readonly type: 'draw'; readonly seat: Seat; readonly card?: Card }
  | Moved
  | Scored;

export interface MilleKinds {
  options: MilleOptions;
  state: Mille;
  /** A bare card is a draw. */
  step: Card | Move;
  event: MilleEvent;
  view: MilleView;
}

/** Four or six players play in pairs. */
export function sidesFor(seats: number): number {
  return seats > 3 ? seats / 2 : seats;
}

export function sideOf({ sides }: PublicState, seat: Seat): number {
  return seat % sides.length;
}

/** The same as `{ ...state, ...change }`, for the steps of every turn. Naming the fields makes an imagined hand a quarter quicker. */
export function changed(state: Mille, change: Partial<Mille>): Mille {
  const {
    stage,
    handNumber,
    lastHand,
    turn,
    starter,
    seat,
    owed,
    sides,
    trip,
    extender,
    gone,
    totals,
    hands,
    deck,
  } = state;
  return Object.assign(
    {
      stage,
      handNumber,
      lastHand,
      turn,
      starter,
      seat,
      owed,
      sides,
      trip,
      extender,
      gone,
      totals,
      hands,
      deck,
    },
    change,
  );
}
