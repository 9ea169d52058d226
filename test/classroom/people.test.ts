import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isGenericName, keyOf } from '../../source/classroom/names.ts';
import { DROP_NOTICED_MS } from '../../source/classroom/people.ts';
import { vacanciesFor } from '../../source/classroom/vacancies.ts';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { planFor } from '../support/hosts.ts';

const QUESTION = { text: 'Fair?', answers: ['Yes', 'No'] };

function twoAtTable(game = 'mille') {
  const room = fakeClass();
  const [ann, sam] = [room.enter('Ann'), room.enter('sam')];
  const table = room.classroom.open(ann, planFor(game, [], { seats: 2 }));
  room.classroom.join(sam, table.code);
  const names = () => table.get().room.session.match.players.map(({ name }) => name);
  return { ...room, ann, sam, table, names, rejoin: table.rejoinOf(sam) };
}

describe('names', () => {
  test('a second sam gets a number, and the usage still counts one person', () => {
    const { classroom, enter } = fakeClass();
    expect(['sam', 'sam', 'S A M'].map((name) => enter(name).name)).toEqual(['sam', 'sam 2', 'S A M 3']);
    expect(classroom.usageByClient()[0]).toMatchObject({ who: 'sam at 10.0.0.7', what: '2 connections' });
  });

  test.each(['teacher', 'TEA CHER', 'Ｔeacher', 'Teacher 2', 'Теасher', 'Tea\u200dcher\u2800', 'Téacher.'])(
    'no student is %s',
    (name) => {
      const { classroom, enter } = fakeClass();
      const member = enter(name);
      expect(member.name).toBe('Guest');
      expect(() => classroom.rename(member, name)).toThrow('kept for the teacher');
    },
  );

  test.each([
    [['root', 'Student', 'student12', 'user', 'admin', 'guest', 'pi', '20417', 'NAME'], true],
    [['Pia', 'sam2', 'Rootes', '李'], false],
  ])('%s: no use is %s', (names, expected) => {
    expect(names.map(isGenericName)).toEqual(names.map(() => expected));
  });

  test('whoever comes, goes and is renamed, no two people share a name or a student', () => {
    const name = fc.constantFrom('sam', 'Sam 2', 'sam2', 'ann', 'x'.repeat(64));
    const step = fc.tuple(fc.constantFrom('enter', 'leave', 'rename', 'remove'), name, fc.nat(9));
    fc.assert(
      fc.property(fc.array(step, { minLength: 10, maxLength: 40 }), (steps) => {
        const { classroom, enter } = fakeClass();
        const teacher = enter('Teacher', 'teacher');
        for (const [action, name, index] of steps) {
          const member = classroom.get().members[index + 1];
          if (!member || action === 'enter') enter(name);
          else if (action === 'leave') classroom.leave(member);
          else if (action === 'rename') classroom.rename(member, name, teacher);
          else classroom.remove(teacher, member);
          const [, ...guests] = classroom.get().members;
          expect(new Set(guests.map((each) => keyOf(each.name))).size).toBe(guests.length);
          expect(new Set(guests.map((each) => each.student)).size).toBe(guests.length);
          expect(guests.filter((each) => each.name !== each.student.name || each.name.length > 64)).toEqual(
            [],
          );
        }
      }),
      { seed: 1 },
    );
  });

  test('only the teacher renames somebody else, who may be away, and the table follows', () => {
    const { classroom, enter, ann, sam, names } = twoAtTable();
    expect(() => classroom.rename(sam, 'Samira', ann)).toThrow('only the teacher');
    classroom.leave(sam);
    classroom.people.rename(classroom.people.absent()[0], 'Samira', enter('Teacher', 'teacher'));
    expect([names(), enter('samira').name]).toEqual([['Ann', 'Samira'], 'samira 2']);
  });

  test('a removed name is nowhere at its table, and neither it nor its code comes back', () => {
    const { classroom, enter, sam, table, names, rejoin } = twoAtTable();
    classroom.remove(enter('Teacher', 'teacher'), sam);
    const { session, earlier, notice } = table.get().room.get();
    expect(names()).toEqual(['Ann', 'Player 2']);
    expect(
      JSON.stringify([table.get().occupants, session.match.players, earlier.match.players, notice]),
    ).not.toContain('sam');
    const back = enter('Sam');
    expect(back.name).toBe('Guest');
    expect(() => classroom.join(back, rejoin)).toThrow('nobody in this lesson has');
    expect(() => classroom.join(back, sam.student.code)).toThrow('nobody in this lesson has');
  });
});

describe('coming back', () => {
  /** sam has voted and gone, and somebody has come under that name. */
  function claimed() {
    const room = twoAtTable();
    const { classroom, enter, sam } = room;
    const teacher = enter('Teacher', 'teacher');
    classroom.lesson.ask(teacher, QUESTION);
    classroom.lesson.vote(sam, 1);
    classroom.leave(sam);
    const other = enter('Sam');
    const grant = () => classroom.claims.grant(teacher, classroom.claims.nextFor(teacher));
    const stateOf = (member) => [member.name, member.place.get().vote, room.table.seatOf(member)];
    return { ...room, teacher, other, grant, stateOf };
  }

  test('the name gives nothing until the teacher agrees, and then under new codes', () => {
    const { classroom, ann, sam, other, table, rejoin, grant, stateOf } = claimed();
    const known = [sam.student.code, other.student.code, rejoin];
    expect(stateOf(other)).toEqual(['Sam 2', undefined, undefined]);
    for (const member of [ann, other])
      expect(() => classroom.claims.grant(member, other.place.get().claim)).toThrow('only the teacher');
    grant();
    expect([stateOf(other), classroom.claims.get()]).toEqual([['sam', 1, 1], []]);
    expect(new Set([...known, other.student.code, table.rejoinOf(other)]).size).toBe(5);
  });

  test.each(['own', "seat's"])(
    'whoever has the %s code is the student, whoever has claimed to be',
    (which) => {
      const { classroom, enter, sam, other, rejoin, stateOf } = claimed();
      const back = enter('laptop');
      classroom.join(back, which === 'own' ? sam.student.code.toLowerCase() : rejoin);
      expect([stateOf(back), other.name, classroom.claims.get()]).toEqual([['sam', 1, 1], 'Sam 2', []]);
    },
  );

  test.each(['the list of people', 'the first code'])('a grant is taken back from %s', (way) => {
    const { classroom, enter, teacher, sam, other, table, grant, stateOf } = claimed();
    grant();
    classroom.lesson.vote(other, 0);
    classroom.rename(other, 'mallory');
    const seatCode = table.rejoinOf(other);
    if (way === 'the list of people') classroom.people.revoke(teacher, sam.student);
    const back = enter('sam');
    classroom.join(back, sam.student.code);
    if (way === 'the first code') grant();
    classroom.join(other, seatCode);
    expect([back, other].map(stateOf)).toEqual([
      ['sam', 1, 1],
      ['mallory', 0, undefined],
    ]);
  });

  test('taking a grant back leaves the claimant their own seat and name', () => {
    const { classroom, teacher, sam, other, table, grant } = claimed();
    const own = classroom.open(other, planFor('dice', [], { seats: 2 }));
    own.seatComputer(other, 1, 'easy');
    grant();
    classroom.people.revoke(teacher, sam.student);
    const holders = [table.get().occupants[1], own.get().occupants[0]].map(({ student }) => student.name);
    expect(holders).toEqual(['sam', 'Sam 2']);
  });

  test.each(['is removed', 'is claimed in turn'])(
    'the first code still works after the claimant %s',
    (fate) => {
      const { classroom, enter, teacher, sam, other, grant, stateOf } = claimed();
      grant();
      if (fate === 'is removed') classroom.remove(teacher, other);
      else {
        classroom.leave(other);
        enter('sam');
        grant();
      }
      const back = enter('laptop');
      classroom.join(back, sam.student.code);
      if (fate !== 'is removed') grant();
      expect([stateOf(back), classroom.people.register.claimants().size]).toEqual([['sam', 1, 1], 0]);
    },
  );

  test('a granted name is not lost by lending the keyboard', () => {
    const { classroom, enter } = fakeClass();
    const [teacher, ann, cy] = [enter('Teacher', 'teacher'), enter('ann'), enter('cy')];
    classroom.lesson.ask(teacher, QUESTION);
    classroom.lesson.vote(cy, 1);
    classroom.lesson.vote(ann, 0);
    for (const member of [ann, cy]) classroom.leave(member);
    const back = enter('ann');
    classroom.claims.grant(teacher, back.place.get().claim);
    classroom.join(back, cy.student.code);
    expect([back.place.get().vote, classroom.people.absent().map(({ name }) => name)]).toEqual([1, ['ann']]);
  });

  test('whoever is waiting with the first code comes in when the grant is taken back', () => {
    const { classroom, enter, teacher, sam, grant, stateOf } = claimed();
    grant();
    classroom.people.joinQueue.lock(teacher, true);
    const back = enter('laptop');
    classroom.join(back, sam.student.code);
    classroom.people.revoke(teacher, sam.student);
    expect([stateOf(back), classroom.claims.get()]).toEqual([['sam', 1, 1], []]);
  });

  test('a second window that was seated as a latecomer gives that seat up with the code', () => {
    const { classroom, enter, sam } = twoAtTable();
    const teacher = enter('Teacher', 'teacher');
    const seatAll = () => classroom.seatEveryone(teacher, { ...planFor('dice', []), seats: 2, games: 1 });
    seatAll();
    const [{ table }, second] = [sam.place.get(), enter('sam')];
    classroom.seatLatecomer(second);
    classroom.join(second, sam.student.code);
    expect(
      classroom.get().tables.filter((each) => each.get().games && each.ownSeatOf(sam) !== undefined),
    ).toEqual([table]);
    classroom.join(sam, table.code);
    seatAll();
    expect(sam.place.get().table).toBeUndefined();
  });

  test('a second window with the code is the same student, with one vote and one seat in a round', () => {
    const { classroom, enter, ann, sam } = twoAtTable();
    const [teacher, second] = [enter('Teacher', 'teacher'), enter('sam')];
    classroom.lesson.ask(teacher, QUESTION);
    classroom.lesson.vote(sam, 0);
    classroom.lesson.vote(second, 1);
    classroom.join(second, sam.student.code);
    expect([second.name, sam.place.get().vote, classroom.lesson.answered.get()]).toEqual(['sam', 1, 1]);
    classroom.seatEveryone(teacher, { ...planFor('dice', []), seats: 3, games: 1 });
    const seated = ann.place
      .get()
      .table.get()
      .occupants.map(({ student }) => student);
    expect(seated).toEqual([ann.student, sam.student, undefined]);
  });

  test("somebody who lends their keyboard keeps what is theirs, and gains nothing of the other's", () => {
    const { classroom, enter, ann, sam, table } = twoAtTable();
    const { code } = ann.student;
    classroom.join(ann, sam.student.code);
    const back = enter('x');
    classroom.join(back, code);
    expect([ann, back].map((member) => [member.name, table.seatOf(member)])).toEqual([
      ['sam', 1],
      ['Ann', 0],
    ]);
  });

  test("a player gives only the seat, under a new code, and its student's code takes it back", () => {
    const { classroom, enter, ann, sam, table, rejoin } = twoAtTable();
    classroom.leave(sam);
    const other = enter('sam');
    classroom.claims.grant(ann, other.place.get().claim);
    expect([other.name, table.seatOf(other), table.rejoinOf(other) === rejoin]).toEqual(['sam 2', 1, false]);
    const back = enter('sam');
    classroom.join(back, rejoin);
    expect([back.name, table.seatOf(back), table.seatOf(other)]).toEqual(['sam', 1, undefined]);
  });

  test('with no console, only a player at that table gives it, or refuses', () => {
    const { classroom, enter, ann, sam, table } = twoAtTable();
    classroom.leave(sam);
    const [back, watcher] = [enter('sam'), enter('Cy')];
    for (const member of [back, watcher]) classroom.join(member, table.code);
    const [claim] = classroom.claims.get();
    for (const member of [back, watcher])
      expect(() => classroom.claims.grant(member, claim)).toThrow('only a player');
    classroom.claims.refuse(ann, claim);
    expect(() => classroom.claims.grant(ann, claim)).toThrow('no longer');
  });

  test('somebody who is back before the old connection ends becomes one student again, with one vote', () => {
    const { classroom, enter, sam, table } = twoAtTable();
    const [teacher, back] = [enter('Teacher', 'teacher'), enter('sam')];
    classroom.lesson.ask(teacher, QUESTION);
    for (const member of [sam, back]) classroom.lesson.vote(member, 0);
    expect([back.name, classroom.claims.get()]).toEqual(['sam 2', []]);
    classroom.leave(sam);
    classroom.claims.grant(teacher, back.place.get().claim);
    expect([back.name, table.seatOf(back)]).toEqual(['sam', 1]);
    expect(classroom.lesson.answered.get()).toBe(1);
  });

  test('a namesake who has long been here too claims nothing', async () => {
    const { classroom, clock, enter, sam } = twoAtTable();
    for (const [name, role] of [['Teacher', 'teacher'], ['sam']]) enter(name, role);
    await clock.advance(DROP_NOTICED_MS + 1);
    classroom.leave(sam);
    expect(classroom.claims.get()).toEqual([]);
  });

  test('the rejoin code takes the name from a namesake', () => {
    const { classroom, enter, sam, rejoin } = twoAtTable();
    classroom.leave(sam);
    const [namesake, back] = [enter('sam'), enter('laptop')];
    classroom.join(back, rejoin);
    expect([back.name, back.student, namesake.name]).toEqual(['sam', sam.student, 'sam 2']);
  });

  test('the likeliest seat is offered first', () => {
    const { classroom, enter, ann, sam } = twoAtTable();
    classroom.open(enter('Cy'), planFor('dice', [], { seats: 2 }));
    for (const member of [ann, sam]) classroom.leave(member);
    const seatsFor = (name) => vacanciesFor(enter(name), classroom.get().tables).map((seat) => seat.name);
    expect(seatsFor('Samira')).toEqual(['sam', 'Ann', undefined]);
  });
});

describe('a locked room', () => {
  function locked() {
    const room = twoAtTable();
    const teacher = room.enter('Teacher', 'teacher');
    const { joinQueue } = room.classroom.people;
    joinQueue.lock(teacher, true);
    return { ...room, teacher, joinQueue };
  }

  test('keeps people out until the teacher lets them in, or unlocks it', () => {
    const { classroom, enter, ann, table, teacher, joinQueue } = locked();
    const [cy, di, ed] = ['Cy', 'Di', 'Ed'].map((name) => enter(name));
    classroom.rename(cy, 'Cyd');
    expect(() => classroom.join(cy, table.code)).toThrow('not in the room');
    expect(() => classroom.join(cy, `${table.code}-AAAAAA`)).toThrow('not one of table');
    for (const deed of [() => joinQueue.letIn(ann, cy), () => joinQueue.lock(ann, false)])
      expect(deed).toThrow('only the teacher');
    joinQueue.letIn(teacher, cy);
    joinQueue.turnAway(teacher, di);
    expect([joinQueue.get().waiting, di.dismissed]).toEqual([[ed], expect.stringContaining('locked')]);
    joinQueue.lock(teacher, false);
    expect(classroom.get().members.slice(3)).toEqual([cy, ed]);
  });

  test.each(['code', 'claim'])('lets a student back to a seat in one step, by %s', (way) => {
    const { classroom, enter, sam, table, teacher, rejoin } = locked();
    classroom.leave(sam);
    const back = enter('sam');
    if (way === 'code') classroom.join(back, rejoin);
    else classroom.claims.grant(teacher, classroom.claims.nextFor(teacher));
    expect([table.seatOf(back), back.name]).toEqual([1, 'sam']);
  });

  test.each(['screen', 'plain', 'piped'])('tells a %s client, whose command waits', async (kind) => {
    const room = locked();
    const client = new FakeClient(serverContextOf(room), kind, 'cy', `watch ${room.table.code}`);
    await room.clock.advance(1000);
    expect(client.news()).toContain('The teacher has locked the room');
    const [member] = room.joinQueue.get().waiting;
    room.joinQueue.letIn(room.teacher, member);
    await room.clock.advance(1000);
    expect(member.place.get().table).toBe(room.table);
  });
});

describe('clients', () => {
  test('a login that is no use is asked for a name before it takes a seat', async () => {
    const room = fakeClass();
    const table = room.classroom.open(room.enter('Ann'), planFor('dice', [], { seats: 2 }));
    const client = new FakeClient(serverContextOf(room), 'screen', 'student', `join ${table.code}`);
    await room.clock.advance(1000);
    expect([client.news(), table.vacancies()]).toEqual([expect.stringContaining('call you?'), [1]]);
    client.type('Bo\r');
    await room.clock.advance(1000);
    expect(table.get().occupants[1].player.name).toBe('Bo');
  });

  test.each(['screen', 'plain'])('a %s player gives a seat back with one key', async (kind) => {
    const room = fakeClass();
    const context = serverContextOf(room);
    const sam = room.enter('sam');
    const table = room.classroom.open(sam, planFor('dice', [], { seats: 2 }));
    const ann = new FakeClient(context, kind, 'ann', `join ${table.code}`);
    await room.clock.advance(1000);
    room.classroom.leave(sam);
    const back = new FakeClient(context, kind, 'sam', `join ${table.code}`);
    await room.clock.advance(1000);
    expect(ann.news()).toContain("sam 2 claims sam's seat");
    expect(back.news()).toContain('Are you the earlier sam?');
    ann.type('g');
    await room.clock.advance(1000);
    expect(table.seatOf(back.me)).toBe(0);
  });

  test.each(['screen', 'plain'])('a %s private game is not the lobby', async (kind) => {
    const room = fakeClass();
    const { me } = new FakeClient(serverContextOf(room), kind, 'root', 'dice A B');
    await room.clock.advance(0);
    expect(me.activity).toBe('private game');
  });
});
