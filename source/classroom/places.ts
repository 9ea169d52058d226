import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import type { Plan } from '../room/plan.ts';
import { createStore, type Stop, type Store, type Watchable } from '../room/store.ts';
import { newTableCode, readCode } from './codes.ts';
import { newsOfShowing, type Shown, tableIn } from './console-state.ts';
import type { Client } from './limits.ts';
import type { Member } from './member.ts';
import { type SeatRight, Table } from './table.ts';
import type { TableParts } from './table-play.ts';

/** In milliseconds: how long an unfinished table waits with nobody at it. */
export const KEPT_EMPTY: number = 2 * 60 * 60_000;

export interface Roster {
  readonly members: readonly Member[];
  /** A new list whenever a table's seating changes, and the same one while people only come and go. */
  readonly tables: readonly Table[];
  readonly shown?: Shown;
}

export interface PlacesParts extends TableParts {
  /** Whether a table's code is in use outside this classroom. */
  readonly isCodeTaken?: (code: string) => boolean;
  /** Whether a table must be kept, however long nobody is at it. */
  readonly isWanted: (table: Table) => boolean;
  readonly onClosed: (table: Table) => void;
  readonly onChange: () => void;
}

/** A table takes every screen. The rest of the lesson passes by whoever skips it. */
function reaching({ skipsLesson }: Member, shown: Shown | undefined): Shown | undefined {
  return skipsLesson && !tableIn(shown) ? undefined : shown;
}

/** The tables, who is at each, and what is shown. It does as it is told: the classroom checks who asks. */
export class Places implements Watchable<Roster> {
  readonly #parts: PlacesParts;
  readonly #roster: Store<Roster> = createStore<Roster>({ members: [], tables: [] });
  /** The tables that nobody is at, each with its timer. */
  readonly #empty: Map<Table, Stop> = new Map();
  /** Who last sat in each seat of a table. */
  readonly #lastClients: WeakMap<Table, ReadonlyMap<Seat, Client>> = new WeakMap();
  /** Those who are out of their seats only for the size of their screens. */
  readonly #stoodUp: WeakSet<Member> = new WeakSet();
  #isMovingMany: boolean = false;

  readonly get: Watchable<Roster>['get'] = this.#roster.get;
  readonly subscribe: Watchable<Roster>['subscribe'] = this.#roster.subscribe;

  constructor(parts: PlacesParts) {
    this.#parts = parts;
  }

  admit(member: Member): void {
    member.place.set({ shown: reaching(member, this.get().shown) });
    this.#update({ members: [...this.get().members, member] });
    this.#parts.onChange();
  }

  dismiss(member: Member): void {
    this.move(member, undefined);
    this.#update({ members: this.get().members.filter((each) => each !== member) });
    this.review();
  }

  toLobby(member: Member, notice?: string): void {
    this.move(member, undefined, notice);
    this.review();
  }

  isOpen(table: Table): boolean {
    return this.get().tables.includes(table);
  }

  isEmpty(table: Table): boolean {
    return this.#empty.has(table);
  }

  /** The games that nobody is at, and whose each is. */
  abandoned(): Map<Table, Client> {
    const held = [...this.#empty.keys()].flatMap((table) => {
      const [seat, ...others] = table.vacancies();
      const holder = this.#lastClients.get(table)?.get(seat);
      // A game in which somebody else has a seat is not one person's to lose.
      return holder && others.length === 0 ? [[table, holder] as const] : [];
    });
    return new Map(held);
  }

  find(code: string | undefined): Table | undefined {
    return this.get().tables.find((table) => table.code === code);
  }

  tableFor(typed: string): Table {
    const { table: code } = readCode(typed);
    if (!code) throw new InputError("that is a student's rejoin code, and names no table.");
    const table = this.find(code);
    if (!table) throw new InputError(`there is no table ${code}. Check the code, or look in the lobby.`);
    return table;
  }

  addTable(plan: Plan, code: string = this.#newCode()): Table {
    const table = new Table(code, plan, this.#parts);
    table.subscribe(() => this.#isMovingMany || this.#renewTables());
    this.#followScreensAtStart(table);
    this.#update({ tables: [...this.get().tables, table] });
    return table;
  }

  close(table: Table): void {
    const { members, tables, shown } = this.get();
    if (!tables.includes(table)) return;
    table.play.hold(true);
    this.#empty.get(table)?.();
    this.#empty.delete(table);
    this.#update({ tables: tables.filter((each) => each !== table) });
    for (const { place } of members) {
      if (place.get().table === table)
        place.set({ ...place.get(), table: undefined, notice: `The teacher closed table ${table.code}.` });
    }
    this.#parts.onChange();
    this.#parts.onClosed(table);
    if (tableIn(shown) === table) this.show(undefined);
  }

  show(shown: Shown | undefined): void {
    this.#parts.log(newsOfShowing(shown));
    for (const member of this.get().members) {
      const [place, seen] = [member.place.get(), reaching(member, shown)];
      if (place.shown !== seen) member.place.set({ ...place, shown: seen });
    }
    this.#update({ shown });
    this.review();
  }

  move(member: Member, table: Table | undefined, notice?: string): void {
    const place = member.place.get();
    // When the teacher moves everybody, those who go last need not hear of the others.
    if (place.table !== table) place.table?.stand(member, this.#isMovingMany);
    member.place.set({ ...place, table, notice });
  }

  seat(member: Member, table: Table, seat: Seat, right: SeatRight): void {
    const { owner } = table.get().occupants[seat];
    // A dropped connection can look alive for a while. The rejoin code outranks it.
    const stale = this.get().members.find(
      (each) => each.id === owner && each !== member && table.seatOf(each) === seat,
    );
    if (stale) this.move(stale, undefined, 'Your seat was taken back from another connection.');
    this.#lastClients.set(table, new Map(this.#lastClients.get(table)).set(seat, member));
    // In this order, a member who hears of the new place already has the seat.
    table.sit(member, seat, right);
    this.move(member, table);
    if (member.isScreenTooSmall) this.followScreen(member);
    this.review();
  }

  /** In a game, somebody whose screen is too small is missing, and is back once it is large enough. */
  followScreen(member: Member): void {
    const { table } = member.place.get();
    if (!table?.get().room) return;
    if (member.isScreenTooSmall) {
      if (table.seatOf(member) !== undefined) this.#stoodUp.add(member);
      table.stand(member);
    } else if (this.#stoodUp.delete(member)) {
      const seat = table.ownSeatOf(member);
      if (seat !== undefined && table.vacancies().includes(seat)) this.seat(member, table, seat, 'own');
    }
  }

  /** Reviews the tables once, and not after each person. */
  moveMany(task: () => void): void {
    this.#isMovingMany = true;
    try {
      task();
    } finally {
      this.#isMovingMany = false;
      this.#renewTables();
      this.review();
    }
  }

  /** Holds the tables that nobody is looking at, and closes those that have nothing to keep. */
  review(): void {
    if (this.#isMovingMany) return;
    const { members, tables, shown } = this.get();
    const attended = new Set([tableIn(shown), ...members.map(({ place }) => place.get().table)]);
    const teachers = members.filter(({ role }) => role === 'teacher');
    for (const table of tables) {
      const { room, games } = table.get();
      table.play.hold(shown ? table !== tableIn(shown) : !attended.has(table));
      table.play.supervise(teachers.some(({ place }) => place.get().table === table));
      if (attended.has(table)) {
        this.#empty.get(table)?.();
        this.#empty.delete(table);
      } else if (!room || (room.session.phase === 'over' && !games)) this.close(table);
      else if (!this.#empty.has(table)) this.#closeLater(table);
    }
    this.#parts.onChange();
    this.#update({});
  }

  /** A screen may have shrunk, or a phone gone to sleep, while the table waited for players. */
  #followScreensAtStart(table: Table): void {
    const stop = table.subscribe(() => {
      if (!table.get().room) return;
      stop();
      // The table is halfway through a change.
      queueMicrotask(() => {
        for (const member of this.get().members)
          if (member.isScreenTooSmall && member.place.get().table === table) this.followScreen(member);
      });
    });
  }

  #closeLater(table: Table): void {
    const expire = (): void => (this.#parts.isWanted(table) ? this.#closeLater(table) : this.close(table));
    this.#empty.set(table, this.#parts.clock.after(KEPT_EMPTY, expire));
  }

  #newCode(): string {
    const { random, isCodeTaken } = this.#parts;
    let code = newTableCode(random);
    while (this.find(code) || isCodeTaken?.(code)) code = newTableCode(random);
    return code;
  }

  #renewTables(): void {
    this.#update({ tables: [...this.get().tables] });
  }

  #update(change: Partial<Roster>): void {
    this.#roster.set({ ...this.get(), ...change });
  }
}
