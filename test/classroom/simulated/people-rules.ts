import { must } from './rules.ts';

const folded = (name) => name.normalize('NFKC').toLowerCase();
const hasRejoinCode = (typed) => /^[A-Z]{4}-?[A-Z]{6}$/i.test(typed);

/** What must always hold of names, of the locked room, and of who gets a seat that was another's. */
export class PeopleRules {
  seen = { numbered: 0, returned: 0, letIn: 0, granted: 0, seatsPassed: 0, removed: 0 };
  #broken = [];
  #classroom;
  /** Whether a rejoin code, the teacher or a player at the table stands behind what is being done. */
  #vouched = false;
  #owners = new WeakMap();
  /** The students who have gone, by name. */
  #absent = new Map();
  #removed = new Set();

  constructor({ classroom }) {
    this.#classroom = classroom;
    const isTeacher = ({ role }) => role === 'teacher';
    this.#vouchFor(classroom, 'join', (_, typed) => hasRejoinCode(typed));
    this.#vouchFor(classroom, 'give', isTeacher);
    this.#vouchFor(classroom.people.door, 'letIn', isTeacher, 'letIn');
    this.#vouchFor(classroom.claims, 'grant', (member, claim) => this.#mayGrant(member, claim), 'granted');
    classroom.subscribe(() => this.#noteSeats());
    classroom.events.subscribe((event) => this.#follow(event));
  }

  #vouchFor(owner, method, hasRight, tally) {
    const run = owner[method].bind(owner);
    owner[method] = (...given) => {
      const before = this.#vouched;
      this.#vouched = hasRight(...given);
      try {
        const result = run(...given);
        if (tally) this.seen[tally]++;
        return result;
      } finally {
        this.#vouched = before;
      }
    };
  }

  #mayGrant(member, { table }) {
    const teacher = this.#classroom.get().members.find(({ role }) => role === 'teacher');
    const sits = table.get().occupants.some(({ owner, goneSince }) => owner === member.id && !goneSince);
    return teacher ? member === teacher : sits;
  }

  #noteSeats() {
    for (const table of this.#classroom.get().tables) {
      const { room, occupants } = table.get();
      const before = this.#owners.get(table) ?? [];
      const owners = occupants.map(({ owner, rejoin }, seat) => (rejoin && owner) || before[seat]);
      if (room) this.#owners.set(table, owners);
      for (const [seat, owner] of before.entries()) {
        if (!owner || owners[seat] === owner) continue;
        this.seen.seatsPassed++;
        if (!this.#vouched) this.#broken.push(`a seat at ${table.code} changed hands on nobody's word`);
      }
    }
  }

  #follow({ type, member, from }) {
    if (!member?.student) return;
    const name = folded(member.name);
    if (type === 'removed') {
      this.seen.removed++;
      this.#removed.add(member.student);
      this.#absent.delete(name);
    }
    if (type === 'disconnected' && !this.#removed.has(member.student)) this.#absent.set(name, member.student);
    if (type === 'renamed') for (const each of [name, folded(from)]) this.#absent.delete(each);
    if (type !== 'connected') return;
    if (this.#classroom.people.door.get().locked && !this.#vouched)
      this.#broken.push(`${name} got into a locked room`);
    const student = this.#absent.get(name);
    this.#absent.delete(name);
    this.seen.returned += Number(student !== undefined);
    if (student && student !== member.student) this.#broken.push(`${name} came back to a second vote`);
  }

  check() {
    must(this.#broken.length === 0, () => this.#broken.join('\n'));
    const guests = this.#classroom.get().members.filter(({ role }) => role === 'guest');
    const names = guests.map(({ name }) => folded(name));
    this.seen.numbered += Number(names.some((name) => / \d+$/.test(name)));
    must(new Set([...names, 'teacher']).size === names.length + 1, () => `names are not distinct: ${names}`);
    must(
      new Set(guests.map(({ student }) => student)).size === guests.length,
      () => 'two connections are one student',
    );
  }
}
