import { InputError } from '../engine/errors.ts';
import type { Seat } from '../engine/game.ts';
import { sameItems } from '../engine/lists.ts';
import { createStore, type Store, type Watchable } from '../room/store.ts';
import { awaitsApproval } from './join-queue.ts';
import { type Member, type Student, takesPart } from './member.ts';
import { isGenericName, keyOf } from './names.ts';
import { isTeachers } from './seating.ts';
import type { Table } from './table.ts';

/** A seat that is kept for somebody who has gone. */
export interface KeptSeat {
  readonly table: Table;
  readonly seat: Seat;
}

/** What somebody's name would give them, if it were proof. */
interface Wanted {
  readonly name: string;
  /** Absent if only a seat can be given: the teacher is away, or the game is from an earlier lesson. */
  readonly student?: Student;
  readonly kept?: KeptSeat;
}

/** Somebody has come under the name of a person who has gone, and without their code. Another must agree. */
export interface Claim extends Wanted {
  readonly member: Member;
  /** Whether the teacher decides. With no console open, the people at the table do. */
  readonly forTeacher: boolean;
}

interface ClaimParts {
  readonly tables: () => readonly Table[];
  /** Those in the join queue too. */
  readonly people: () => readonly Member[];
  readonly absent: (orAsleep: boolean) => readonly Student[];
  readonly grant: (asker: Member, claim: Claim) => void;
}

/** The seats whose people have gone, at the newest table first. */
function keptSeats(tables: readonly Table[]): (Wanted & { readonly kept: KeptSeat })[] {
  return tables.toReversed().flatMap((table) => {
    const { occupants } = table.get();
    if (occupants.every(({ goneSince }) => goneSince === undefined) || table.isDone()) return [];
    return table.vacancies().flatMap((seat) => {
      const { player, student } = occupants[seat];
      return player && !isTeachers(occupants[seat])
        ? [{ name: player.name, student, kept: { table, seat } }]
        : [];
    });
  });
}

function partsOf({ member, name, student, kept, forTeacher }: Claim): unknown[] {
  return [member, name, student, kept?.table, kept?.seat, forTeacher];
}

export function mayAnswer(member: Member, { kept, forTeacher }: Claim): boolean {
  return forTeacher ? member.role === 'teacher' : kept?.table.seatOf(member) !== undefined;
}

/** What the person who has a claim is told. */
export function offerOf({ name, kept, forTeacher }: Claim): string {
  const who = forTeacher ? 'the teacher' : `a player at ${kept?.table.code}`;
  return `Are you the earlier ${name}? Give your rejoin code, or ask ${who}.`;
}

/** Who claims to be whom. It changes only when that does. */
export class Claims implements Watchable<readonly Claim[]> {
  readonly #parts: ClaimParts;
  readonly #claims: Store<readonly Claim[]> = createStore<readonly Claim[]>([]);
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
    this.#parts.grant(member, claim);
  }

  refuse(member: Member, claim: Claim): void {
    this.#check(member, claim);
    const { place, wanted } = claim.member;
    claim.member.ruledOut = wanted;
    claim.member.earlierSelf = undefined;
    place.set({ ...place.get(), notice: `You were not taken for the earlier ${claim.name}.` });
    this.review();
  }

  /** For the classroom, after people or seats have changed. */
  review(): void {
    const before = this.get();
    const earlier = new Map(before.map((claim) => [claim.member, claim]));
    const claims = this.#find().map((claim) => {
      const old = earlier.get(claim.member);
      return old && sameItems(partsOf(old), partsOf(claim)) ? old : claim;
    });
    if (claims.length === before.length && claims.every((claim) => earlier.get(claim.member) === claim))
      return;
    this.#claims.set(claims);
    const now = new Map(claims.map((claim) => [claim.member, claim]));
    for (const { member } of [...before, ...claims]) {
      const claim = now.get(member);
      if (member.place.get().claim !== claim) member.place.set({ ...member.place.get(), claim });
    }
  }

  #check(member: Member, claim: Claim): void {
    if (!this.get().includes(claim)) throw new InputError('that is no longer asked for.');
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
    const people = this.#parts.people();
    const forTeacher = people.some(({ role }) => role === 'teacher');
    const byName = new Map<string, Wanted>();
    for (const wanted of this.#unattended(forTeacher)) {
      // Somebody who was "sam 2" comes back as "sam".
      for (const name of [wanted.name, wanted.student?.wanted, wanted.student?.listedAs])
        if (name && !byName.has(keyFor(name))) byName.set(keyFor(name), wanted);
    }
    return people.flatMap((member): Claim[] => {
      const { earlierSelf, wanted, place } = member;
      if (!takesPart(member) || place.get().waitsFor === 'name') return [];
      // Only the teacher can overrule the class list.
      if (place.get().hold && !forTeacher) return [];
      if (forTeacher && earlierSelf?.isClaimed)
        return [{ member, forTeacher, name: earlierSelf.name, student: earlierSelf }];
      const found = byName.size > 0 && member.ruledOut !== wanted && byName.get(keyFor(wanted));
      if (!found || (isGenericName(wanted) && !member.listedAs)) return [];
      // Whoever got the name that they asked for is none of this lesson's other students.
      if (found.student && member.name === wanted && !awaitsApproval(member)) return [];
      if (found.student && forTeacher) return [{ ...found, member, forTeacher }];
      const isSeated = place.get().table?.seatOf(member) !== undefined;
      return isSeated ? [] : [{ ...found, student: undefined, member, forTeacher }];
    });
  }

  /** All that could be claimed, the likeliest first. */
  #unattended(forTeacher: boolean): Wanted[] {
    const absent = new Set(this.#parts.absent(forTeacher));
    const seats = keptSeats(this.#parts.tables()).filter(({ student }) => !student || absent.has(student));
    const students = forTeacher ? [...absent].map((student) => ({ name: student.name, student })) : [];
    return [...seats.filter(({ student }) => student), ...students, ...seats];
  }
}
