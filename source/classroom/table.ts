import type { Random } from '../engine/chance.ts';
import { InputError } from '../engine/errors.ts';
import type { Level, Seat } from '../engine/game.ts';
import { range, replaced } from '../engine/lists.ts';
import { rematch } from '../engine/match.ts';
import { computer, readPlayer } from '../engine/players.ts';
import { nextOf, openSession, type Session } from '../engine/session.ts';
import { Access } from '../room/access.ts';
import { type Actor, WATCHER } from '../room/permissions.ts';
import { type NewSeed, type Plan, sessionOf } from '../room/plan.ts';
import { Room, type RoomParts } from '../room/room.ts';
import { createStore, type Stop, type Store, type Watchable } from '../room/store.ts';
import { newRejoinCode } from './codes.ts';
import { newsOfEnd } from './events.ts';
import { type FinishedGame, finishedGame, isChange, type Marks, marksOf } from './finished.ts';
import { delaysAt, RESULT_MS } from './idle.ts';
import type { Member } from './member.ts';
import { isPersonThere, isTeachers, type Occupant } from './occupant.ts';

export interface Seating {
  readonly occupants: readonly Occupant[];
  /** Absent until the seats are full. */
  readonly room?: Room;
  /** The seats that have been idle or gone for too long. */
  readonly stalled: readonly Seat[];
  /** The seats that have seen the result, and are ready for the next game. */
  readonly seen: readonly Seat[];
  /** From 1. */
  readonly gameNumber: number;
  /** How many games the table plays, while it is part of a round. */
  readonly games?: number;
  readonly marks: Marks;
}

export interface TableParts extends Omit<RoomParts, 'shared'> {
  readonly newSeed: NewSeed;
  /** It must not be guessable. */
  readonly random: Random;
  readonly log: (event: string) => void;
  readonly oddsHiddenFor: (member?: Member) => Watchable<boolean>;
  readonly onTurn: () => void;
  readonly onFinished: (game: FinishedGame) => void;
}

const UNMARKED: Marks = { changed: false, counted: false };

/** The seats around one shared game: who has them, who is missing, and who keeps the others waiting. */
export class Table implements Watchable<Seating> {
  readonly code: string;
  readonly plan: Plan;
  readonly #parts: TableParts;
  readonly #seating: Store<Seating>;
  #turnSince: number = 0;
  #held: boolean = false;
  #supervised: boolean = false;
  #stopTimer: Stop = () => {};
  #stopWatching: Stop = () => {};

  readonly get: Watchable<Seating>['get'];
  readonly subscribe: Watchable<Seating>['subscribe'];

  constructor(code: string, plan: Plan, parts: TableParts) {
    this.code = code;
    this.plan = plan;
    this.#parts = parts;
    this.#seating = createStore<Seating>({
      occupants: range(plan.seats).map(() => ({})),
      stalled: [],
      seen: [],
      gameNumber: 1,
      marks: UNMARKED,
    });
    this.get = this.#seating.get;
    this.subscribe = this.#seating.subscribe;
  }

  /** Carries on a game from before a restart. Everybody is missing until they rejoin. */
  restore(session: Session, rejoins: readonly (string | undefined)[], marks: Marks = marksOf(session)): void {
    const now = this.#parts.clock.now();
    const occupants = session.match.players.map((player, seat) => {
      const rejoin = rejoins[seat];
      return { player, rejoin, goneSince: rejoin || !player.bot ? now : undefined };
    });
    this.#update({ occupants });
    this.#begin(session, { marks });
  }

  /** Since when the table has waited for the step that comes next. */
  get waitingSince(): number {
    return this.#turnSince;
  }

  seatOf(member: Member): Seat | undefined {
    const seat = this.get().occupants.findIndex(
      ({ owner, goneSince }) => owner === member.id && goneSince === undefined,
    );
    return seat < 0 ? undefined : seat;
  }

  /** A member's way into the game that is on now, if one is. Without a member, it is any watcher's. */
  accessFor(member?: Member): Access | undefined {
    const { room } = this.get();
    const identify = (): Actor =>
      member && this.get().room === room ? { role: member.role, seat: this.seatOf(member) } : WATCHER;
    return room && new Access(room, this.#parts.oddsHiddenFor(member), identify);
  }

  rejoinOf(member: Member): string | undefined {
    const seat = this.seatOf(member);
    return seat === undefined ? undefined : this.get().occupants[seat].rejoin;
  }

  /** The seat that a member would get: their own, or else a free one. */
  seatFor(member: Member, rejoin?: string): Seat | undefined {
    const { occupants } = this.get();
    const isTheirs = (occupant: Occupant): boolean =>
      rejoin
        ? occupant.rejoin === rejoin
        : occupant.owner === member.id ||
          (member.role === 'teacher' && occupant.goneSince !== undefined && isTeachers(occupant));
    const own = occupants.findIndex(isTheirs);
    const seat = own >= 0 || rejoin ? own : occupants.findIndex(({ player }) => !player);
    return seat < 0 ? undefined : seat;
  }

  /** Seats a member. Unless the seat is their `own`, it takes their name and a new rejoin code. */
  sit(member: Member, seat: Seat, own: boolean): void {
    this.#giveUpOthers(member, seat);
    const occupant = this.get().occupants[seat];
    const name = own && occupant.player ? occupant.player.name : member.name;
    const fresh = member.role === 'guest' ? newRejoinCode(this.code, this.#parts.random) : undefined;
    this.#place(
      seat,
      {
        player: { name },
        owner: member.id,
        student: member.student,
        rejoin: (own && occupant.rejoin) || fresh,
      },
      `${name} ${own && occupant.player ? 'is back' : 'takes a seat'}`,
    );
  }

  /** Before the game the seat is free again. During it, the seat is kept. */
  stand(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.#vacate(seat, this.get().occupants[seat]);
  }

  /** Follows a change of name, which it tells without the old one. */
  rename(member: Member): void {
    const { name, student } = member;
    for (const seat of this.#seatsOf(member)) {
      const { occupants, room } = this.get();
      const player = { ...occupants[seat].player, name };
      this.#update({ occupants: replaced(occupants, seat, { ...occupants[seat], player, student }) });
      if (occupants[seat].player?.name !== name)
        room?.seat(seat, player, `Seat ${seat + 1} is now called ${name}.`);
    }
  }

  /** Leaves nothing of somebody who is removed. A computer plays on, and their rejoin code ends. */
  forget(member: Member): void {
    const { clock, random } = this.#parts;
    for (const seat of this.#seatsOf(member)) {
      const { room } = this.get();
      const player = { ...readPlayer('', seat), bot: 'normal' } as const;
      const news = `A computer takes seat ${seat + 1}`;
      // The inspector shows the session before the last change too.
      room?.seat(seat, player, `${news}.`);
      if (room)
        this.#place(seat, { player, rejoin: newRejoinCode(this.code, random), goneSince: clock.now() }, news);
      else this.#place(seat, {}, `seat ${seat + 1} is free`);
    }
  }

  /** The seats that are free, or whose person has gone. */
  vacancies(): Seat[] {
    return this.get().occupants.flatMap(({ player, goneSince }, seat) =>
      !player || goneSince !== undefined ? [seat] : [],
    );
  }

  /** The seats that a member may give to a computer now. */
  seatsToGive(member: Member): Seat[] {
    const { occupants, room, stalled } = this.get();
    const own = this.seatOf(member);
    if (!this.#hasSay(member) || room?.session.phase === 'over') return [];
    return range(occupants.length).filter((seat) => {
      const { player } = occupants[seat];
      if (!room) return !player;
      return !player?.bot && (member.role === 'teacher' || (seat !== own && stalled.includes(seat)));
    });
  }

  seatComputer(member: Member, seat: Seat, level: Level): void {
    if (!this.seatsToGive(member).includes(seat))
      throw new InputError('that seat cannot go to a computer now.');
    this.#seatComputer(seat, level);
  }

  /** The member's seat, if a computer is playing it for them. */
  seatToTakeBack(member: Member): Seat | undefined {
    const seat = this.seatOf(member);
    return seat !== undefined && this.get().occupants[seat].player?.bot ? seat : undefined;
  }

  takeBack(member: Member): void {
    const seat = this.seatToTakeBack(member);
    if (seat === undefined) throw new InputError('no computer is playing for you.');
    this.sit(member, seat, true);
  }

  fillWithComputers(): void {
    for (const seat of this.vacancies()) this.#seatComputer(seat, 'normal');
  }

  /** Has the table play so many games one after another, or without a number only those that are asked for. */
  playFor(games: number | undefined): void {
    this.#update({ games });
    this.#watchTime();
  }

  /** Whether it has played all the games of its round. */
  isDone(): boolean {
    const { gameNumber, games = Infinity } = this.get();
    return this.#isOver() && gameNumber >= games;
  }

  mayPlayAgain(member: Member): boolean {
    return this.#isOver() && !this.isDone() && this.#hasSay(member);
  }

  /** A student says that they have seen the result, and the last to do so starts the game. The teacher starts it at once. */
  playAgain(member: Member): void {
    if (!this.mayPlayAgain(member)) throw new InputError('a new game cannot be started now.');
    const { seen, games } = this.get();
    const seat = this.seatOf(member);
    if (member.role === 'teacher' || seat === undefined)
      return void this.#beginNext('The teacher started a new game.');
    if (seen.includes(seat)) return;
    // Outside a round, the others' time runs from the first asking.
    if (!games && seen.length === 0) this.#turnSince = this.#parts.clock.now();
    this.#update({ seen: [...seen, seat] });
    if (this.#haveAllSeen()) this.#beginNext();
    else this.#watchTime();
  }

  /** A held table stands still, and nobody at it counts as idle. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.#turnSince = this.#parts.clock.now();
    this.get().room?.hold(held);
    this.#watchTime();
  }

  /** While the teacher is at the table, the computers wait after a step back. */
  supervise(supervised: boolean): void {
    this.#supervised = supervised;
    this.get().room?.supervise(supervised);
  }

  /** Those that are kept for the same student's earlier connections too. */
  #seatsOf({ id, student }: Member): Seat[] {
    return this.get().occupants.flatMap((occupant, seat) =>
      occupant.owner === id || (student && occupant.student === student) ? [seat] : [],
    );
  }

  /** Watchers have none, and nor have the players of a game that is held. */
  #hasSay(member: Member): boolean {
    return (
      member.role === 'teacher' || (this.seatOf(member) !== undefined && !(this.#held && this.get().room))
    );
  }

  /** A few rolls would give away a seed that is easy to type, and with it the rest of the game. */
  #newSeed(): number {
    return this.#parts.newSeed(true);
  }

  #seatComputer(seat: Seat, level: Level): void {
    const occupant = this.get().occupants[seat];
    const player = occupant.player ? { name: occupant.player.name, bot: level } : computer(level, seat);
    this.#place(
      seat,
      { ...occupant, player },
      occupant.player
        ? `A computer now plays for ${player.name}`
        : `${player.name}, a computer, takes a seat`,
    );
  }

  /** Nobody keeps a way into two hands of one game. */
  #giveUpOthers(member: Member, kept: Seat): void {
    const seat = this.get().occupants.findIndex(({ owner }, each) => owner === member.id && each !== kept);
    if (seat < 0) return;
    const rejoin = newRejoinCode(this.code, this.#parts.random);
    const { player } = this.get().occupants[seat];
    // The name goes with the person.
    this.#vacate(
      seat,
      { player: { ...player, ...readPlayer('', seat) }, rejoin },
      `${player?.name} changes seats`,
    );
  }

  #vacate(seat: Seat, kept: Occupant, news: string = `${kept.player?.name} has left`): void {
    const occupant = this.get().room ? { ...kept, goneSince: this.#parts.clock.now() } : {};
    this.#place(seat, occupant, news);
  }

  #place(seat: Seat, occupant: Occupant, news: string): void {
    const { room, ...seating } = this.get();
    const occupants = replaced(seating.occupants, seat, occupant);
    const players = occupants.flatMap(({ player }) => player ?? []);
    if (occupant.goneSince === undefined && this.#seatOnTurn() === seat)
      this.#turnSince = this.#parts.clock.now();
    this.#parts.log(`table ${this.code}: ${news}`);
    this.#update({ occupants, seen: seating.seen.filter((each) => each !== seat) });
    if (room) room.seat(seat, players[seat], `${news}.`);
    else if (players.length === occupants.length)
      this.#begin(sessionOf({ ...this.plan, players }, () => this.#newSeed()));
    this.#watchTime();
  }

  #begin(session: Session, seating?: Partial<Seating>): void {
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
    log(`table ${this.code}: ${session.match.game.title} is under way`);
    this.#update({ room, stalled: [], seen: [], marks: UNMARKED, ...seating });
    this.#watchTime();
  }

  #afterTurn(session: Session, isChanged: boolean): void {
    const { clock, log, onTurn, onFinished } = this.#parts;
    const { marks, seen, occupants } = this.get();
    const next = nextOf(session);
    const changed = marks.changed || isChanged;
    const counted = marks.counted || next.kind === 'result';
    this.#turnSince = clock.now();
    if (changed !== marks.changed || next.kind === 'result' || seen.length > 0)
      this.#update({ marks: { changed, counted }, seen: [] });
    if (next.kind === 'result') {
      if (marks.counted) log(newsOfEnd(this.code));
      else onFinished(finishedGame(this.code, session, next, occupants, changed));
    }
    onTurn();
    this.#watchTime();
  }

  #isOver(): boolean {
    return this.get().room?.session.phase === 'over';
  }

  #haveAllSeen(): boolean {
    const { occupants, seen } = this.get();
    return seen.length > 0 && occupants.every((each, seat) => !isPersonThere(each) || seen.includes(seat));
  }

  #beginNext(news?: string): void {
    const { room, gameNumber, games } = this.get();
    if (!room) return;
    this.#begin(openSession(rematch(room.session.match, this.#newSeed())), { gameNumber: gameNumber + 1 });
    this.get().room?.tell(news ?? (games ? `Game ${gameNumber + 1} of ${games}.` : 'A new game has begun.'));
  }

  /** Once a next game is wanted, nobody can keep it back for long. */
  #watchResult(): void {
    const { clock } = this.#parts;
    const { games, seen } = this.get();
    if (this.isDone() || !(games || seen.length > 0)) return;
    const left = this.#haveAllSeen() ? 0 : this.#turnSince + RESULT_MS - clock.now();
    this.#stopTimer = clock.after(left, () => this.#beginNext());
  }

  #update(change: Partial<Seating>): void {
    this.#seating.set({ ...this.get(), ...change });
  }

  #seatOnTurn(): Seat | undefined {
    const { room } = this.get();
    const next = room && nextOf(room.session);
    return next?.kind === 'result' ? undefined : next?.seat;
  }

  /** Marks the seats that have stalled, and sets a timer for the next one that might. */
  #watchTime(): void {
    const { clock } = this.#parts;
    const seating = this.get();
    const onTurn = this.#seatOnTurn();
    this.#stopTimer();
    if (!this.#held && this.#isOver()) this.#watchResult();
    if (this.#held || onTurn === undefined) return;
    const { stalled, overdue, nextCheck } = delaysAt(seating.occupants, onTurn, this.#turnSince, clock.now());
    if (stalled.join() !== seating.stalled.join()) this.#seating.set({ ...seating, stalled });
    if (overdue) this.#seatComputer(onTurn, 'normal');
    else if (nextCheck < Infinity) this.#stopTimer = clock.after(nextCheck, () => this.#watchTime());
  }
}
