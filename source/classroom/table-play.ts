import type { Random } from '../engine/chance.ts';
import type { Seat } from '../engine/game.ts';
import { rematch } from '../engine/match.ts';
import { nextOf, openSession, type Session } from '../engine/session.ts';
import { type NewSeed, type Plan, sessionOf } from '../room/plan.ts';
import { Room, type RoomParts } from '../room/room.ts';
import type { Stop, Store, Watchable } from '../room/store.ts';
import { newsOfEnd } from './events.ts';
import { type FinishedGame, finishedGame, isChange } from './finished.ts';
import { delaysAt, RESULT_MS } from './idle.ts';
import type { Member } from './member.ts';
import { changeSeating, isPersonThere, type Occupant, type Seating, UNMARKED } from './seating.ts';

export interface TableParts extends Omit<RoomParts, 'shared'> {
  readonly newSeed: NewSeed;
  /** It must not be guessable. */
  readonly random: Random;
  readonly log: (event: string) => void;
  readonly oddsHiddenFor: (member?: Member) => Watchable<boolean>;
  readonly onSeated: (table: string, seat: Seat, occupant: Occupant) => void;
  readonly onTurn: () => void;
  readonly onFinished: (game: FinishedGame) => void;
}

/** The games of one table, one after another: when each begins, how it ends, and who keeps it waiting. */
export class TablePlay {
  readonly #code: string;
  readonly #seating: Store<Seating>;
  readonly #parts: TableParts;
  readonly #onOverdue: (seat: Seat) => void;
  #turnSince: number = 0;
  #held: boolean = false;
  #supervised: boolean = false;
  #stopTimer: Stop = () => {};
  #stopWatching: Stop = () => {};

  constructor(code: string, seating: Store<Seating>, parts: TableParts, onOverdue: (seat: Seat) => void) {
    this.#code = code;
    this.#seating = seating;
    this.#parts = parts;
    this.#onOverdue = onOverdue;
  }

  /** Since when the table has waited for the step that comes next. */
  get turnSince(): number {
    return this.#turnSince;
  }

  get isHeld(): boolean {
    return this.#held;
  }

  /** Has the table play so many games one after another, or without a number only those that are asked for. */
  playFor(games: number | undefined): void {
    changeSeating(this.#seating, { games });
    this.watchTime();
  }

  /** Whether it has played all the games of its round. */
  isDone(): boolean {
    const { gameNumber, games = Infinity } = this.#seating.get();
    return this.isOver() && gameNumber >= games;
  }

  /** A held table stands still, and nobody at it counts as idle. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.#turnSince = this.#parts.clock.now();
    this.#seating.get().room?.hold(held);
    this.watchTime();
  }

  /** While the teacher is at the table, the computers wait after a step back. */
  supervise(supervised: boolean): void {
    this.#supervised = supervised;
    this.#seating.get().room?.supervise(supervised);
  }

  /** The last person to see the result starts the next game. */
  noteSeen(seat: Seat): void {
    const { seen, games } = this.#seating.get();
    if (seen.includes(seat)) return;
    // Outside a round, the others' time runs from the first asking.
    if (!games && seen.length === 0) this.#turnSince = this.#parts.clock.now();
    changeSeating(this.#seating, { seen: [...seen, seat] });
    if (this.#haveAllSeen()) this.beginNext();
    else this.watchTime();
  }

  /** Somebody who comes to the seat on turn has their full time. */
  noteArrival(seat: Seat): void {
    if (this.#seatOnTurn() === seat) this.#turnSince = this.#parts.clock.now();
  }

  beginFirst(plan: Plan): void {
    this.begin(sessionOf(plan, () => this.#newSeed()));
  }

  begin(session: Session, seating?: Partial<Seating>): void {
    const { clock, log } = this.#parts;
    const room = new Room(session, { ...this.#parts, shared: true });
    let { history } = session;
    room.hold(this.#held);
    room.supervise(this.#supervised);
    this.#stopWatching();
    this.#stopWatching = room.subscribe(() => {
      if (room.session.history === history) return;
      const changed = isChange(history, room.session.history);
      history = room.session.history;
      this.#afterTurn(room.session, changed);
    });
    this.#turnSince = clock.now();
    log(`table ${this.#code}: ${session.match.game.title} is under way`);
    changeSeating(this.#seating, { room, stalled: [], seen: [], marks: UNMARKED, ...seating });
    this.watchTime();
  }

  #afterTurn(session: Session, isChanged: boolean): void {
    const { clock, log, onTurn, onFinished } = this.#parts;
    const { marks, seen } = this.#seating.get();
    const next = nextOf(session);
    const changed = marks.changed || isChanged;
    const counted = marks.counted || next.kind === 'result';
    this.#turnSince = clock.now();
    if (changed !== marks.changed || next.kind === 'result' || seen.length > 0)
      changeSeating(this.#seating, { marks: { changed, counted }, seen: [] });
    if (next.kind === 'result') {
      if (marks.counted) log(newsOfEnd(this.#code));
      else onFinished(finishedGame(this.#code, session, next, this.#seating.get()));
    }
    onTurn();
    this.watchTime();
  }

  isOver(): boolean {
    return this.#seating.get().room?.session.phase === 'over';
  }

  #haveAllSeen(): boolean {
    const { occupants, seen } = this.#seating.get();
    return seen.length > 0 && occupants.every((each, seat) => !isPersonThere(each) || seen.includes(seat));
  }

  beginNext(news?: string): void {
    const { room, gameNumber, games } = this.#seating.get();
    if (!room) return;
    this.begin(openSession(rematch(room.session.match, this.#newSeed())), { gameNumber: gameNumber + 1 });
    this.#seating
      .get()
      .room?.tell(news ?? (games ? `Game ${gameNumber + 1} of ${games}.` : 'A new game has begun.'));
  }

  /** Once a next game is wanted, nobody can keep it back for long. */
  #watchResult(): void {
    const { clock } = this.#parts;
    const { games, seen } = this.#seating.get();
    if (this.isDone() || !(games || seen.length > 0)) return;
    const left = this.#haveAllSeen() ? 0 : this.#turnSince + RESULT_MS - clock.now();
    this.#stopTimer = clock.after(left, () => this.beginNext());
  }

  #seatOnTurn(): Seat | undefined {
    const { room } = this.#seating.get();
    const next = room && nextOf(room.session);
    return next?.kind === 'result' ? undefined : next?.seat;
  }

  /** Marks the seats that have stalled, and sets a timer for the next one that might. */
  watchTime(): void {
    const { clock } = this.#parts;
    const seating = this.#seating.get();
    const onTurn = this.#seatOnTurn();
    this.#stopTimer();
    if (!this.#held && this.isOver()) this.#watchResult();
    if (this.#held || onTurn === undefined) return;
    const { stalled, overdue, nextCheck } = delaysAt(seating.occupants, onTurn, this.#turnSince, clock.now());
    if (stalled.join() !== seating.stalled.join()) this.#seating.set({ ...seating, stalled });
    if (overdue) this.#onOverdue(onTurn);
    else if (nextCheck < Infinity) this.#stopTimer = clock.after(nextCheck, () => this.watchTime());
  }

  /** A few rolls would give away a seed that is easy to type, and with it the rest of the game. */
  #newSeed(): number {
    return this.#parts.newSeed(true);
  }
}
