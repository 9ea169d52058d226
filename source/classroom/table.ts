import { InputError } from '../engine/errors.ts';
import type { Level, Seat } from '../engine/game.ts';
import { range, replaced } from '../engine/lists.ts';
import { traitsOf } from '../engine/match.ts';
import { computer, readPlayer } from '../engine/players.ts';
import { nextOf } from '../engine/session.ts';
import { Access } from '../room/access.ts';
import { type Actor, WATCHER } from '../room/permissions.ts';
import type { Plan } from '../room/plan.ts';
import { createStore, type Store, type Watchable } from '../room/store.ts';
import { newRejoinCode } from './codes.ts';
import { marksOf } from './finished.ts';
import type { Member, Student } from './member.ts';
import { newsOfReturn } from './names.ts';
import type { Person } from './people.ts';
import type { Register } from './register.ts';
import type { SavedTable } from './saved.ts';
import { changeSeating, isTeachers, type Occupant, type Seating, UNMARKED } from './seating.ts';
import { type TableParts, TablePlay } from './table-play.ts';

/** Why somebody gets a seat. It keeps its rejoin code only if it is their own. */
export type SeatRight = 'own' | 'given' | 'lent';

/** The seats around one shared game: who has them, who is missing, and who may give them away. */
export class Table implements Watchable<Seating> {
  readonly code: string;
  readonly plan: Plan;
  readonly #parts: TableParts;
  readonly #seating: Store<Seating>;

  readonly play: TablePlay;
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
    this.play = new TablePlay(code, this.#seating, parts, (seat) => this.#seatComputer(seat, 'normal'));
    this.get = this.#seating.get;
    this.subscribe = this.#seating.subscribe;
  }

  /** Carries on a game from before a restart. Everybody is missing until they rejoin. */
  restore(saved: SavedTable, register: Register): void {
    const { session, rejoins, lenders, marks = marksOf(session), gameNumber = 1 } = saved;
    const now = this.#parts.clock.now();
    const occupants = session.match.players.map((player, seat) => {
      const rejoin = rejoins[seat];
      const student = rejoin ? register.holderOf(rejoin) : undefined;
      const lender = register.students.get(lenders?.[seat] ?? 0);
      return { player, rejoin, student, lender, goneSince: rejoin || !player.bot ? now : undefined };
    });
    changeSeating(this.#seating, { occupants });
    this.play.begin(session, { marks, gameNumber });
  }

  seatOf(member: Member): Seat | undefined {
    return this.seatWhere(({ owner, goneSince }) => owner === member.id && goneSince === undefined);
  }

  /** A member's way into the game that is on now, if one is. Without a member, it is any watcher's. */
  accessFor(member?: Member): Access | undefined {
    const { room } = this.get();
    const identify = (): Actor =>
      member && this.get().room === room ? { role: member.role, seat: this.seatOf(member) } : WATCHER;
    return room && new Access(room, this.#parts.oddsHiddenFor(member), identify);
  }

  /** That of whoever is on turn, in a game with nothing to hide. */
  accessOnTurn(): Access | undefined {
    const { room } = this.get();
    if (!room || traitsOf(room.session.match).secrets) return undefined;
    return new Access(room, this.#parts.oddsHiddenFor(), () => {
      const next = nextOf(room.session);
      return next.kind === 'result' ? WATCHER : { role: 'guest', seat: next.seat };
    });
  }

  rejoinOf(member: Member): string | undefined {
    const seat = this.seatOf(member);
    return seat === undefined ? undefined : this.get().occupants[seat].rejoin;
  }

  /** The seat that a member has, or that is kept for them. */
  ownSeatOf({ id, role, student }: Member): Seat | undefined {
    const isTheirs = (occupant: Occupant): boolean =>
      role === 'teacher'
        ? occupant.owner === id || (occupant.goneSince !== undefined && isTeachers(occupant))
        : student !== undefined && occupant.student === student;
    return this.seatWhere(isTheirs);
  }

  /** The seat that a member would get: their own, or else a free one. */
  seatFor(member: Member): Seat | undefined {
    return this.ownSeatOf(member) ?? this.seatWhere(({ player }) => !player);
  }

  seatWhere(test: (occupant: Occupant) => boolean): Seat | undefined {
    const seat = this.get().occupants.findIndex(test);
    return seat < 0 ? undefined : seat;
  }

  sit(member: Member, seat: Seat, right: SeatRight): void {
    const { id: owner, name, role, student } = member;
    this.#giveUpOthers(student ?? member, seat);
    const before = this.get().occupants[seat];
    const rejoin = (right === 'own' && before.rejoin) || (role === 'guest' ? this.#newRejoin() : undefined);
    const lender = { own: before.lender, given: undefined, lent: before.lender ?? before.student }[right];
    const news = right === 'own' && before.player ? newsOfReturn(name) : `${name} takes a seat`;
    this.#place(seat, { player: { name }, owner, student, lender, rejoin }, news);
  }

  /** Before the game the seat is free again. During it, the seat is kept. */
  stand(member: Member, quietly: boolean = false): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.#vacate(seat, this.get().occupants[seat], undefined, quietly);
  }

  /** Follows a change of name, which it tells without the old one. */
  rename(person: Person): void {
    const { name } = person;
    for (const seat of this.#seatsOf(person)) {
      const occupant = this.get().occupants[seat];
      if (occupant.player?.name === name) continue;
      const player = { ...occupant.player, name };
      changeSeating(this.#seating, {
        occupants: replaced(this.get().occupants, seat, { ...occupant, player }),
      });
      this.get().room?.seat(seat, player, `Seat ${seat + 1} is now called ${name}.`);
    }
  }

  /** Keeps one student's seat for another, under a code that the first does not know. */
  transfer(from: Student, to: Student): void {
    for (const seat of this.#seatsOf(from)) {
      const { player } = this.get().occupants[seat];
      const kept = this.#seatsOf(to).at(0) ?? seat;
      const occupant = { player: { ...player, name: to.name }, student: to, rejoin: this.#newRejoin() };
      this.#vacate(seat, occupant, `Seat ${seat + 1} is kept for ${to.name}`);
      this.#giveUpOthers(to, kept);
    }
  }

  /** Leaves nothing of somebody who is removed. A computer plays on, and their rejoin code ends. */
  forget(student: Student): void {
    const { clock } = this.#parts;
    for (const seat of this.#seatsOf(student)) {
      const { room } = this.get();
      const player = { ...readPlayer('', seat), bot: 'normal' } as const;
      const news = `A computer takes seat ${seat + 1}`;
      // The inspector shows the session before the last change too.
      room?.seat(seat, player, `${news}.`);
      if (room) this.#place(seat, { player, rejoin: this.#newRejoin(), goneSince: clock.now() }, news);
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
    this.sit(member, seat, 'own');
  }

  fillWithComputers(): void {
    for (const seat of this.vacancies()) this.#seatComputer(seat, 'normal');
  }

  mayPlayAgain(member: Member): boolean {
    return this.play.isOver() && !this.isDone() && this.#hasSay(member);
  }

  /** A student says that they have seen the result, and the last to do so starts the game. The teacher starts it at once. */
  playAgain(member: Member): void {
    if (!this.mayPlayAgain(member)) throw new InputError('a new game cannot be started now.');
    const seat = this.seatOf(member);
    if (member.role === 'teacher' || seat === undefined)
      this.play.beginNext('The teacher started a new game.');
    else this.play.noteSeen(seat);
  }

  isDone(): boolean {
    return this.play.isDone();
  }

  #seatsOf(person: Person): Seat[] {
    return this.get().occupants.flatMap(({ owner, student }, seat) =>
      ('role' in person ? owner === person.id : student === person) ? [seat] : [],
    );
  }

  #newRejoin(): string {
    return newRejoinCode(this.code, this.#parts.random);
  }

  /** Watchers have none, and nor have the players of a game that is held. */
  #hasSay(member: Member): boolean {
    return (
      member.role === 'teacher' ||
      (this.seatOf(member) !== undefined && !(this.play.isHeld && this.get().room))
    );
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
  #giveUpOthers(person: Person, kept: Seat): void {
    const seat = this.#seatsOf(person).find((each) => each !== kept);
    if (seat === undefined) return;
    const rejoin = this.#newRejoin();
    const { player } = this.get().occupants[seat];
    // The name goes with the person.
    this.#vacate(
      seat,
      { player: { ...player, ...readPlayer('', seat) }, rejoin },
      `${player?.name} changes seats`,
    );
  }

  #vacate(
    seat: Seat,
    kept: Occupant,
    news: string = `${kept.player?.name} has left`,
    quietly: boolean = false,
  ): void {
    const occupant = this.get().room ? { ...kept, goneSince: this.#parts.clock.now() } : {};
    this.#place(seat, occupant, news, quietly);
  }

  #place(seat: Seat, occupant: Occupant, news: string, quietly: boolean = false): void {
    const { room, ...seating } = this.get();
    const occupants = replaced(seating.occupants, seat, occupant);
    const players = occupants.flatMap(({ player }) => player ?? []);
    const { rejoin, student } = seating.occupants[seat];
    if (occupant.rejoin !== rejoin || occupant.student !== student)
      this.#parts.onSeated(this.code, seat, occupant);
    if (occupant.goneSince === undefined) this.play.noteArrival(seat);
    this.#parts.log(`table ${this.code}: ${news}`);
    changeSeating(this.#seating, { occupants, seen: seating.seen.filter((each) => each !== seat) });
    if (room) room.seat(seat, players[seat], quietly ? undefined : `${news}.`);
    else if (players.length === occupants.length) this.play.beginFirst({ ...this.plan, players });
    this.play.watchTime();
  }
}
