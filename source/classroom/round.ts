import { InputError } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import { checkOptions } from '../engine/options.ts';
import { checkSeats } from '../engine/players.ts';
import type { Lesson } from './lesson.ts';
import { type Member, takesPart } from './member.ts';
import type { Places } from './places.ts';
import type { SavedRound } from './saved.ts';
import type { Table } from './table.ts';

export const MOST_GAMES: number = 100;

export interface RoundPlan {
  readonly game: Game;
  readonly options: unknown;
  readonly seats: number;
  /** For each table. */
  readonly games: number;
}

/** The whole class at tables, for some games under the same rules. It lasts until the teacher ends it. */
export interface Round extends RoundPlan {
  /** It keeps a table that has closed, with its last result. */
  readonly tables: readonly Table[];
  /** The games that somebody was called away from. */
  readonly leftBehind: readonly Table[];
}

function checkRound({ game, options, seats, games }: RoundPlan): void {
  checkSeats(game, seats);
  checkOptions(game, options, seats);
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES)
    throw new InputError(`a round has 1 to ${MOST_GAMES} games, not ${games}.`);
}

/** Each student's latest window that can show a game, in the order in which the students came. */
export function oneWindowEach(members: readonly Member[]): Member[] {
  const able = members.filter((member) => takesPart(member) && !member.isScreenTooSmall);
  return [...new Map(able.map((member) => [member.student, member])).values()];
}

/** A seat that has been a computer's from the start. */
function spareSeatAt(table: Table): Seat {
  return table.get().occupants.findIndex(({ player, rejoin, owner }) => player?.bot && !rejoin && !owner);
}

/** Seats the class for a round, and afterwards takes everybody back to the game that they had left. */
export class Rounds {
  readonly #lesson: Lesson;
  readonly #places: Places;
  /** Those who would have been seated, but for the size of their screens. */
  readonly #passedOver: WeakSet<Member> = new WeakSet();

  constructor(lesson: Lesson, places: Places) {
    this.#lesson = lesson;
    this.#places = places;
  }

  start(plan: RoundPlan): void {
    const waiting = oneWindowEach(this.#places.get().members);
    const seated = new Set(waiting.map(({ student }) => student));
    const passedOver = this.#places
      .get()
      .members.filter((each) => takesPart(each) && !seated.has(each.student));
    checkRound(plan);
    if (waiting.length === 0)
      throw new InputError(
        passedOver.length > 0 ? "every student's terminal is too small." : 'nobody has joined yet.',
      );
    const earlier = new Set<Table | undefined>(this.#release());
    const leftBehind = new Set(this.#lesson.get().round?.leftBehind);
    for (const member of [...waiting, ...passedOver]) {
      const { table } = member.place.get();
      if (table && !earlier.has(table) && table.seatOf(member) !== undefined) leftBehind.add(table);
    }
    for (const member of passedOver) {
      this.#passedOver.add(member);
      this.#places.toLobby(member);
    }
    const tables: Table[] = [];
    while (waiting.length > 0) tables.push(this.#newTable(plan, waiting.splice(0, plan.seats)));
    for (const window of this.#places.get().members.filter(takesPart))
      if (earlier.has(window.place.get().table))
        this.#places.toLobby(window, 'Your seat is in your other window.');
    this.#lesson.noteRound({ ...plan, tables, leftBehind: [...leftBehind] });
  }

  /** After a restart, with its tables back. A student whose table is not there is a latecomer. */
  resume({ tables, leftBehind, ...plan }: SavedRound): void {
    const found = (codes: readonly string[]): Table[] =>
      codes.flatMap((code) => this.#places.find(code) ?? []);
    for (const table of found(tables)) table.play.playFor(plan.games);
    this.#lesson.noteRound({ ...plan, tables: found(tables), leftBehind: found(leftBehind) });
  }

  /** Somebody who has a seat, or claims one, gets no second. */
  hasPlaceFor(member: Member): boolean {
    const { round } = this.#lesson.get();
    if (!round || !takesPart(member) || member.place.get().table || member.place.get().claim) return false;
    const isOver = round.tables.length > 0 && round.tables.every((table) => table.isDone());
    return !isOver && this.tableOf(member) === undefined;
  }

  /** The table of the round that is still playing, and has a seat of this member's. */
  tableOf(member: Member): Table | undefined {
    return this.#playing().find((table) => table.ownSeatOf(member) !== undefined);
  }

  seatLatecomer(member: Member): void {
    const { round } = this.#lesson.get();
    if (!round || !this.hasPlaceFor(member)) return;
    const table = this.#playing().find((each) => spareSeatAt(each) >= 0);
    if (member.isScreenTooSmall) this.#passedOver.add(member);
    else if (table) this.#places.seat(member, table, spareSeatAt(table), 'given');
    else this.#lesson.noteRound({ ...round, tables: [...round.tables, this.#newTable(round, [member])] });
  }

  /** For somebody whose screen has become large enough. */
  seatIfPassedOver(member: Member): void {
    if (this.#passedOver.delete(member)) this.seatLatecomer(member);
  }

  /** A game that is not finished is kept, like any other that its players have left. */
  end(): void {
    const { round } = this.#lesson.get();
    if (!round) throw new InputError('no round is being played.');
    const tables = new Set<Table | undefined>(this.#release());
    const leftBehind = round.leftBehind.filter((table) => this.#places.isOpen(table));
    this.#lesson.noteRound(undefined);
    for (const member of this.#places.get().members) {
      if (!takesPart(member) || !tables.has(member.place.get().table)) continue;
      const table = leftBehind.findLast((each) => each.ownSeatOf(member) !== undefined);
      const seat = table?.ownSeatOf(member);
      if (table && seat !== undefined) this.#places.seat(member, table, seat, 'own');
      else this.#places.toLobby(member, 'The round is over.');
    }
  }

  /** Whether somebody was called away from this table, and will be taken back to it. */
  isComingBackTo(table: Table): boolean {
    return this.#lesson.get().round?.leftBehind.includes(table) === true;
  }

  #playing(): Table[] {
    const tables = this.#lesson.get().round?.tables ?? [];
    return tables.filter((table) => !table.isDone() && this.#places.isOpen(table));
  }

  /** Makes ordinary tables of the round's, and returns them. */
  #release(): readonly Table[] {
    const tables = this.#lesson.get().round?.tables ?? [];
    for (const table of tables) table.play.playFor(undefined);
    return tables;
  }

  #newTable({ game, options, seats, games }: RoundPlan, members: readonly Member[]): Table {
    const table = this.#places.addTable({ game, options, seats, players: [] });
    table.play.playFor(games);
    for (const [seat, member] of members.entries()) this.#places.seat(member, table, seat, 'given');
    table.fillWithComputers();
    return table;
  }
}
