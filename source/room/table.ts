import type { Random } from '../engine/chance.ts';
import type { Level, Seat } from '../engine/game.ts';
import { range, replaced } from '../engine/lists.ts';
import { rematch } from '../engine/match.ts';
import { computer } from '../engine/players.ts';
import { nextOf, openSession, type Session } from '../engine/session.ts';
import { type Chair, isTeachers } from './chair.ts';
import { newRejoinCode } from './codes.ts';
import type { Member } from './member.ts';
import { delaysAt } from './patience.ts';
import type { Actor } from './permissions.ts';
import { type NewSeed, type Plan, sessionOf } from './plan.ts';
import { Room, type RoomParts } from './room.ts';
import { createStore, type Stop, type Store, type Watchable } from './store.ts';

/** The table itself changes seats, with a teacher's right to do so. */
const STEWARD: Actor = { role: 'teacher' };

export interface Seating {
  readonly chairs: readonly Chair[];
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
    this.#seating = createStore<Seating>({ chairs: range(plan.seats).map(() => ({})), stalled: [] });
    this.get = this.#seating.get;
    this.subscribe = this.#seating.subscribe;
  }

  /** Carries on a game from before a restart. Everybody is missing until they rejoin. */
  restore(session: Session, rejoins: readonly (string | undefined)[]): void {
    const now = this.#parts.clock.now();
    const chairs = session.match.players.map((player, seat) => {
      const rejoin = rejoins[seat];
      return { player, rejoin, goneSince: rejoin || !player.bot ? now : undefined };
    });
    this.#seating.set({ chairs, stalled: [] });
    this.#begin(session);
  }

  seatOf(member: Member): Seat | undefined {
    const seat = this.get().chairs.findIndex(
      ({ owner, goneSince }) => owner === member.id && goneSince === undefined,
    );
    return seat < 0 ? undefined : seat;
  }

  actorOf(member: Member): Actor {
    return { role: member.role, seat: this.seatOf(member) };
  }

  /** The seat that a member would get: their own, or else a free one. */
  seatFor(member: Member, rejoin?: string): Seat | undefined {
    const { chairs } = this.get();
    const isTheirs = (chair: Chair): boolean =>
      rejoin
        ? chair.rejoin === rejoin
        : chair.owner === member.id ||
          (member.role === 'teacher' && chair.goneSince !== undefined && isTeachers(chair));
    const own = chairs.findIndex(isTheirs);
    const seat = own >= 0 || rejoin ? own : chairs.findIndex(({ player }) => !player);
    return seat < 0 ? undefined : seat;
  }

  /** Seats a member. Unless the seat is their `own`, it takes their name and a new rejoin code. */
  sit(member: Member, seat: Seat, own: boolean): void {
    const chair = this.get().chairs[seat];
    const name = own && chair.player ? chair.player.name : member.name;
    const fresh = member.role === 'guest' ? newRejoinCode(this.code, this.#parts.random) : undefined;
    this.#place(
      seat,
      { player: { name }, owner: member.id, rejoin: (own && chair.rejoin) || fresh },
      `${name} ${own && chair.player ? 'is back' : 'takes a seat'}`,
    );
  }

  /** Before the game the seat is free again. During it, the seat is kept. */
  stand(member: Member): void {
    const { chairs, room } = this.get();
    const seat = this.seatOf(member);
    if (seat === undefined) return;
    this.#place(
      seat,
      room ? { ...chairs[seat], goneSince: this.#parts.clock.now() } : {},
      `${chairs[seat].player?.name} has left`,
    );
  }

  /** The seats that are free, or whose person has gone. */
  vacancies(): Seat[] {
    return this.get().chairs.flatMap(({ player, goneSince }, seat) =>
      !player || goneSince !== undefined ? [seat] : [],
    );
  }

  /** The seats that an actor may give to a computer now. */
  seatsToGive({ role, seat: own }: Actor): Seat[] {
    const { chairs, room, stalled } = this.get();
    if ((role === 'guest' && own === undefined) || room?.session.phase === 'over') return [];
    return range(chairs.length).filter((seat) => {
      const { player } = chairs[seat];
      if (!room) return !player;
      return !player?.bot && (role === 'teacher' || (seat !== own && stalled.includes(seat)));
    });
  }

  seatComputer(actor: Actor, seat: Seat, level: Level): void {
    if (!this.seatsToGive(actor).includes(seat)) return;
    const chair = this.get().chairs[seat];
    const player = chair.player ? { name: chair.player.name, bot: level } : computer(level, seat);
    this.#place(
      seat,
      { ...chair, player },
      chair.player ? `A computer now plays for ${player.name}` : `${player.name}, a computer, takes a seat`,
    );
  }

  playAgain({ role, seat }: Actor): void {
    const session = this.get().room?.session;
    if (session?.phase !== 'over' || (role === 'guest' && seat === undefined)) return;
    const { game, options } = this.plan;
    this.#begin(openSession(rematch(session.match, this.#parts.newSeed(game.hasHands(options)))));
    this.get().room?.tell(
      `${seat === undefined ? 'The teacher' : session.match.players[seat].name} started a new game.`,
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

  #place(seat: Seat, chair: Chair, news: string): void {
    const { room, ...seating } = this.get();
    const chairs = replaced(seating.chairs, seat, chair);
    const players = chairs.flatMap(({ player }) => player ?? []);
    if (chair.goneSince === undefined && this.#seatOnTurn() === seat)
      this.#turnSince = this.#parts.clock.now();
    this.#parts.log(`table ${this.code}: ${news}`);
    this.#seating.set({ ...seating, room, chairs });
    if (room) room.act(STEWARD, { type: 'seat', seat, player: players[seat] }, `${news}.`);
    else if (players.length === chairs.length)
      this.#begin(sessionOf({ ...this.plan, players }, this.#parts.newSeed));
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
    const { stalled, overdue, nextCheck } = delaysAt(seating.chairs, onTurn, this.#turnSince, clock.now());
    if (stalled.join() !== seating.stalled.join()) this.#seating.set({ ...seating, stalled });
    if (overdue) this.seatComputer(STEWARD, onTurn, 'normal');
    else if (nextCheck < Infinity) this.#stopTimer = clock.after(nextCheck, () => this.#watchTime());
  }
}
