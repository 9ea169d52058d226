import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { createStore, type Store, type Watchable } from '../room/store.ts';
import { isKnocking } from './door.ts';
import { type Member, takesPart } from './member.ts';
import { isNoUse, keyOf } from './names.ts';
import { isTeachers } from './occupant.ts';
import type { Table } from './table.ts';

/** A seat that is kept for somebody who has gone. */
interface KeptSeat {
  readonly table: Table;
  readonly seat: Seat;
  readonly name: string;
}

/** Somebody has come under the name of a kept seat. A name is no proof, so another person must agree. */
export interface Claim extends KeptSeat {
  readonly member: Member;
  /** Whether the teacher decides. With no console open, the people at the table do. */
  readonly forTeacher: boolean;
}

export interface ClaimParts {
  readonly tables: () => readonly Table[];
  /** Those at the door too. */
  readonly people: () => readonly Member[];
  readonly isConnected: (name: string) => boolean;
  readonly seat: (claim: Claim) => void;
}

function keptSeatsAt(table: Table): KeptSeat[] {
  if (table.get().occupants.every(({ goneSince }) => goneSince === undefined) || table.isDone()) return [];
  return table.vacancies().flatMap((seat) => {
    const occupant = table.get().occupants[seat];
    return occupant.player && !isTeachers(occupant) ? [{ table, seat, name: occupant.player.name }] : [];
  });
}

function idOf({ table, seat }: KeptSeat): string {
  return `${table.code} ${seat}`;
}

function isSame(a: Claim, b: Claim): boolean {
  return a.member === b.member && idOf(a) === idOf(b) && a.name === b.name && a.forTeacher === b.forTeacher;
}

function couldSit(member: Member): boolean {
  const { table, waitsFor } = member.place.get();
  return takesPart(member) && waitsFor !== 'name' && table?.seatOf(member) === undefined;
}

export function mayAnswer(member: Member, { table, forTeacher }: Claim): boolean {
  return forTeacher ? member.role === 'teacher' : table.seatOf(member) !== undefined;
}

/** What the person who has a claim is told. */
export function offerOf({ table, forTeacher }: Claim): string {
  return forTeacher
    ? `The teacher is asked to give back your seat at ${table.code}.`
    : `A player at ${table.code}, or your rejoin code, gives your seat back.`;
}

/** The seats that are offered to people who have come back. It changes only when they do. */
export class Claims implements Watchable<readonly Claim[]> {
  readonly #parts: ClaimParts;
  readonly #claims: Store<readonly Claim[]> = createStore<readonly Claim[]>([]);
  readonly #refused: WeakMap<Member, ReadonlySet<string>> = new WeakMap();
  /** The keys of the last review's names, since a large class is reviewed often. */
  #keys: ReadonlyMap<string, string> = new Map();

  readonly get: Watchable<readonly Claim[]>['get'] = this.#claims.get;
  readonly subscribe: Watchable<readonly Claim[]>['subscribe'] = this.#claims.subscribe;

  constructor(parts: ClaimParts) {
    this.#parts = parts;
  }

  /** The first that a member may answer. */
  nextFor(member: Member): Claim | undefined {
    return this.get().find((claim) => mayAnswer(member, claim));
  }

  grant(member: Member, claim: Claim): void {
    this.#check(member, claim);
    this.#parts.seat(claim);
  }

  refuse(member: Member, claim: Claim): void {
    this.#check(member, claim);
    const { place } = claim.member;
    this.#refused.set(claim.member, new Set(this.#refused.get(claim.member)).add(idOf(claim)));
    place.set({ ...place.get(), notice: 'That seat was not given to you. Its rejoin code still works.' });
    this.review();
  }

  /** For the classroom, after people or seats have changed. */
  review(): void {
    const before = this.get();
    const claims = this.#find().map((claim) => before.find((old) => isSame(old, claim)) ?? claim);
    if (claims.length === before.length && claims.every((claim) => before.includes(claim))) return;
    this.#claims.set(claims);
    for (const { member } of [...before, ...claims]) {
      const claim = claims.find((each) => each.member === member);
      if (member.place.get().claim !== claim) member.place.set({ ...member.place.get(), claim });
    }
  }

  #check(member: Member, claim: Claim): void {
    if (!this.get().includes(claim)) throw new InputError('that seat is no longer asked for.');
    if (!mayAnswer(member, claim))
      throw new InputError(
        `only ${claim.forTeacher ? 'the teacher' : 'a player at that table'} can do that.`,
      );
  }

  #find(): Claim[] {
    const [known, keys] = [this.#keys, new Map<string, string>()];
    const keyFor = (name: string): string => {
      const key = known.get(name) ?? keyOf(name);
      keys.set(name, key);
      return key;
    };
    this.#keys = keys;
    // Of a name's seats, that at the newest table counts.
    const kept = new Map(
      this.#parts
        .tables()
        .flatMap(keptSeatsAt)
        .map((seat) => [keyFor(seat.name), seat]),
    );
    if (kept.size === 0) return [];
    const people = this.#parts.people();
    const forTeacher = people.some(({ role }) => role === 'teacher');
    return people.filter(couldSit).flatMap((member) => {
      const own = isKnocking(member) ? undefined : kept.get(keyFor(member.name));
      const seat = own ?? this.#unattended(kept.get(keyFor(member.wanted)));
      const isOpen = seat && !this.#refused.get(member)?.has(idOf(seat));
      // Whoever left a seat on this same connection can simply go back to it.
      return isOpen && seat.table.get().occupants[seat.seat].owner !== member.id
        ? [{ ...seat, member, forTeacher }]
        : [];
    });
  }

  /** Somebody who is back before their dropped connection is noticed has a number after their name. */
  #unattended(seat: KeptSeat | undefined): KeptSeat | undefined {
    return seat && !isNoUse(seat.name) && !this.#parts.isConnected(seat.name) ? seat : undefined;
  }
}
