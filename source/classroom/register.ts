import type { Random } from '../engine/chance.ts';
import { InputError } from '../engine/errors.ts';
import type { ClassList } from './class-list.ts';
import { newStudentCode, readCode } from './codes.ts';
import type { ClassEvents } from './events.ts';
import { current, type Member, type Student, type Students } from './member.ts';
import { GUEST, isGenericName, isTeachersName, keyOf, numbered } from './names.ts';
import type { SavedLesson } from './saved.ts';

export interface RegisterParts {
  readonly events: ClassEvents;
  readonly random: Random;
  readonly members: () => readonly Member[];
  readonly classList?: ClassList;
}

/** The lesson's students, with their names and codes. A name stays taken while its student is away, and proves nothing. */
export class Register {
  readonly #parts: RegisterParts;
  readonly #students: Map<Student['id'], Student> = new Map();
  readonly #byName: Map<string, Student> = new Map();
  /** Their own codes, and those of the seats that they have had. */
  readonly #byCode: Map<string, Student> = new Map();
  readonly #removedNames: Set<string> = new Set();
  /** They are kept even if the claimant takes another, since the grant can be taken back. */
  readonly #claimedNames: Map<string, Student> = new Map();
  /** For each name, so that the thousandth sam need not try a thousand numbers. */
  readonly #lastNumbers: Map<string, number> = new Map();

  readonly students: Students = this.#students;

  constructor(parts: RegisterParts) {
    this.#parts = parts;
  }

  resume({ students, seatCodes }: SavedLesson): void {
    for (const student of students) this.#list({ ...student });
    for (const [code, id] of seatCodes) {
      const student = this.#students.get(id);
      if (student) this.#byCode.set(code, student);
    }
  }

  /** Those who have a name: neither removed, nor found to be another. */
  named(): Iterable<Student> {
    return this.#byName.values();
  }

  /** Whom a code was given to. They may have turned out to be another since. */
  holderOf(code: string): Student | undefined {
    return this.#byCode.get(code);
  }

  current({ id }: Student): Student {
    return current(this.#students, id);
  }

  /** Those who have a name on the teacher's word, each with the student whose it was. */
  claimants(): Map<Student | undefined, Student> {
    const claimed = [...this.#students.values()].filter(({ isClaimed }) => isClaimed);
    return new Map(claimed.map((student) => [this.current(student), student]));
  }

  /** Whether a name on the class list is another's than `own`, or was until the teacher removed them. */
  isTaken(listed: string, own?: Student): boolean {
    const holder = this.#holderOfListed(listed);
    if (holder) return holder !== own;
    return [...this.#students.values()].some(({ isRemoved, listedAs }) => isRemoved && listedAs === listed);
  }

  checkName(name: string, isFromTeacher: boolean): void {
    const objection = this.#objectionTo(name, isFromTeacher);
    if (objection) throw new InputError(objection);
  }

  /** The name that a student's login stands for. */
  allowed(name: string): string {
    return this.#objectionTo(name) ? GUEST : name;
  }

  /** A name that somebody else has gets a number. */
  freeName(wanted: string, own?: Student): string {
    const isFree = (name: string): boolean => {
      const holder = this.#byName.get(keyOf(name));
      if (holder) return holder === own;
      const claimed = this.#claimedNames.get(keyOf(name));
      if (claimed?.isClaimed && this.current(claimed) !== own) return false;
      return !this.#removedNames.has(keyOf(name));
    };
    if (isFree(wanted)) return wanted;
    if (own?.wanted === wanted && own.name !== wanted && this.#byName.get(keyOf(own.name)) === own)
      return own.name;
    let number = (this.#lastNumbers.get(keyOf(wanted)) ?? 1) + 1;
    while (!isFree(numbered(wanted, number)) || this.#parts.classList?.has(numbered(wanted, number)))
      number++;
    this.#lastNumbers.set(keyOf(wanted), number);
    return numbered(wanted, number);
  }

  /** A name on the class list is theirs, unless it is another's. */
  enrol(wanted: string, isListed: boolean = false): Student {
    if (isListed) this.#removedNames.delete(keyOf(wanted));
    const student = {
      id: this.#students.size + 1,
      name: this.freeName(wanted),
      wanted,
      listedAs: isListed && !this.#holderOfListed(wanted) ? wanted : undefined,
      code: this.#newCode(),
    };
    this.#list(student);
    this.#parts.events.emit({ type: 'student', student });
    return student;
  }

  noteSeatCode(code: string, student: Student): void {
    this.#byCode.set(code, student);
  }

  /** A student, and all who have turned out to be them. */
  selvesOf(student: Student): Student[] {
    const linked = [...this.#students.values()].filter(({ sameAs }) => sameAs === student.id);
    return [student, ...linked.flatMap((each) => this.selvesOf(each))];
  }

  /** The codes of the tables at which a student has had a seat. */
  tablesOf(student: Student): string[] {
    const selves = this.selvesOf(student);
    return [...this.#byCode].flatMap(
      ([code, holder]) => (selves.includes(holder) && readCode(code).table) || [],
    );
  }

  /** The teacher may give a name that was removed. */
  rename(student: Student, wanted: string, isNamedByTeacher: boolean | undefined): void {
    this.#removedNames.delete(keyOf(wanted));
    const isListed = this.#parts.classList?.has(wanted) && !this.#holderOfListed(wanted);
    const listedAs = isListed ? wanted : student.listedAs;
    this.#change(student, { name: this.freeName(wanted, student), wanted, listedAs, isNamedByTeacher });
  }

  /** No student can have the name again. The class's files keep it. */
  remove(student: Student): void {
    this.#change(student, { isRemoved: true });
  }

  /** For somebody who came as a new person, and has then given their code. */
  merge(newcomer: Student, student: Student): void {
    this.#change(newcomer, { sameAs: student.id });
  }

  /** The claimant never learns the student's codes, so that the grant can be taken back. */
  grant(claimant: Student, student: Student): void {
    const { name, wanted, listedAs, isNamedByTeacher } = student;
    this.#change(student, { sameAs: claimant.id, isClaimed: true, claimantName: claimant.name });
    this.#change(claimant, { name, wanted, listedAs, isNamedByTeacher, code: this.#newCode() });
  }

  /** Each has again their own name and code, and what they did themselves. So has whoever claimed the claimant. */
  revoke(student: Student): void {
    const next = this.#students.get(student.sameAs ?? 0);
    if (next?.isClaimed) this.revoke(next);
    const claimant = this.current(student);
    if (keyOf(claimant.name) === keyOf(student.name)) {
      // It is also what they want, so that nobody is asked about the same claim again.
      const name = this.freeName(student.claimantName ?? student.name);
      this.#change(claimant, { name, wanted: name, isNamedByTeacher: undefined });
    }
    if (claimant.listedAs && claimant.listedAs === student.listedAs)
      this.#change(claimant, { listedAs: undefined });
    this.#change(student, { sameAs: undefined, isClaimed: undefined, claimantName: undefined });
  }

  #holderOfListed(listed: string): Student | undefined {
    return [...this.named()].find(({ listedAs }) => listedAs === listed) ?? this.#byName.get(keyOf(listed));
  }

  /** Why a student cannot have a name, if they cannot. */
  #objectionTo(name: string, isFromTeacher: boolean = false): string | undefined {
    const key = keyOf(name);
    const teacher = this.#parts.members().find(({ role }) => role === 'teacher');
    if (!/[^\p{M}]/u.test(key)) return 'a name needs something that can be seen.';
    if (isTeachersName(name) || (teacher && keyOf(teacher.name) === key))
      return 'that name is kept for the teacher.';
    const isRefused = this.#removedNames.has(key) && !this.#byName.has(key) && !isFromTeacher;
    return isRefused ? 'the teacher has removed that name. Choose another.' : undefined;
  }

  #newCode(): string {
    const code = newStudentCode(this.#parts.random);
    return this.#byCode.has(code) ? this.#newCode() : code;
  }

  #list(student: Student): void {
    const { id, name, code, sameAs, isRemoved } = student;
    this.#students.set(id, student);
    this.#byCode.set(code, student);
    if (isRemoved && !isGenericName(name)) this.#removedNames.add(keyOf(name));
    if (student.isClaimed) this.#claimedNames.set(keyOf(name), student);
    if (!isRemoved && sameAs === undefined) this.#byName.set(keyOf(name), student);
  }

  #change(student: Student, change: Partial<Student>): void {
    if (this.#byName.get(keyOf(student.name)) === student) this.#byName.delete(keyOf(student.name));
    this.#byCode.delete(student.code);
    this.#list(Object.assign(student, change));
    this.#parts.events.emit({ type: 'student', student });
  }
}
