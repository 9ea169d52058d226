import { readCode } from '../../../source/classroom/codes.ts';
import { must } from './rules.ts';

const STUDENT_CODE = /\b[A-Z]{3}-[A-Z]{3}-[A-Z]{3}\b/g;

const folded = (name) => name.normalize('NFKC').toLowerCase();

/** What must always hold of who is who: of names, codes, the locked room, and who gets a seat that was another's. */
export class PeopleRules {
  seen = {
    numbered: 0,
    returned: 0,
    windows: 0,
    impostors: 0,
    letIn: 0,
    granted: 0,
    revoked: 0,
    seatsPassed: 0,
    removed: 0,
    ownCodes: 0,
  };
  #broken = [];
  #classroom;
  /** Who is acting just now, with the code that they gave, and whether they have the teacher's or a table's word. */
  #acting = {};
  #owners = new WeakMap();
  /** Each student as they last were, and whom each code was made for, by id. */
  #students = new Map();
  #codes = new Map();
  /** The students that each member has been. */
  #been = new WeakMap();

  attach({ classroom }, isSameLesson) {
    this.#classroom = classroom;
    if (!isSameLesson) [this.#students, this.#codes] = [new Map(), new Map()];
    const byTeacher = (member) => ({ member, isVouched: member.role === 'teacher' });
    this.#watch(classroom, 'join', (member, typed) => ({ member, code: readCode(typed).rejoin }));
    this.#watch(classroom, 'give', byTeacher);
    this.#watch(classroom.lesson, 'vote', (member) => ({ member }));
    this.#watch(classroom.people, 'rename', (_, __, member) => ({ ...this.#acting, member }));
    this.#watch(classroom.people, 'remove', byTeacher, 'removed');
    this.#watch(classroom.people, 'revoke', byTeacher, 'revoked');
    this.#watch(classroom.people.joinQueue, 'letIn', byTeacher, 'letIn');
    this.#watch(
      classroom.claims,
      'grant',
      (member, claim) => ({ member, isVouched: this.#mayGrant(member, claim) }),
      'granted',
    );
    classroom.subscribe(() => this.#noteSeats());
    classroom.events.subscribe((event) => this.#follow(event));
  }

  /** Every code of the lesson, good or not, for somebody to try. */
  codes() {
    return [...this.#codes.keys()];
  }

  #watch(owner, method, actingOf, tally) {
    const run = owner[method].bind(owner);
    owner[method] = (...given) => {
      const before = this.#acting;
      this.#acting = { student: given[0].student, ...actingOf(...given) };
      try {
        const result = run(...given);
        if (tally) this.seen[tally]++;
        return result;
      } finally {
        this.#acting = before;
      }
    };
  }

  #mayGrant(member, { kept }) {
    const teacher = this.#classroom.get().members.find(({ role }) => role === 'teacher');
    const sits = kept?.table
      .get()
      .occupants.some(({ owner, goneSince }) => owner === member.id && !goneSince);
    return teacher ? member === teacher : sits;
  }

  #noteSeats() {
    for (const table of this.#classroom.get().tables) {
      const { room, occupants } = table.get();
      const before = this.#owners.get(table) ?? [];
      const owners = occupants.map(({ student }, seat) => student ?? before[seat]);
      if (room) this.#owners.set(table, owners);
      for (const [seat, owner] of before.entries()) {
        if (!owner || owners[seat] === owner) continue;
        this.seen.seatsPassed++;
        if (!this.#acting.isVouched && !this.#acting.code)
          this.#broken.push(`a seat at ${table.code} changed hands on nobody's word`);
      }
    }
  }

  /** Only a student and the teacher may change what is that student's. */
  #checkActor(id, what) {
    const { member, student } = this.#acting;
    if (member?.role !== 'teacher' && member?.student?.id !== id && student?.id !== id)
      this.#broken.push(`${member?.name} changed the ${what} of ${this.#students.get(id)?.name}`);
  }

  #follow({ type, member, student, code }) {
    if (type === 'voted') this.#checkActor(student, 'vote');
    if (type === 'seated' && student) {
      if ((this.#codes.get(code) ?? student) !== student)
        this.#broken.push(`the code ${code} has passed to another`);
      this.#codes.set(code, student);
    }
    if (type === 'student') {
      const before = this.#students.get(student.id);
      if (before) this.#checkActor(student.id, 'name');
      if (before?.isClaimed !== student.isClaimed && this.#acting.member?.role !== 'teacher')
        this.#broken.push(`${student.name} was claimed without the teacher`);
      this.#students.set(student.id, { ...student, isNew: !before });
      this.#codes.set(student.code, student.id);
    }
    if ((type === 'connected' || type === 'identified') && member.student) this.#checkArrival(type, member);
  }

  #checkArrival(type, member) {
    const { id, name, wanted, isRemoved, sameAs } = member.student;
    const { code, isVouched, member: actor } = this.#acting;
    const known = this.#students.get(id);
    this.#been.set(member, new Set(this.#been.get(member)).add(id));
    if (type === 'connected' && this.#classroom.people.joinQueue.get().locked && !code && !isVouched)
      this.#broken.push(`${name} got into a locked room`);
    if (known.isNew) this.seen.impostors += Number(name !== wanted);
    else if (this.#codes.get(code) === id || actor?.role === 'teacher') this.seen.returned++;
    else this.#broken.push(`somebody became ${name} without the code`);
    if (isRemoved || sameAs) this.#broken.push(`the code of ${name} should have ended`);
    known.isNew = false;
  }

  checkCodes(member, text) {
    for (const [code] of text.matchAll(STUDENT_CODE)) {
      this.seen.ownCodes++;
      must(
        this.#been.get(member)?.has(this.#codes.get(code)),
        () => `${member.name} was shown the code ${code}:\n${text}`,
      );
    }
  }

  check() {
    must(this.#broken.length === 0, () => this.#broken.join('\n'));
    const named = [...this.#students.values()].filter(({ isRemoved, sameAs }) => !isRemoved && !sameAs);
    const names = named.map(({ name }) => folded(name));
    this.seen.numbered += Number(names.some((name) => / \d+$/.test(name)));
    must(new Set([...names, 'teacher']).size === names.length + 1, () => `names are not distinct: ${names}`);
    const members = this.#classroom.get().members.filter(({ student }) => student);
    this.seen.windows += Number(new Set(members.map(({ student }) => student)).size < members.length);
    for (const { name, student } of members)
      must(
        named.some((each) => each.id === student.id && each.name === name),
        () => `${name} is not on the register`,
      );
    for (const table of this.#classroom.get().tables) {
      const seated = table.get().occupants.flatMap(({ student }) => student ?? []);
      must(new Set(seated).size === seated.length, () => `a student has two seats at ${table.code}`);
    }
  }
}
