import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { type ParOf, sharedPars } from '../room/par.ts';
import type { Plan } from '../room/plan.ts';
import { createStore, type Store, type Watchable } from '../room/store.ts';
import { Claims } from './claims.ts';
import type { ClassList } from './class-list.ts';
import { readCode } from './codes.ts';
import type { ConsoleState, Shown } from './console-state.ts';
import { ClassEvents, logLineOf } from './events.ts';
import { Lesson, type LessonParts } from './lesson.ts';
import type { Usage } from './limits.ts';
import { Limits, type LimitsParts } from './limits.ts';
import { checkTeacher, type Member } from './member.ts';
import { type Arrival, People, type Person } from './people.ts';
import { Places, type PlacesParts, type Roster } from './places.ts';
import { Returns } from './returns.ts';
import { type RoundPlan, Rounds } from './round.ts';
import type { SavedLesson, SavedTable } from './saved.ts';
import type { Table } from './table.ts';
import type { TableParts } from './table-play.ts';

interface ClassroomParts
  extends Omit<PlacesParts, 'oddsHiddenFor' | 'isWanted' | `on${string}`>,
    Pick<LimitsParts, 'mostTables' | 'mostConnections'>,
    Pick<LessonParts, 'usualOptions'> {
  readonly classList?: ClassList;
}

/** How many connections make a class crowded, and how few end that. The gap keeps screens from changing to and fro. */
export const CROWD = { from: 200, until: 150 } as const;

/** What a screen or a client may ask of the class. What cannot be done throws an InputError. */
export class Classroom implements Watchable<Roster> {
  readonly #log: TableParts['log'];
  readonly #turns: Store<number> = createStore(0);
  readonly #isCrowded: Store<boolean> = createStore(false);
  readonly #rounds: Rounds;
  readonly #places: Places;
  readonly #limits: Limits;
  readonly #returns: Returns;

  readonly events: ClassEvents = new ClassEvents();
  readonly lesson: Lesson;
  readonly people: People;
  readonly claims: Claims;
  readonly parOf: ParOf;
  readonly console: Store<ConsoleState> = createStore<ConsoleState>({ step: 'join' });
  /** It changes at every turn of every table, which the roster does not. */
  readonly turns: Watchable<number> = this.#turns;
  readonly isCrowded: Watchable<boolean> = this.#isCrowded;
  readonly get: Watchable<Roster>['get'];
  readonly subscribe: Watchable<Roster>['subscribe'];

  constructor(parts: ClassroomParts) {
    const { events } = this;
    events.subscribe((event) => {
      const line = logLineOf(event);
      if (line) parts.log(line);
    });
    this.#log = (text) => events.emit({ type: 'news', text });
    this.#places = new Places({
      ...parts,
      log: this.#log,
      oddsHiddenFor: (member) => this.lesson.oddsHiddenFor(member),
      onSeated: (table, seat, { rejoin, student, lender }) => {
        if (rejoin && student) this.people.register.noteSeatCode(rejoin, student);
        events.emit({ type: 'seated', table, seat, code: rejoin, student: student?.id, lender: lender?.id });
      },
      onClosed: ({ code }) => events.emit({ type: 'closed', table: code }),
      onTurn: () => this.#turns.set(this.#turns.get() + 1),
      onFinished: (game) => events.emit({ type: 'finished', ...game }),
      isWanted: (table) => this.#rounds.isComingBackTo(table),
      onChange: () => this.claims.review(),
    });
    this.get = this.#places.get;
    this.subscribe = this.#places.subscribe;
    this.subscribe(() => {
      const was = this.isCrowded.get();
      const is = this.get().members.length >= (was ? CROWD.until : CROWD.from);
      if (is !== was) this.#isCrowded.set(is);
    });
    this.#limits = new Limits({
      ...parts,
      log: this.#log,
      places: this.#places,
      connected: () => this.people.connected(),
    });
    this.lesson = new Lesson({
      events,
      usualOptions: parts.usualOptions,
      members: () => this.get().members,
      students: () => this.people.register.students,
      checkPresent: (member) => this.#checkPresent(member),
      show: (shown) => this.#places.show(shown),
    });
    this.people = new People({
      events,
      clock: parts.clock,
      random: parts.random,
      classList: parts.classList,
      members: () => this.get().members,
      tables: () => new Set([...this.get().tables, ...(this.lesson.get().round?.tables ?? [])]),
      add: (member) => this.#places.admit(member),
      subtract: (member) => this.#places.dismiss(member),
      toLobby: (member, notice) => this.#places.toLobby(member, notice),
      rejoin: (member, code) => this.#returns.rejoin(member, code, undefined),
      hasVoted: (student) => this.lesson.hasVoted(student),
      onChange: () => this.#places.review(),
    });
    this.claims = new Claims({
      tables: () => this.get().tables,
      people: () => this.people.connected(),
      absent: (orAsleep) => this.people.absent(orAsleep),
      grant: (asker, claim) => this.#returns.grant(asker, claim),
    });
    this.people.joinQueue.subscribe(() => this.claims.review());
    this.parOf = sharedPars(parts.workers);
    this.#rounds = new Rounds(this.lesson, this.#places);
    this.#returns = new Returns(this.people, this.#places, this.#rounds);
  }

  /** Brings back what a restart has interrupted, before anybody enters. Without a lesson, the seats are nobody's. */
  resume(tables: readonly SavedTable[], saved?: SavedLesson): void {
    const { register, joinQueue } = this.people;
    if (saved) register.resume(saved);
    this.#places.moveMany(() => {
      for (const each of tables) {
        const { game, options, players } = each.session.match;
        const table = this.#places.addTable({ game, options, seats: players.length, players: [] }, each.code);
        table.restore(each, register);
        this.people.restoreSeats(table);
      }
      if (!saved) return;
      const { round, shown } = saved;
      this.lesson.resume(saved);
      this.console.set(saved.console);
      joinQueue.resume(saved.locked);
      if (round) this.#rounds.resume(round);
      const table = typeof shown === 'object' && this.#places.find(shown.table);
      if (table) this.#places.show({ kind: 'table', table });
      if (typeof shown === 'string') this.#places.show({ kind: shown });
    });
  }

  /** The member may have to wait in the join queue, and can do nothing else meanwhile. */
  enter(who: Arrival): Member {
    if (who.role === 'guest') this.#limits.checkConnection();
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
    this.#limits.checkTable();
    const table = this.#places.addTable(plan);
    this.#log(`table ${table.code}: ${member.name} opens ${plan.game.title} for ${plan.seats}`);
    this.#places.seat(member, table, 0, 'given');
    return table;
  }

  /** With a table's code, takes a seat there or else watches. A rejoin code says who somebody is, even in the join queue. */
  join(member: Member, typed: string): void {
    const { table: code, rejoin } = readCode(typed);
    if (!rejoin || !this.people.joinQueue.get().waiting.includes(member)) this.#checkPresent(member);
    if (rejoin) this.#returns.rejoin(member, rejoin, code);
    else this.#sitOrWatch(member, this.#places.tableFor(typed));
  }

  /** Somebody who has a seat at that table leaves it. */
  watch(member: Member, code: string): void {
    this.#checkPresent(member);
    const table = this.#places.tableFor(code);
    table.stand(member);
    this.#log(`table ${table.code}: ${member.name} watches`);
    this.#places.move(member, table);
    this.#places.review();
  }

  /** The teacher's way to give somebody a seat whose player is missing. */
  give(teacher: Member, member: Member, code: string, seat: Seat): void {
    checkTeacher(teacher);
    this.#checkPresent(member);
    const table = this.#places.tableFor(code);
    if (!table.vacancies().includes(seat)) throw new InputError('somebody has taken that seat meanwhile.');
    this.#places.seat(member, table, seat, 'given');
  }

  toLobby(member: Member, notice?: string): void {
    this.#places.toLobby(member, notice);
  }

  close(teacher: Member, table: Table): void {
    checkTeacher(teacher);
    this.#places.close(table);
  }

  remove(teacher: Member, person: Person): void {
    this.people.remove(teacher, person);
  }

  /** Puts something on everyone's screen, or ends that. Other games wait meanwhile. */
  show(teacher: Member, shown: Shown | undefined): void {
    checkTeacher(teacher);
    if (shown?.kind === 'table') this.#places.tableFor(shown.table.code);
    if (shown?.kind === 'question' && !this.lesson.get().question)
      throw new InputError('no question has been asked.');
    this.#places.show(shown);
  }

  /** Starts a round, in place of any other and of whatever is shown. The limit on tables does not apply. */
  seatEveryone(teacher: Member, plan: RoundPlan): void {
    checkTeacher(teacher);
    this.#places.moveMany(() => {
      this.#rounds.start(plan);
      if (this.get().shown) this.#places.show(undefined);
    });
  }

  /** Gives somebody in the lobby a place in the round, if one is being played and they have none. */
  seatLatecomer(member: Member): void {
    this.#checkPresent(member);
    if (this.lesson.get().round) this.#places.moveMany(() => this.#rounds.seatLatecomer(member));
  }

  /** For somebody in the lobby: their table in the round, or whether they could have one. */
  placeInRound(member: Member): Table | 'latecomer' | undefined {
    return this.#rounds.hasPlaceFor(member) ? 'latecomer' : this.#rounds.tableOf(member);
  }

  /** Somebody whose screen is too small to play on must hold nobody up. */
  noteScreen(member: Member, isTooSmall: boolean): void {
    if (isTooSmall === Boolean(member.isScreenTooSmall)) return;
    member.isScreenTooSmall = isTooSmall;
    if (!this.get().members.includes(member)) return;
    this.#places.moveMany(() => {
      this.#places.followScreen(member);
      if (!isTooSmall) this.#rounds.seatIfPassedOver(member);
    });
  }

  /** Everybody goes back to the game that they had left, or to the lobby. */
  endRound(teacher: Member): void {
    checkTeacher(teacher);
    this.#places.moveMany(() => this.#rounds.end());
  }

  /** The limit that is keeping somebody out, if one is. */
  limitReached(): string | undefined {
    return this.#limits.reached();
  }

  usageByClient(): Usage[] {
    return this.#limits.usageByClient();
  }

  /** Ends the connections of one client, whose seats are kept, or closes its games. */
  free(teacher: Member, { who, members, abandoned }: Usage): void {
    checkTeacher(teacher);
    for (const member of members) this.people.disconnect(teacher, member);
    // A game may have changed hands while the teacher was deciding.
    const still = new Set(this.usageByClient().flatMap((each) => (each.who === who ? each.abandoned : [])));
    for (const table of abandoned) if (still.has(table)) this.#places.close(table);
  }

  #sitOrWatch(member: Member, table: Table): void {
    const seat = table.seatFor(member);
    if (seat === undefined) this.watch(member, table.code);
    else this.#places.seat(member, table, seat, 'own');
  }

  #checkPresent(member: Member): void {
    if (this.people.joinQueue.get().waiting.includes(member))
      throw new InputError('you are not in the room yet.');
    if (!this.get().members.includes(member)) throw new InputError(`${member.name} has left.`);
  }
}
