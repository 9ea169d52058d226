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
import { delaysAt } from './idle.ts';
import type { Member } from './member.ts';
import { isTeachers, type Occupant } from './occupant.ts';

export interface Seating {
  readonly occupants: readonly Occupant[];
  /** Absent until the seats are full. */
  readonly room?: Room;
  /** The seats that have been idle or gone for too long. */
  readonly stalled: readonly Seat[];
}

export interface TableParts extends Omit<RoomParts, 'shared'> {
  readonly newSeed: NewSeed;
  /** It must not be guessable. */
  readonly random: Random;
  readonly log: (event: string) => void;
}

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
    this.#seating = createStore<Seating>({ occupants: range(plan.seats).map(() => ({})), stalled: [] });
    this.get = this.#seating.get;
    this.subscribe = this.#seating.subscribe;
  }

  /** Carries on a game from before a restart. Everybody is missing until they rejoin. */
  restore(session: Session, rejoins: readonly (string | undefined)[]): void {
    const now = this.#parts.clock.now();
    const occupants = session.match.players.map((player, seat) => {
      const rejoin = rejoins[seat];
      return { player, rejoin, goneSince: rejoin || !player.bot ? now : undefined };
    });
    this.#seating.set({ occupants, stalled: [] });
    this.#begin(session);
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
    return room && new Access(room, identify);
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
      { player: { name }, owner: member.id, rejoin: (own && occupant.rejoin) || fresh },
      `${name} ${own && occupant.player ? 'is back' : 'takes a seat'}`,
    );
  }

  /** Before the game the seat is free again. During it, the seat is kept. */
  stand(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.#vacate(seat, this.get().occupants[seat]);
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

  mayPlayAgain(member: Member): boolean {
    return this.get().room?.session.phase === 'over' && this.#hasSay(member);
  }

  playAgain(member: Member): void {
    const match = this.get().room?.session.match;
    if (!match || !this.mayPlayAgain(member)) throw new InputError('a new game cannot be started now.');
    const seat = this.seatOf(member);
    this.#begin(openSession(rematch(match, this.#newSeed())));
    this.get().room?.tell(
      `${seat === undefined ? 'The teacher' : match.players[seat].name} started a new game.`,
    );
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
    this.#seating.set({ ...seating, room, occupants });
    if (room) room.seat(seat, players[seat], `${news}.`);
    else if (players.length === occupants.length)
      this.#begin(sessionOf({ ...this.plan, players }, () => this.#newSeed()));
    this.#watchTime();
  }

  #begin(session: Session): void {
    const { clock, log } = this.#parts;
    const room = new Room(session, { ...this.#parts, shared: true });
    let { history } = session;
    room.hold(this.#held);
    room.supervise(this.#supervised);
    this.#stopWatching();
    this.#stopWatching = room.subscribe(() => {
      if (room.session.history === history) return;
      history = room.session.history;
      if (room.session.phase === 'over') log(`table ${this.code}: the game is over`);
      this.#turnSince = clock.now();
      this.#watchTime();
    });
    this.#turnSince = clock.now();
    log(`table ${this.code}: ${session.match.game.title} is under way`);
    this.#seating.set({ ...this.get(), room });
    this.#watchTime();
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
    if (this.#held || onTurn === undefined) return;
    const { stalled, overdue, nextCheck } = delaysAt(seating.occupants, onTurn, this.#turnSince, clock.now());
    if (stalled.join() !== seating.stalled.join()) this.#seating.set({ ...seating, stalled });
    if (overdue) this.#seatComputer(onTurn, 'normal');
    else if (nextCheck < Infinity) this.#stopTimer = clock.after(nextCheck, () => this.#watchTime());
  }
}
