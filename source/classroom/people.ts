import { InputError } from '../engine/errors.ts';
import { createStore } from '../room/store.ts';
import { Door } from './door.ts';
import type { ClassEvents } from './events.ts';
import { checkTeacher, type Member, type Place } from './member.ts';
import { isNoUse } from './names.ts';
import { Register, type RegisterParts } from './register.ts';

export interface Arrival extends Pick<Member, 'name' | 'role' | 'address' | 'dismiss' | 'skipsLesson'> {
  /** Whether they can wait at the door to give a name, if theirs is no use. */
  readonly canAskName?: boolean;
}

/** What the people need of the classroom. */
export interface PeopleParts extends RegisterParts {
  readonly events: ClassEvents;
  readonly members: () => readonly Member[];
  readonly add: (member: Member) => void;
  readonly subtract: (member: Member) => void;
  readonly onChange: () => void;
}

function nothing(): void {}

/** How people come, go and are named. */
export class People {
  readonly #parts: PeopleParts;
  #lastId: number = 0;

  readonly register: Register;
  readonly door: Door;

  constructor(parts: PeopleParts) {
    this.#parts = parts;
    this.register = new Register(parts);
    this.door = new Door({
      admit: (member) => this.#admit(member),
      log: (text) => parts.events.emit({ type: 'news', text }),
    });
  }

  /** Those at the door too. */
  connected(): Member[] {
    return [...this.#parts.members(), ...this.door.get().waiting];
  }

  /** The last connections of the students who have gone, and whose names are still at a table. */
  missing(): Member[] {
    const names = [...this.#parts.tables()].flatMap((table) =>
      table.get().occupants.flatMap(({ student }) => student?.name ?? []),
    );
    return [...new Set(names)].flatMap((name) => {
      const entry = this.register.find(name);
      return entry && !entry.connected ? [entry.member] : [];
    });
  }

  enter({ canAskName = false, ...who }: Arrival): Member {
    const name = who.role === 'guest' ? this.register.allowed(who.name) : who.name;
    const member = { ...who, id: ++this.#lastId, name, wanted: name, place: createStore<Place>({}) };
    if (who.role === 'guest') this.door.arrive(member, canAskName && isNoUse(name));
    else this.door.pass(member);
    return member;
  }

  leave(member: Member): void {
    this.door.drop(member);
    // The register remembers them, and through this would keep the whole connection in memory.
    member.dismiss = nothing;
    if (!this.#parts.members().includes(member)) return;
    this.register.release(member);
    this.#parts.subtract(member);
    this.#parts.events.emit({ type: 'disconnected', member });
  }

  /** Anybody may change their own name until the teacher, who may change anybody's, has done so. */
  rename(member: Member, name: string, asker: Member): void {
    if (asker !== member) checkTeacher(asker);
    else if (member.student?.isNamedByTeacher)
      throw new InputError('the teacher gave you this name, and only the teacher can change it.');
    if (member.role === 'guest') this.register.checkName(name, asker);
    if (this.door.get().waiting.includes(member)) {
      member.name = member.wanted = name;
      this.door.arrive(member, false);
    } else this.register.rename(member, name);
    if (asker !== member && member.student) member.student.isNamedByTeacher = true;
    this.#parts.onChange();
  }

  /** Their name goes too, and computers take their seats. */
  remove(teacher: Member, member: Member): void {
    checkTeacher(teacher);
    if (member.role === 'teacher') throw new InputError('the teacher cannot be removed.');
    this.register.remove(member);
    this.disconnect(teacher, member);
    this.leave(member);
    this.#parts.onChange();
  }

  /** Their name and their seats are kept. */
  disconnect(teacher: Member, member: Member): void {
    checkTeacher(teacher);
    member.dismiss('The teacher has removed you.');
  }

  /** Tells the teacher's list what somebody is doing away from the tables. */
  notePastime(member: Member, pastime: Member['pastime']): void {
    if (member.pastime === pastime) return;
    member.pastime = pastime;
    this.#parts.onChange();
  }

  #admit(member: Member): void {
    // The name may have been removed while they waited.
    if (member.role === 'guest') member.wanted = this.register.allowed(member.wanted);
    this.register.add(member);
    this.#parts.add(member);
    this.#parts.events.emit({ type: 'connected', member });
  }
}
