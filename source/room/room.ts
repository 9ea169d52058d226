import { InputError, messageOf } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { peopleOf, type Turn } from '../engine/match.ts';
import type { Player } from '../engine/players.ts';
import { type Action, isAtSheet, nextOf, reduce, type Session } from '../engine/session.ts';
import type { Workers } from '../lab/simulate.ts';
import type { Clock } from './clock.ts';
import { type ComputerMove, computerMove } from './computer.ts';
import { type Hint, hintAt } from './hint.ts';
import { type Pace, restAfter } from './pace.ts';
import { type Actor, isComputersTurn, may, type Right } from './permissions.ts';
import { absenceNotice, type Failure, ProgramSeats } from './program-seats.ts';
import type { Programs } from './programs.ts';
import { createStore, type Stop, type Store, type Watchable } from './store.ts';

export interface RoomState {
  readonly session: Session;
  /** The session before the last action, for the inspector. */
  readonly earlier?: Session;
  /** When the latest turn began to be shown, and for how long. Each screen draws it by itself. */
  readonly animation?: { readonly start: number; readonly length: number };
  /** Something that the whole table should know. */
  readonly notice?: string;
  /** The programs that are out of this game, in order. */
  readonly failures?: readonly Failure[];
}

/** The failure that has ended the game, if one has. */
export function earlyEndIn({ failures }: RoomState): Failure | undefined {
  return failures?.find(({ ending }) => ending);
}

export interface RoomParts {
  readonly clock: Clock;
  readonly workers: Workers;
  readonly programs?: Programs;
  readonly pace: (session: Session) => Pace;
  /** A shared table never waits for an animation to end. */
  readonly shared: boolean;
}

/** What the table is told when the teacher steps in. */
function noticeOf(action: Action): string | undefined {
  const notices: Partial<Record<Action['type'], string>> = {
    back: 'went back a turn.',
    forward: 'went forward a turn.',
    jump: 'jumped to another turn.',
    force: 'asked "what if?"',
    autoplay: `turned autoplay ${'on' in action && action.on ? 'on' : 'off'}.`,
  };
  return notices[action.type] && `The teacher ${notices[action.type]}`;
}

/** One game in progress: it checks who may act, keeps the pace, and lets the computers play. */
export class Room implements Watchable<RoomState> {
  readonly #state: Store<RoomState>;
  readonly #parts: RoomParts;
  readonly #programs?: ProgramSeats;
  #stopTimer: Stop = () => {};
  /** A computer's choice, begun while the turn before it is still being shown. */
  #pendingMove?: { readonly about: Session['history']; readonly answer: Promise<ComputerMove> };
  #lastHint?: { readonly about: Turn; readonly answer: Promise<Hint> };
  #hintsAtWork: Promise<unknown> = Promise.resolve();
  #restingSince: number = 0;
  #held: boolean = false;
  #hinted: boolean = false;
  /** Whether somebody is there who may have gone back, and would not want the computers to run on. */
  #supervised: boolean;

  readonly get: Watchable<RoomState>['get'];
  readonly subscribe: Watchable<RoomState>['subscribe'];

  constructor(session: Session, parts: RoomParts) {
    const notice = session.replay ? undefined : absenceNotice(session.match);
    this.#state = createStore<RoomState>({ session, notice });
    this.#programs =
      parts.programs && new ProgramSeats(parts.programs, (failure) => this.#noteFailure(failure));
    this.#parts = parts;
    this.#supervised = !parts.shared;
    this.get = this.#state.get;
    this.subscribe = this.#state.subscribe;
    this.#schedule();
  }

  get session(): Session {
    return this.get().session;
  }

  /** Whether a hint has been given. */
  get hinted(): boolean {
    return this.#hinted;
  }

  /** Somebody's own game is held only by themselves, and so may still be changed from the page that holds it. */
  allows(actor: Actor, right: Right): boolean {
    return (!this.#held || actor.role === 'keyboard') && may(this.session, actor, right);
  }

  /** Does what the actor asks, or returns why not. */
  act(actor: Actor, action: Action): string | undefined {
    const { session } = this;
    if (!may(session, actor, action.type)) return 'it is not your turn';
    if (!this.allows(actor, action.type)) return 'this game is paused';
    if (action.type === 'continue' && session.phase === 'waiting') return void this.#letComputerMove();
    const skips = action.type === 'continue' && session.phase === 'animating';
    const notice = actor.role === 'teacher' ? noticeOf(action) : undefined;
    this.#dispatch(skips ? { type: 'settle' } : action, notice);
    return this.session.refusal;
  }

  /** The moves of the person on turn, ranked. It rejects with an InputError. */
  async hint(actor: Actor): Promise<Hint | undefined> {
    const { match, history } = this.session;
    const next = nextOf(this.session);
    if (next.kind !== 'choice' || !this.allows(actor, 'hint') || !this.allows(actor, 'move'))
      return undefined;
    if (!this.#hinted) {
      this.#hinted = true;
      // Those who follow the room learn of it now, in case no turn follows.
      this.#state.set({ ...this.get() });
    }
    const about = history.now;
    if (this.#lastHint?.about === about) return this.#lastHint.answer;
    // One at a time, and none for a turn that was left meanwhile, so that nobody can fill a server's threads.
    const answer = this.#hintsAtWork
      .then(() => {
        if (this.session.history.now !== about) throw new Error('the game has moved on');
        return hintAt(match, about, next, this.#parts.workers);
      })
      .catch((error: unknown) => {
        if (this.#lastHint?.answer === answer) this.#lastHint = undefined;
        throw new InputError(`there is no hint: ${messageOf(error)}.`);
      });
    this.#lastHint = { about, answer };
    this.#hintsAtWork = answer.catch(() => {});
    return answer;
  }

  seat(seat: Seat, player: Player, notice?: string): void {
    this.#dispatch({ type: 'seat', seat, player }, notice);
  }

  /** A held room stands still: for a table that waits, a screen too small, or a page of help. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.#schedule();
  }

  supervise(supervised: boolean): void {
    if (supervised === this.#supervised) return;
    this.#supervised = supervised;
    this.#schedule(this.#restingSince);
  }

  /** Gives the table some news, which stays until the next turn. */
  tell(notice: string): void {
    this.#state.set({ ...this.get(), notice });
  }

  /** Stops the game for good, and ends its programs. */
  async close(): Promise<void> {
    this.hold(true);
    await this.#programs?.close();
  }

  #noteFailure(failure: Failure): void {
    const { match, history } = this.session;
    if (failure.ending) this.#programs?.finish(match, history.now, failure.ending);
    this.#state.set({ ...this.get(), failures: [...(this.get().failures ?? []), failure] });
  }

  #dispatch(action: Action, notice?: string): void {
    const { clock, pace, shared } = this.#parts;
    const before = this.get();
    let session = reduce(before.session, action);
    const moved = session.history !== before.session.history;
    let animation = moved || (!shared && session.phase !== 'animating') ? undefined : before.animation;
    if (moved && session.phase === 'animating') {
      const length = pace(session).animation;
      if (length > 0) animation = { start: clock.now(), length };
      if (shared || length === 0) session = reduce(session, { type: 'settle' });
    }
    const next = nextOf(session);
    if (next.kind === 'result') this.#programs?.finish(session.match, session.history.now, next);
    this.#state.set({
      session,
      failures: before.failures,
      earlier: action.type === 'settle' ? before.earlier : before.session,
      animation,
      notice: (!session.refusal && notice) || (moved && !session.autoplay ? undefined : before.notice),
    });
    // Somebody who comes and goes must not make a pause last for ever.
    this.#schedule(action.type === 'seat' ? this.#restingSince : clock.now());
  }

  /** Sets the one timer that the room ever has. A game that waits for a person has none. */
  #schedule(since: number = this.#parts.clock.now()): void {
    const { clock, pace } = this.#parts;
    this.#restingSince = since;
    const { session, animation } = this.get();
    this.#stopTimer();
    if (this.#held) return;
    const showing = Math.max(since, animation ? animation.start + animation.length : since) - clock.now();
    const rest = showing + restAfter(session, pace(session));
    if (session.phase === 'animating') {
      this.#stopTimer = clock.after(showing, () => this.#dispatch({ type: 'settle' }));
    } else if (this.#advancesByItself() && rest < Infinity) {
      const next = (): void =>
        session.phase === 'waiting' ? this.#letComputerMove() : this.#dispatch({ type: 'continue' });
      this.#stopTimer = clock.after(rest, next);
    }
    if (this.#advancesByItself()) this.#startComputerMove();
  }

  #advancesByItself(): boolean {
    const { match, history, autoplay, replay, phase } = this.session;
    const next = nextOf(this.session);
    if (next.kind === 'result') return false;
    const computer = isComputersTurn(this.session);
    if (autoplay) return phase !== 'waiting' || computer;
    if (replay || (history.ahead && this.#supervised)) return false;
    const { shared } = this.#parts;
    // With nobody playing, the person watching sets the pace.
    return isAtSheet(this.session) ? shared : computer && (shared || peopleOf(match).length > 0);
  }

  #startComputerMove(): Promise<ComputerMove> | undefined {
    const { match, history, replay } = this.session;
    const next = nextOf(this.session);
    const level = next.kind === 'choice' && match.players[next.seat].bot;
    if (!level || replay || history.ahead || earlyEndIn(this.get())) return undefined;
    if (this.#pendingMove?.about !== history) {
      if (this.#programs?.endIfStalemate(match, history.now)) return undefined;
      const byLevel = (): Promise<ComputerMove> => computerMove(match, history.now, next, level, this.#parts);
      const byProgram = match.players[next.seat].file
        ? this.#programs?.move(match, history.now, next)
        : undefined;
      const answer = byProgram?.then((move) => (move === undefined ? byLevel() : { move })) ?? byLevel();
      this.#pendingMove = { about: history, answer };
    }
    return this.#pendingMove.answer;
  }

  #letComputerMove(): void {
    const { history, match } = this.session;
    void this.#startComputerMove()?.then(({ move, notice }) => {
      const stale = this.session.history !== history || this.session.match !== match || this.#held;
      if (!stale && !earlyEndIn(this.get())) this.#dispatch({ type: 'move', step: move }, notice);
    });
  }
}
