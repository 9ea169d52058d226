import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { Plan } from '../room/plan.ts';
import { createStore, type Stop, type Store, type Watchable } from '../room/store.ts';
import { newTableCode, readCode } from './codes.ts';
import { type Holder, type Holding, holdingsOf } from './holdings.ts';
import type { Member, Place } from './member.ts';
import { Table, type TableParts } from './table.ts';

/** In milliseconds: how long an unfinished table waits with nobody at it. */
export const KEPT_EMPTY: number = 2 * 60 * 60_000;

/** Tables that nobody is at do not count as open, but they take memory and disk. */
const MOST_EMPTY: number = 2000;

export interface Roster {
  readonly members: readonly Member[];
  readonly tables: readonly Table[];
  readonly shownTable?: Table;
}

export interface ClassroomParts extends TableParts {
  readonly mostTables: number;
  readonly mostConnections: number;
  /** Whether a table's code is in use outside this classroom. */
  readonly isCodeTaken?: (code: string) => boolean;
}

function checkTeacher({ role }: Member): void {
  if (role !== 'teacher') throw new InputError('only the teacher can do that.');
}

/** Everybody who is connected, and the tables between which they move. What cannot be done throws an InputError. */
export class Classroom implements Watchable<Roster> {
  readonly #parts: ClassroomParts;
  readonly #roster: Store<Roster> = createStore<Roster>({ members: [], tables: [] });
  /** The tables that nobody is at, each with its timer. */
  readonly #empty: Map<Table, Stop> = new Map();
  /** Who last sat in each seat of a table. */
  readonly #sitters: WeakMap<Table, ReadonlyMap<Seat, Holder>> = new WeakMap();
  #lastId: number = 0;

  readonly get: Watchable<Roster>['get'] = this.#roster.get;
  readonly subscribe: Watchable<Roster>['subscribe'] = this.#roster.subscribe;

  constructor(parts: ClassroomParts) {
    this.#parts = parts;
  }

  enter(who: Pick<Member, 'name' | 'role' | 'address' | 'dismiss'>): Member {
    if (who.role === 'guest') this.#checkRoom(this.#connectionLimit(), 'Try again later.');
    const place = createStore<Place>({ shownTable: this.get().shownTable });
    const member = { id: ++this.#lastId, place, ...who };
    this.#update({ members: [...this.get().members, member] });
    return member;
  }

  leave(member: Member): void {
    this.toLobby(member);
    this.#update({ members: this.get().members.filter((each) => each !== member) });
  }

  rename(member: Member, name: string): void {
    this.#parts.log(`${member.name} is now called ${name}`);
    member.name = name;
    this.#update({});
  }

  /** Opens a table with the member in its first seat. */
  open(member: Member, plan: Plan): Table {
    const { random, log, isCodeTaken } = this.#parts;
    this.#checkPresent(member);
    this.#checkRoom(this.#tableLimit(), 'Join one, or wait.');
    let code = newTableCode(random);
    while (this.#find(code) || isCodeTaken?.(code)) code = newTableCode(random);
    const table = this.#add(code, plan);
    log(`table ${code}: ${member.name} opens ${plan.game.title} for ${plan.seats}`);
    this.#seat(member, table, 0, false);
    return table;
  }

  restore(code: string, session: Session, rejoins: readonly (string | undefined)[]): void {
    const { game, options, players } = session.match;
    this.#add(code, { game, options, seats: players.length, players: [] }).restore(session, rejoins);
    this.#review();
  }

  /** Takes the seat that a rejoin code names, or else a free one, or else watches. */
  join(member: Member, typed: string): Table {
    this.#checkPresent(member);
    const { rejoin } = readCode(typed);
    const table = this.#tableFor(typed);
    const seat = table.seatFor(member, rejoin);
    if (seat !== undefined) this.#seat(member, table, seat, true);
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
    checkTeacher(teacher);
    member.dismiss('The teacher has removed you.');
  }

  /** Puts a table on everyone's screen, or ends that. Other games wait meanwhile. */
  show(teacher: Member, code: string | undefined): void {
    checkTeacher(teacher);
    this.#show(code === undefined ? undefined : this.#tableFor(code));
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
    return holdingsOf(this.#guests(), new Map(abandoned));
  }

  /** Ends the connections of a holding, whose seats are kept, or closes its games. */
  free(teacher: Member, { who, members, abandoned }: Holding): void {
    checkTeacher(teacher);
    for (const member of members) this.remove(teacher, member);
    // A game may have changed hands while the teacher was deciding.
    const still = new Set(this.holdings().flatMap((each) => (each.who === who ? each.abandoned : [])));
    for (const table of abandoned) if (still.has(table)) this.#close(table);
  }

  #guests(): Member[] {
    return this.get().members.filter(({ role }) => role === 'guest');
  }

  #connectionLimit(): string | undefined {
    const { mostConnections } = this.#parts;
    return this.#guests().length >= mostConnections ? `${mostConnections} connections` : undefined;
  }

  #tableLimit(): string | undefined {
    const { mostTables } = this.#parts;
    if (this.#empty.size >= MOST_EMPTY) return `${MOST_EMPTY} saved tables`;
    return this.get().tables.length - this.#empty.size >= mostTables ? `${mostTables} tables` : undefined;
  }

  #checkRoom(limit: string | undefined, advice: string): void {
    if (!limit) return;
    const most = this.holdings().at(0);
    this.#parts.log(`the limit of ${limit} is reached${most ? `: ${most.who} holds ${most.what}` : ''}`);
    throw new InputError(`this server's limit of ${limit} is reached. ${advice}`);
  }

  #checkPresent(member: Member): void {
    if (!this.get().members.includes(member)) throw new InputError(`${member.name} has left.`);
  }

  #close(table: Table): void {
    const { members, tables, shownTable } = this.get();
    if (!tables.includes(table)) return;
    table.hold(true);
    this.#empty.get(table)?.();
    this.#empty.delete(table);
    this.#update({ tables: tables.filter((each) => each !== table) });
    for (const { place } of members) {
      if (place.get().table === table)
        place.set({ ...place.get(), table: undefined, notice: `The teacher closed table ${table.code}.` });
    }
    this.#parts.log(`table ${table.code}: closed`);
    if (shownTable === table) this.#show(undefined);
  }

  #show(shownTable: Table | undefined): void {
    this.#parts.log(
      shownTable ? `table ${shownTable.code}: shown to everyone` : 'everyone has their own screen again',
    );
    for (const { place } of this.get().members) place.set({ ...place.get(), shownTable });
    this.#update({ shownTable });
    this.#review();
  }

  #find(code: string): Table | undefined {
    return this.get().tables.find((table) => table.code === code);
  }

  #add(code: string, plan: Plan): Table {
    const table = new Table(code, plan, this.#parts);
    table.subscribe(() => this.#update({}));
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
    const { name, address } = member;
    this.#sitters.set(table, new Map(this.#sitters.get(table)).set(seat, { name, address }));
    // In this order, a member who hears of the new place already has the seat.
    table.sit(member, seat, own);
    this.#move(member, table);
    this.#review();
  }

  /** Holds the tables that nobody is looking at, and closes those that have nothing to keep. */
  #review(): void {
    const { members, tables, shownTable } = this.get();
    const attended = new Set([shownTable, ...members.map(({ place }) => place.get().table)]);
    for (const table of tables) {
      const phase = table.get().room?.session.phase;
      table.hold(shownTable ? table !== shownTable : !attended.has(table));
      table.supervise(members.some(({ role, place }) => role === 'teacher' && place.get().table === table));
      if (attended.has(table)) {
        this.#empty.get(table)?.();
        this.#empty.delete(table);
      } else if (phase === undefined || phase === 'over') this.#close(table);
      else if (!this.#empty.has(table))
        this.#empty.set(
          table,
          this.#parts.clock.after(KEPT_EMPTY, () => this.#close(table)),
        );
    }
    this.#update({});
  }

  #update(change: Partial<Roster>): void {
    this.#roster.set({ ...this.get(), ...change });
  }
}
