import { InputError } from '../engine/errors.ts';
import type { Action, Session } from '../engine/session.ts';
import { type Hint, withoutFigures } from './hint.ts';
import { type Actor, isOnTurn, KEYBOARD, type Right } from './permissions.ts';
import type { Room, RoomState } from './room.ts';
import type { Watchable } from './store.ts';

export const ODDS_HIDDEN: string = 'the teacher has hidden the odds for now.';

export const NEVER_HIDDEN: Watchable<boolean> = { get: () => false, subscribe: () => () => {} };

export function checkOddsShown(oddsHidden: Watchable<boolean>): void {
  if (oddsHidden.get()) throw new InputError(ODDS_HIDDEN);
}

/** One person's access to a game. Their seat and their rights are worked out afresh at each action and each view. */
export class Access implements Watchable<RoomState> {
  readonly #room: Room;
  readonly #identify: () => Actor;

  readonly get: Watchable<RoomState>['get'];
  readonly subscribe: Watchable<RoomState>['subscribe'];
  readonly oddsHidden: Watchable<boolean>;

  constructor(
    room: Room,
    oddsHidden: Watchable<boolean> = NEVER_HIDDEN,
    identify: () => Actor = () => KEYBOARD,
  ) {
    this.oddsHidden = oddsHidden;
    this.#room = room;
    this.#identify = identify;
    this.get = room.get;
    this.subscribe = room.subscribe;
  }

  get session(): Session {
    return this.#room.session;
  }

  get actor(): Actor {
    return this.#identify();
  }

  /** Whether the game is at a table, and not this keyboard's own. */
  get shared(): boolean {
    return this.actor.role !== 'keyboard';
  }

  get isOnTurn(): boolean {
    return isOnTurn(this.session, this.actor);
  }

  may(right: Right): boolean {
    return this.#room.allows(this.actor, right);
  }

  /** Does what is asked, or returns why not. */
  act(action: Action): string | undefined {
    return this.#room.act(this.actor, action);
  }

  async hint(): Promise<Hint | undefined> {
    const hint = await this.#room.hint(this.actor);
    return hint && this.oddsHidden.get() ? withoutFigures(hint) : hint;
  }

  /** One's own game can be made to wait. A shared one cannot. */
  hold(held: boolean): void {
    if (!this.shared) this.#room.hold(held);
  }
}
