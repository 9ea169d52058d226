import { InputError } from '../engine/errors.ts';
import type { Clock } from '../room/clock.ts';
import { createStore } from '../room/store.ts';
import { JoinQueue } from './join-queue.ts';
import { checkTeacher, type Member, type Place, type Student, takesPart } from './member.ts';
import { isGenericName, keyOf, REMOVED } from './names.ts';
import { Register, type RegisterParts } from './register.ts';
import { RollCall } from './roll-call.ts';
import type { Table } from './table.ts';

/** A dropped connection is noticed within this time. Two who were here together for longer are two people. */
export const DROP_NOTICED_MS: number = 120_000;

export interface Arrival extends Pick<Member, 'name' | 'role' | 'address' | 'dismiss' | 'skipsLesson'> {
  /** Whether they can wait in the join queue to give a name, if theirs is generic. */
  readonly canAskName?: boolean;
  /** They wait there until their code says who they are. */
  readonly hasCode?: boolean;
}

/** A connection, or a student who has none just now. */
export type Person = Member | Student;

/** What the people need of the classroom. */
interface PeopleParts extends RegisterParts {
  readonly clock: Clock;
  /** Every table that a screen can show. */
  readonly tables: () => Iterable<Table>;
  readonly add: (member: Member) => void;
  readonly subtract: (member: Member) => void;
  readonly toLobby: (member: Member, notice: string) => void;
  readonly rejoin: (member: Member, code: string) => void;
  readonly hasVoted: (student: Student) => boolean;
  readonly onChange: () => void;
}

export function studentOf(person: Person): Student | undefined {
  return 'role' in person ? person.student : person;
}

function nothing(): void {}

/** How people come and go, and which student each connection is. */
export class People {
  readonly #parts: PeopleParts;
  #lastId: number = 0;

  readonly register: Register;
  readonly joinQueue: JoinQueue;
  /** Absent if the class has no list. */
  readonly rollCall?: RollCall;

  constructor(parts: PeopleParts) {
    this.#parts = parts;
    this.register = new Register(parts);
    this.rollCall = parts.classList && new RollCall(parts.classList, this.register);
    this.joinQueue = new JoinQueue({
      holdOn: (member) => this.rollCall?.holdOn(member),
      admit: (member) => this.#admit(member),
      log: (text) => this.#log(text),
    });
  }

  /** Those in the join queue too. */
  connected(): Member[] {
    return [...this.#parts.members(), ...this.joinQueue.get().waiting];
  }

  /** A student's connections, the latest last. */
  windowsOf(student: Student): Member[] {
    return this.#parts.members().filter((member) => member.student === student);
  }

  absent(orAsleep: boolean = false): Student[] {
    const members = this.#parts.members().filter(({ isAsleep }) => !(orAsleep && isAsleep));
    const present = new Set(members.map(({ student }) => student));
    return [...this.register.named()].filter((student) => !present.has(student));
  }

  enter({ canAskName = false, hasCode = false, ...who }: Arrival): Member {
    const name = who.role === 'guest' ? this.register.allowed(who.name) : who.name;
    const member: Member = {
      ...who,
      id: ++this.#lastId,
      since: this.#parts.clock.now(),
      name,
      wanted: name,
      place: createStore<Place>({}),
    };
    if (who.role === 'guest') this.rollCall?.greet(member, who.name);
    const needsName = this.rollCall
      ? this.rollCall.holdOn(member) === 'unlisted'
      : canAskName && isGenericName(name);
    if (who.role === 'guest') this.joinQueue.arrive(member, hasCode || needsName);
    else this.joinQueue.pass(member);
    return member;
  }

  leave(member: Member): void {
    this.joinQueue.drop(member);
    // A table remembers them, and through this would keep the whole connection in memory.
    member.dismiss = nothing;
    if (!this.#parts.members().includes(member)) return;
    const longAgo = this.#parts.clock.now() - DROP_NOTICED_MS;
    for (const other of this.#parts.members())
      if (other.since < longAgo && other.student !== member.student && other.wanted === member.wanted)
        other.ruledOut = other.wanted;
    this.#parts.subtract(member);
    this.#parts.events.emit({ type: 'disconnected', member });
  }

  /** Makes a member the student whose code they gave. It lets them in too. */
  identify(member: Member, student: Student): void {
    const former = member.student;
    const isSameName = [student.wanted, student.name].some((name) => keyOf(name) === keyOf(member.wanted));
    if (former === student) return;
    Object.assign(member, { student, name: student.name, wanted: student.name, earlierSelf: undefined });
    if (!former) {
      this.joinQueue.pass(member);
      return;
    }
    this.#log(`${former.name} gives the code of ${student.name}`);
    if (this.#wasOnlyArriving(former, isSameName && former.id > student.id)) {
      this.register.merge(former, student);
      const inRound = [...this.#parts.tables()].filter((table) => table.get().games);
      if (inRound.some((table) => table.ownSeatOf(member) !== undefined))
        for (const table of inRound) table.forget(former);
      this.#moveSeats(former, student);
    }
    this.#parts.events.emit({ type: 'identified', member });
    this.#showChanges(student);
  }

  /** Makes a member a student on the teacher's word alone. */
  grant(member: Member, student: Student): void {
    if (!member.student) this.joinQueue.pass(member);
    const claimant = member.student;
    if (!claimant) return;
    // A sleeping phone must come back by its code, so that the teacher is asked again.
    for (const asleep of this.windowsOf(student)) asleep.dismiss('');
    this.#log(`the teacher says that ${claimant.name} is ${student.name}`);
    this.register.grant(claimant, student);
    this.#moveSeats(student, claimant);
    member.wanted = claimant.name;
    this.#showChanges(claimant);
  }

  /** Takes a grant back. The student has their name, seats and codes again. */
  revoke(teacher: Member, student: Student): void {
    checkTeacher(teacher);
    const claimant = this.register.current(student);
    if (!student.isClaimed) throw new InputError('that name was not given to anybody.');
    this.#log(`the teacher takes back the name ${student.name}`);
    this.register.revoke(student);
    const had = this.register.tablesOf(student);
    for (const table of this.#parts.tables()) if (had.includes(table.code)) table.transfer(claimant, student);
    for (const member of this.windowsOf(claimant)) {
      Object.assign(member, { name: claimant.name, wanted: claimant.name });
      this.#parts.toLobby(member, `The teacher has taken back the name ${student.name}.`);
    }
    this.#showChanges(claimant);
    for (const member of this.connected())
      if (member.earlierSelf === student) this.#parts.rejoin(member, student.code);
  }

  /** Anybody may change their own name until the teacher, who may change anybody's, has done so. */
  rename(person: Person, typed: string, asker: Member): void {
    const student = this.#stillListed(person);
    if (asker !== person) checkTeacher(asker);
    else if (student?.isNamedByTeacher)
      throw new InputError('the teacher gave you this name, and only the teacher can change it.');
    if (this.rollCall && 'role' in person && this.joinQueue.get().waiting.includes(person)) {
      this.#nameAtDoor(this.rollCall, person, typed, asker !== person);
      return;
    }
    const name = student ? this.#nameMeant(student, typed, asker) : typed;
    if (!('role' in person) || person.role === 'guest')
      this.register.checkName(name, asker.role === 'teacher');
    const from = person.name;
    if (student) {
      this.register.rename(student, name, asker !== person || undefined);
      for (const member of this.windowsOf(student)) member.wanted = name;
      this.#showChanges(student);
    } else if ('role' in person) this.#renameConnection(person, name);
    if (person.name !== from) this.#log(`${from} is now called ${person.name}`);
    this.#parts.onChange();
  }

  /** Their name and their codes go too, and computers take their seats. */
  remove(teacher: Member, person: Person): void {
    checkTeacher(teacher);
    if (person === teacher) throw new InputError('the teacher cannot be removed.');
    const student = this.#stillListed(person);
    const members = student ? this.windowsOf(student) : this.connected().filter((each) => each === person);
    if (student) {
      // They may be an impostor, and the student whom they claimed to be has done nothing.
      for (const self of this.register.selvesOf(student)) if (self.isClaimed) this.revoke(teacher, self);
      this.register.remove(student);
      for (const table of this.#parts.tables()) table.forget(student);
    }
    for (const member of members) {
      member.name = member.wanted = REMOVED;
      this.disconnect(teacher, member);
      this.leave(member);
    }
    this.#parts.onChange();
  }

  /** Their name and their seats are kept. */
  disconnect(teacher: Member, member: Member): void {
    checkTeacher(teacher);
    member.dismiss('The teacher has removed you.');
  }

  /** Tells the teacher's list what somebody is doing away from the tables. */
  noteActivity(member: Member, activity: Member['activity']): void {
    if (member.activity === activity) return;
    member.activity = activity;
    this.#parts.onChange();
  }

  /** Gives a restored table's seats to their students. Its file may be a moment older than the register. */
  restoreSeats(table: Table): void {
    for (const { student } of table.get().occupants) {
      if (!student) continue;
      const now = this.register.current(student);
      if (now !== student) table.transfer(student, now);
      if (now.isRemoved) table.forget(now);
      else table.rename(now);
    }
  }

  /** Somebody who only lends their keyboard keeps what is theirs. */
  #wasOnlyArriving(student: Student, isNamesake: boolean): boolean {
    const selves = this.register.selvesOf(student);
    if (this.windowsOf(student).length > 0 || selves.some(({ isClaimed }) => isClaimed)) return false;
    return isNamesake || !(selves.some(this.#parts.hasVoted) || this.register.tablesOf(student).length > 0);
  }

  /** A person's student. A dialog may have been open while they went. */
  #stillListed(person: Person): Student | undefined {
    const student = studentOf(person);
    if (student?.isRemoved || student?.sameAs !== undefined) throw new InputError('that person has left.');
    return student;
  }

  /** With a class list, only the teacher can give a name that is not on it. */
  #nameMeant(student: Student, typed: string, asker: Member): string {
    if (!this.rollCall) return typed;
    if (asker.role !== 'teacher') return this.rollCall.change(student, typed);
    return this.rollCall.list.find(typed).find((name) => keyOf(name) === keyOf(typed)) ?? typed;
  }

  /** Somebody whom the teacher names is let in, unless that name is taken. */
  #nameAtDoor(rollCall: RollCall, member: Member, typed: string, isFromTeacher: boolean): void {
    // A name that fails must not be one that the teacher is already being asked about.
    if (!isFromTeacher) this.joinQueue.arrive(member, true);
    rollCall.hear(member, typed, isFromTeacher);
    if (isFromTeacher && rollCall.holdOn(member) !== 'taken') this.joinQueue.pass(member);
    else this.joinQueue.arrive(member, false);
  }

  #renameConnection(member: Member, name: string): void {
    member.wanted = name;
    member.name = member.role === 'teacher' ? this.register.freeName(name) : name;
    if (this.joinQueue.get().waiting.includes(member)) this.joinQueue.arrive(member, false);
    for (const table of this.#parts.tables()) table.rename(member);
  }

  #moveSeats(from: Student, to: Student): void {
    for (const table of this.#parts.tables()) table.transfer(from, to);
  }

  /** Brings a student's screens and seats up to date. */
  #showChanges(student: Student): void {
    for (const member of this.windowsOf(student)) {
      member.name = student.name;
      member.place.set({ ...member.place.get() });
    }
    for (const table of this.#parts.tables()) table.rename(student);
    this.#parts.onChange();
  }

  #admit(member: Member): void {
    if (takesPart(member) && !member.student) {
      // The name may have been removed while they waited.
      member.wanted = member.listedAs ?? this.register.allowed(member.unlisted ?? member.wanted);
      member.student = this.register.enrol(member.wanted, member.listedAs !== undefined);
      member.name = member.student.name;
    }
    this.#parts.add(member);
    this.#parts.events.emit({ type: 'connected', member });
  }

  #log(text: string): void {
    this.#parts.events.emit({ type: 'news', text });
  }
}
