import { InputError } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import { checkOptions } from '../engine/options.ts';
import { checkSeats } from '../engine/players.ts';
import type { Lesson } from './lesson.ts';
import { type Member, takesPart } from './member.ts';
import type { Places } from './places.ts';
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
}

/** What a round needs of the classroom. */
export interface RoundParts {
  readonly lesson: Lesson;
  readonly places: Places;
}

function checkRound({ game, options, seats, games }: RoundPlan): void {
  checkSeats(game, seats);
  checkOptions(game, options, seats);
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES)
    throw new InputError(`a round has 1 to ${MOST_GAMES} games, not ${games}.`);
}

/** A seat that has been a computer's from the start. */
function spareSeatAt(table: Table): Seat {
  return table.get().occupants.findIndex(({ player, rejoin, owner }) => player?.bot && !rejoin && !owner);
}

/** Seats the class for a round, and afterwards takes everybody back to the game that they had left. */
export class Rounds {
  readonly #parts: RoundParts;
  readonly #leftBehind: Map<Member, Table> = new Map();

  constructor(parts: RoundParts) {
    this.#parts = parts;
  }

  start(plan: RoundPlan): void {
    const { lesson, places } = this.#parts;
    const waiting = places.get().members.filter(takesPart);
    checkRound(plan);
    if (waiting.length === 0) throw new InputError('nobody has joined yet.');
    const earlier = new Set(this.#release());
    for (const member of waiting) {
      const { table } = member.place.get();
      if (table && !earlier.has(table) && table.seatOf(member) !== undefined)
        this.#leftBehind.set(member, table);
    }
    const tables: Table[] = [];
    while (waiting.length > 0) tables.push(this.#newTable(plan, waiting.splice(0, plan.seats)));
    lesson.noteRound({ ...plan, tables });
  }

  /** Somebody whose seat is being kept gets no second one: a name alone must not give it back. */
  seatLatecomer(member: Member): void {
    const { lesson, places } = this.#parts;
    const { round } = lesson.get();
    const playing = round?.tables.filter((table) => places.isOpen(table) && !table.isDone()) ?? [];
    const hasSeat = (table: Table): boolean =>
      table.get().occupants.some(({ student }) => student === member.student);
    if (!round || !takesPart(member) || member.place.get().table || member.place.get().claim) return;
    if (playing.some(hasSeat) || round.tables.every((table) => table.isDone())) return;
    const table = playing.find((each) => spareSeatAt(each) >= 0);
    if (table) places.seat(member, table, spareSeatAt(table), false);
    else lesson.noteRound({ ...round, tables: [...round.tables, this.#newTable(round, [member])] });
  }

  /** A game that is not finished is kept, like any other that its players have left. */
  end(): void {
    const { lesson, places } = this.#parts;
    if (!lesson.get().round) throw new InputError('no round is being played.');
    const tables = new Set<Table | undefined>(this.#release());
    lesson.noteRound(undefined);
    for (const member of places.get().members) {
      const table = this.#leftBehind.get(member);
      if (!takesPart(member) || !tables.has(member.place.get().table)) continue;
      const own = table?.get().occupants.findIndex(({ owner }) => owner === member.id) ?? -1;
      if (table && places.isOpen(table) && own >= 0) places.seat(member, table, own, true);
      else places.toLobby(member, 'The round is over.');
    }
    this.#leftBehind.clear();
  }

  /** Whether somebody was called away from this table, and will be taken back to it. */
  isComingBackTo(table: Table): boolean {
    return [...this.#leftBehind.values()].includes(table);
  }

  /** Makes ordinary tables of the round's, and returns them. */
  #release(): readonly Table[] {
    const tables = this.#parts.lesson.get().round?.tables ?? [];
    for (const table of tables) table.playFor(undefined);
    return tables;
  }

  #newTable({ game, options, seats, games }: RoundPlan, members: readonly Member[]): Table {
    const table = this.#parts.places.addTable({ game, options, seats, players: [] });
    table.playFor(games);
    for (const [seat, member] of members.entries()) this.#parts.places.seat(member, table, seat, false);
    table.fillWithComputers();
    return table;
  }
}
