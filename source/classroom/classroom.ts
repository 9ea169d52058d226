import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { Plan } from '../room/plan.ts';
import { createStore, type Stop, type Store, type Watchable } from '../room/store.ts';
import { type Claim, Claims } from './claims.ts';
import { newTableCode, readCode } from './codes.ts';
import { ClassEvents, logLineOf } from './events.ts';
import type { Marks } from './finished.ts';
import { type Holder, type Holding, holdingsOf } from './holdings.ts';
import { Lesson, type LessonParts } from './lesson.ts';
import { checkTeacher, type Member } from './member.ts';
import { type Arrival, People } from './people.ts';
import { type RoundPlan, Rounds } from './round.ts';
import { newsOfShowing, type Shown, tableIn } from './shown.ts';
import { Table, type TableParts } from './table.ts';

/** In milliseconds: how long an unfinished table waits with nobody at it. */
export const KEPT_EMPTY: number = 2 * 60 * 60_000;

/** Tables that nobody is at do not count as open, but they take memory and disk. */
const MOST_EMPTY: number = 2000;

export interface Roster {
  readonly members: readonly Member[];
  readonly tables: readonly Table[];
  readonly shown?: Shown;
}

export interface ClassroomParts
  extends Omit<TableParts, 'oddsHiddenFor' | 'onTurn' | 'onFinished'>,
    Pick<LessonParts, 'usualOptions'> {
  readonly mostTables: number;
  readonly mostConnections: number;
  /** Whether a table's code is in use outside this classroom. */
  readonly isCodeTaken?: (code: string) => boolean;
}

/** Everybody who is connected, and the tables between which they move. What cannot be done throws an InputError. */
export class Classroom implements Watchable<Roster> {
  readonly #parts: ClassroomParts & TableParts;
  readonly #roster: Store<Roster> = createStore<Roster>({ members: [], tables: [] });
  /** The tables that nobody is at, each with its timer. */
  readonly #empty: Map<Table, Stop> = new Map();
  /** Who last sat in each seat of a table. */
  readonly #sitters: WeakMap<Table, ReadonlyMap<Seat, Holder>> = new WeakMap();
  readonly #turns: Store<number> = createStore(0);
  readonly #rounds: Rounds;
  #isMovingMany: boolean = false;

  readonly events: ClassEvents = new ClassEvents();
  readonly lesson: Lesson;
  readonly people: People;
  readonly claims: Claims;
  /** It changes at every turn of every table, which the roster does not. */
  readonly turns: Watchable<number> = this.#turns;
  readonly get: Watchable<Roster>['get'] = this.#roster.get;
  readonly subscribe: Watchable<Roster>['subscribe'] = this.#roster.subscribe;

  constructor(parts: ClassroomParts) {
    const { events } = this;
    events.subscribe((event) => {
      const line = logLineOf(event);
      if (line) parts.log(line);
    });
    this.#parts = {
      ...parts,
      log: (text) => events.emit({ type: 'news', text }),
      oddsHiddenFor: (member) => this.lesson.oddsHiddenFor(member),
      onTurn: () => this.#turns.set(this.#turns.get() + 1),
      onFinished: (game) => events.emit({ type: 'finished', ...game }),
    };
    this.lesson = new Lesson({
      events,
      usualOptions: parts.usualOptions,
      members: () => this.get().members,
      checkPresent: (member) => this.#checkPresent(member),
      show: (shown) => this.#show(shown),
    });
    this.people = new People({
      events,
      members: () => this.get().members,
      tables: () => new Set([...this.get().tables, ...(this.lesson.get().round?.tables ?? [])]),
      add: (member) => {
        member.place.set({ shown: this.get().shown });
        this.#update({ members: [...this.get().members, member] });
        this.claims.review();
      },
      subtract: (member) => {
        this.#move(member, undefined);
        this.#update({ members: this.get().members.filter((each) => each !== member) });
        this.#review();
      },
      onChange: () => this.#review(),
    });
    this.claims = new Claims({
      tables: () => this.get().tables,
      people: () => this.people.connected(),
      isConnected: (name) => this.people.register.find(name)?.connected === true,
      seat: (claim) => this.#seatClaimant(claim),
    });
    this.people.door.subscribe(() => this.claims.review());
    this.#rounds = new Rounds({
      lesson: this.lesson,
      guests: () => this.#guests(),
      isOpen: (table) => this.get().tables.includes(table),
      addTable: (plan) => this.#add(this.#newCode(), plan),
      seat: (...where) => this.#seat(...where),
      toLobby: (member, notice) => this.toLobby(member, notice),
    });
  }

  /** The member may have to wait at the door, and can do nothing else meanwhile. */
  enter(who: Arrival): Member {
    if (who.role === 'guest') this.#checkRoom(this.#connectionLimit(), 'Try again later.');
    return this.people.enter(who);
  }

  leave(member: Member): void {
    this.people.leave(member);
  }

  rename(member: Member, name: string, asker: Member = member): void {
    this.people.rename(member, name, asker);
  }

  /** Opens a table with the member in its first seat. */
  open(member: Member, plan: Plan): Table {
    this.#checkPresent(member);
    this.#checkRoom(this.#tableLimit(), 'Join one, or wait.');
    const table = this.#add(this.#newCode(), plan);
    this.#parts.log(`table ${table.code}: ${member.name} opens ${plan.game.title} for ${plan.seats}`);
    this.#seat(member, table, 0, false);
    return table;
  }

  restore(code: string, session: Session, rejoins: readonly (string | undefined)[], marks?: Marks): void {
    const { game, options, players } = session.match;
    this.#add(code, { game, options, seats: players.length, players: [] }).restore(session, rejoins, marks);
    this.#review();
  }

  /** Takes the seat that a rejoin code names, or else a free one, or else watches. A rejoin code opens the door too. */
  join(member: Member, typed: string): Table {
    const { rejoin } = readCode(typed);
    if (!rejoin || !this.people.door.get().waiting.includes(member)) this.#checkPresent(member);
    const table = this.#tableFor(typed);
    const seat = table.seatFor(member, rejoin);
    if (seat !== undefined) this.#seatClaimant({ member, table, seat });
    else if (rejoin)
      throw new InputError(
        `that rejoin code is not one of table ${table.code}'s. The teacher can give you your seat.`,
      );
    else this.watch(member, table.code);
    return table;
  }

  #tableFor(typed: string): Table {
    const { table: code } = readCode(typed);
    const table = this.#find(code);
    if (!table) throw new InputError(`there is no table ${code}. Check the code, or look in the lobby.`);
    return table;
  }

  /** Somebody who has a seat at that table leaves it. */
  watch(member: Member, code: string): void {
    this.#checkPresent(member);
    const table = this.#tableFor(code);
    table.stand(member);
    this.#parts.log(`table ${table.code}: ${member.name} watches`);
    this.#move(member, table);
    this.#review();
  }

  /** The teacher's way to give somebody a seat whose player is missing. */
  give(teacher: Member, member: Member, code: string, seat: Seat): void {
    checkTeacher(teacher);
    this.#checkPresent(member);
    const table = this.#tableFor(code);
    if (!table.vacancies().includes(seat)) throw new InputError('somebody has taken that seat meanwhile.');
    this.#seat(member, table, seat, false);
  }

  toLobby(member: Member, notice?: string): void {
    this.#move(member, undefined, notice);
    this.#review();
  }

  close(teacher: Member, table: Table): void {
    checkTeacher(teacher);
    this.#close(table);
  }

  remove(teacher: Member, member: Member): void {
    this.people.remove(teacher, member);
  }

  /** Puts something on everyone's screen, or ends that. Other games wait meanwhile. */
  show(teacher: Member, shown: Shown | undefined): void {
    checkTeacher(teacher);
    if (shown?.kind === 'table') this.#tableFor(shown.table.code);
    if (shown?.kind === 'question' && !this.lesson.get().question)
      throw new InputError('no question has been asked.');
    this.#show(shown);
  }

  /** Starts a round, in place of any other and of whatever is shown. The limit on tables does not apply. */
  seatEveryone(teacher: Member, plan: RoundPlan): void {
    checkTeacher(teacher);
    this.#moveMany(() => {
      this.#rounds.start(plan);
      if (this.get().shown) this.#show(undefined);
    });
  }

  /** Gives somebody in the lobby a place in the round, if one is being played and they have none. */
  seatLatecomer(member: Member): void {
    this.#checkPresent(member);
    if (this.lesson.get().round) this.#moveMany(() => this.#rounds.seatLatecomer(member));
  }

  /** Everybody goes back to the game that they had left, or to the lobby. */
  endRound(teacher: Member): void {
    checkTeacher(teacher);
    this.#moveMany(() => this.#rounds.end());
  }

  /** The limit that is keeping somebody out, if one is. */
  limitReached(): string | undefined {
    return this.#connectionLimit() ?? this.#tableLimit();
  }

  holdings(): Holding[] {
    const abandoned = [...this.#empty.keys()].flatMap((table) => {
      const [seat, ...others] = table.vacancies();
      const holder = this.#sitters.get(table)?.get(seat);
      // A game in which somebody else has a seat is not one person's to lose.
      return holder && others.length === 0 ? [[table, holder] as const] : [];
    });
    return holdingsOf(this.#connections(), new Map(abandoned));
  }

  /** Ends the connections of a holding, whose seats are kept, or closes its games. */
  free(teacher: Member, { who, members, abandoned }: Holding): void {
    checkTeacher(teacher);
    for (const member of members) this.people.disconnect(teacher, member);
    // A game may have changed hands while the teacher was deciding.
    const still = new Set(this.holdings().flatMap((each) => (each.who === who ? each.abandoned : [])));
    for (const table of abandoned) if (still.has(table)) this.#close(table);
  }

  #guests(): Member[] {
    return this.get().members.filter(({ role }) => role === 'guest');
  }

  #connections(): Member[] {
    return this.people.connected().filter(({ role }) => role === 'guest');
  }

  #connectionLimit(): string | undefined {
    const { mostConnections } = this.#parts;
    return this.#connections().length >= mostConnections ? `${mostConnections} connections` : undefined;
  }

  #tableLimit(): string | undefined {
    const { mostTables } = this.#parts;
    if (this.#empty.size >= MOST_EMPTY) return `${MOST_EMPTY} saved tables`;
    const counted = this.get().tables.filter((table) => !this.#empty.has(table) && !table.get().games);
    return counted.length >= mostTables ? `${mostTables} tables` : undefined;
  }

  #checkRoom(limit: string | undefined, advice: string): void {
    if (!limit) return;
    const most = this.holdings().at(0);
    this.#parts.log(`the limit of ${limit} is reached${most ? `: ${most.who} holds ${most.what}` : ''}`);
    throw new InputError(`this server's limit of ${limit} is reached. ${advice}`);
  }

  #checkPresent(member: Member): void {
    if (this.people.door.get().waiting.includes(member)) throw new InputError('you are not in the room yet.');
    if (!this.get().members.includes(member)) throw new InputError(`${member.name} has left.`);
  }

  #close(table: Table): void {
    const { members, tables, shown } = this.get();
    if (!tables.includes(table)) return;
    table.hold(true);
    this.#empty.get(table)?.();
    this.#empty.delete(table);
    this.#update({ tables: tables.filter((each) => each !== table) });
    for (const { place } of members) {
      if (place.get().table === table)
        place.set({ ...place.get(), table: undefined, notice: `The teacher closed table ${table.code}.` });
    }
    this.claims.review();
    this.#parts.log(`table ${table.code}: closed`);
    if (tableIn(shown) === table) this.#show(undefined);
  }

  #closeLater(table: Table): void {
    const expire = (): void =>
      this.#rounds.isComingBackTo(table) ? this.#closeLater(table) : this.#close(table);
    this.#empty.set(table, this.#parts.clock.after(KEPT_EMPTY, expire));
  }

  #show(shown: Shown | undefined): void {
    this.#parts.log(newsOfShowing(shown));
    for (const { place } of this.get().members) place.set({ ...place.get(), shown });
    this.#update({ shown });
    this.#review();
  }

  #find(code: string): Table | undefined {
    return this.get().tables.find((table) => table.code === code);
  }

  #newCode(): string {
    const { random, isCodeTaken } = this.#parts;
    let code = newTableCode(random);
    while (this.#find(code) || isCodeTaken?.(code)) code = newTableCode(random);
    return code;
  }

  #add(code: string, plan: Plan): Table {
    const table = new Table(code, plan, this.#parts);
    table.subscribe(() => this.#isMovingMany || this.#update({}));
    this.#update({ tables: [...this.get().tables, table] });
    return table;
  }

  #move(member: Member, table: Table | undefined, notice?: string): void {
    const place = member.place.get();
    if (place.table !== table) place.table?.stand(member);
    member.place.set({ ...place, table, notice });
  }

  #seat(member: Member, table: Table, seat: Seat, own: boolean): void {
    const { owner } = table.get().occupants[seat];
    // A dropped connection can look alive for a while. The rejoin code outranks it.
    const ghost = this.get().members.find(
      (each) => each.id === owner && each !== member && table.seatOf(each) === seat,
    );
    if (ghost) this.#move(ghost, undefined, 'Your seat was taken back from another connection.');
    this.#sitters.set(table, new Map(this.#sitters.get(table)).set(seat, member));
    // In this order, a member who hears of the new place already has the seat.
    table.sit(member, seat, own);
    this.#move(member, table);
    this.#review();
  }

  /** Whoever has shown a right to a student's seat comes in, and is that student. */
  #seatClaimant({ member, table, seat }: Pick<Claim, 'member' | 'table' | 'seat'>): void {
    const { door, register } = this.people;
    const { player, owner } = table.get().occupants[seat];
    const name = member.role === 'guest' && owner !== member.id ? player?.name : undefined;
    if (door.get().waiting.includes(member)) {
      member.wanted = name ?? member.wanted;
      door.pass(member);
    }
    this.#seat(member, table, seat, true);
    if (name === undefined || name === member.name) return;
    register.reclaim(member, name);
    this.#review();
  }

  /** Reviews the tables once, and not after each person. */
  #moveMany(task: () => void): void {
    this.#isMovingMany = true;
    try {
      task();
    } finally {
      this.#isMovingMany = false;
      this.#review();
    }
  }

  /** Holds the tables that nobody is looking at, and closes those that have nothing to keep. */
  #review(): void {
    if (this.#isMovingMany) return;
    const { members, tables, shown } = this.get();
    const attended = new Set([tableIn(shown), ...members.map(({ place }) => place.get().table)]);
    const teachers = members.filter(({ role }) => role === 'teacher');
    for (const table of tables) {
      const phase = table.get().room?.session.phase;
      table.hold(shown ? table !== tableIn(shown) : !attended.has(table));
      table.supervise(teachers.some(({ place }) => place.get().table === table));
      if (attended.has(table)) {
        this.#empty.get(table)?.();
        this.#empty.delete(table);
      } else if (phase === undefined || phase === 'over') this.#close(table);
      else if (!this.#empty.has(table)) this.#closeLater(table);
    }
    this.claims.review();
    this.#update({});
  }

  #update(change: Partial<Roster>): void {
    this.#roster.set({ ...this.get(), ...change });
  }
}
