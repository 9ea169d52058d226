import { InputError } from '../engine/errors.ts';
import type { ClassEvents } from './events.ts';
import type { Member } from './member.ts';
import { GUEST, isNoUse, isTeachersName, keyOf, numbered, REMOVED } from './names.ts';
import type { Student } from './student.ts';
import type { Table } from './table.ts';

interface Registration {
  readonly student?: Student;
  /** Their latest connection. */
  member: Member;
  connected: boolean;
}

export interface RegisterParts {
  readonly events: ClassEvents;
  /** Every table that a screen can show. */
  readonly tables: () => Iterable<Table>;
}

/** Who has each name. No two people have one, and whoever comes under an absent student's name is that student. */
export class Register {
  readonly #parts: RegisterParts;
  readonly #entries: Map<string, Registration> = new Map();
  readonly #removed: Set<string> = new Set();
  #lastId: number = 0;

  constructor(parts: RegisterParts) {
    this.#parts = parts;
  }

  /** Why a student cannot have a name, if they cannot. */
  #objectionTo(name: string, asker?: Member): string | undefined {
    const key = keyOf(name);
    if (!/[^\p{M}]/u.test(key)) return 'a name needs something that can be seen.';
    if (isTeachersName(name) || this.#entries.get(key)?.member.role === 'teacher')
      return 'that name is kept for the teacher.';
    const isRefused = this.#removed.has(key) && asker?.role !== 'teacher';
    return isRefused ? 'the teacher has removed that name. Choose another.' : undefined;
  }

  checkName(name: string, asker: Member): void {
    const objection = this.#objectionTo(name, asker);
    if (objection) throw new InputError(objection);
  }

  /** The name that a student's login stands for. */
  allowed(name: string): string {
    return this.#objectionTo(name) ? GUEST : name;
  }

  /** The latest connection under a name, which may have ended. */
  find(name: string): Readonly<Registration> | undefined {
    return this.#entries.get(keyOf(name));
  }

  add(member: Member): void {
    this.#give(member, this.#freeName(member.wanted, member));
  }

  release(member: Member): void {
    const entry = this.#entryOf(member);
    if (entry) entry.connected = false;
  }

  /** At every table too. A name that somebody else has gets a number. */
  rename(member: Member, wanted: string): void {
    if (!this.#entryOf(member)) throw new InputError('that person has left.');
    member.wanted = wanted;
    this.#removed.delete(keyOf(wanted));
    this.#change(member, this.#freeName(wanted, member));
  }

  /** Makes a member the student of that name, on better proof than whoever has it now, who then gets a number. */
  reclaim(member: Member, name: string): void {
    const holder = this.find(name);
    if (holder?.member === member || this.#objectionTo(name)) return;
    const other = holder?.connected ? holder.member : undefined;
    member.wanted = name;
    this.#change(member, name);
    if (!other) return;
    other.student = undefined;
    this.#give(other, this.#freeName(name, other));
    for (const table of this.#parts.tables()) table.rename(other);
    this.#parts.events.emit({ type: 'renamed', member: other, from: name });
  }

  /** Takes a name off every table and list, and lets no student have it again. The class's files keep it. */
  remove(member: Member): void {
    const key = keyOf(member.name);
    const entry = this.#entryOf(member);
    if (member.student && !entry) throw new InputError('that person has left.');
    if (entry) {
      this.#parts.events.emit({ type: 'removed', member });
      if (!isNoUse(member.name)) this.#removed.add(key);
      this.#entries.delete(key);
    }
    for (const table of this.#parts.tables()) table.forget(member);
    member.name = member.wanted = REMOVED;
  }

  #entryOf(member: Member): Registration | undefined {
    const entry = this.#entries.get(keyOf(member.name));
    return entry?.member === member ? entry : undefined;
  }

  #freeName(wanted: string, member: Member): string {
    // Only a student who is here can turn out to be an absent one.
    const mayReturn = member.role === 'guest' && this.#entryOf(member)?.connected !== false;
    for (let number = 1; ; number++) {
      const name = numbered(wanted, number);
      const holder = this.find(name);
      const isFree = !holder || holder.member === member || (mayReturn && !holder.connected);
      if (isFree && !this.#removed.has(keyOf(name))) return name;
    }
  }

  #give(member: Member, name: string, connected: boolean = true): void {
    const student =
      member.role === 'guest'
        ? (this.find(name)?.student ?? member.student ?? { id: ++this.#lastId, name })
        : undefined;
    if (student) student.name = name;
    Object.assign(member, { name, student });
    this.#entries.set(keyOf(name), { student, member, connected });
  }

  #change(member: Member, name: string): void {
    const { name: from, student: before } = member;
    const connected = this.#entryOf(member)?.connected;
    this.#entries.delete(keyOf(from));
    this.#give(member, name, connected);
    for (const table of this.#parts.tables()) table.rename(member);
    const former = before === member.student ? undefined : before;
    if (name !== from) this.#parts.events.emit({ type: 'renamed', member, from, former });
  }
}
