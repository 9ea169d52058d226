import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isNoUse, keyOf } from '../../source/classroom/names.ts';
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
  test('a second sam gets a number, and holdings still count one person', () => {
    const { classroom, enter } = fakeClass();
    expect(['sam', 'sam', 'S A M'].map((name) => enter(name).name)).toEqual(['sam', 'sam 2', 'S A M 3']);
    expect(classroom.holdings()[0]).toMatchObject({ who: 'sam at 10.0.0.7', what: '2 connections' });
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
    expect(names.map(isNoUse)).toEqual(names.map(() => expected));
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
    classroom.rename(classroom.people.missing()[0], 'Samira', enter('Teacher', 'teacher'));
    expect([names(), enter('samira').student]).toEqual([['Ann', 'Samira'], sam.student]);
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
    expect(() => classroom.join(back, rejoin)).toThrow('not one of table');
  });
});

describe('coming back', () => {
  test('the name gives the vote, but only the teacher gives the seat', () => {
    const { classroom, enter, ann, sam, table } = twoAtTable();
    const teacher = enter('Teacher', 'teacher');
    classroom.lesson.ask(teacher, QUESTION);
    classroom.lesson.vote(sam, 1);
    classroom.leave(sam);
    const back = enter('Sam');
    const { claim, vote } = back.place.get();
    expect([vote, table.seatOf(back)]).toEqual([1, undefined]);
    for (const member of [ann, back])
      expect(() => classroom.claims.grant(member, claim)).toThrow('only the teacher');
    classroom.claims.grant(teacher, claim);
    expect([table.seatOf(back), classroom.claims.get(), back.place.get().claim]).toEqual([1, [], undefined]);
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
    expect([back.name, back.student, table.seatOf(back)]).toEqual(['sam', sam.student, 1]);
    expect(classroom.lesson.answered.get()).toBe(1);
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
    const { door } = room.classroom.people;
    door.lock(teacher, true);
    return { ...room, teacher, door };
  }

  test('keeps people out until the teacher lets them in, or unlocks it', () => {
    const { classroom, enter, ann, table, teacher, door } = locked();
    const [cy, di, ed] = ['Cy', 'Di', 'Ed'].map((name) => enter(name));
    classroom.rename(cy, 'Cyd');
    expect(() => classroom.join(cy, table.code)).toThrow('not in the room');
    expect(() => classroom.join(cy, `${table.code}-AAAAAA`)).toThrow('not one of table');
    for (const deed of [() => door.letIn(ann, cy), () => door.lock(ann, false)])
      expect(deed).toThrow('only the teacher');
    door.letIn(teacher, cy);
    door.turnAway(teacher, di);
    expect([door.get().waiting, di.dismissed]).toEqual([[ed], expect.stringContaining('locked')]);
    door.lock(teacher, false);
    expect(classroom.get().members.slice(3)).toEqual([cy, ed]);
  });

  test.each(['code', 'claim'])('lets a student back to a seat in one step, by %s', (way) => {
    const { classroom, enter, sam, table, teacher, rejoin } = locked();
    classroom.leave(sam);
    const back = enter('sam');
    if (way === 'code') classroom.join(back, rejoin);
    else classroom.claims.grant(teacher, classroom.claims.nextFor(teacher));
    expect([table.seatOf(back), back.student]).toEqual([1, sam.student]);
  });

  test.each(['screen', 'plain', 'piped'])('tells a %s client, whose command waits', async (kind) => {
    const room = locked();
    const client = new FakeClient(serverContextOf(room), kind, 'cy', `watch ${room.table.code}`);
    await room.clock.advance(1000);
    expect(client.news()).toContain('The teacher has locked the room');
    const [member] = room.door.get().waiting;
    room.door.letIn(room.teacher, member);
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
    expect(ann.news()).toContain('sam is back, with a seat');
    expect(back.news()).toContain('gives your seat back');
    ann.type('g');
    await room.clock.advance(1000);
    expect(table.seatOf(back.me)).toBe(0);
  });

  test.each(['screen', 'plain'])('a %s private game is not the lobby', async (kind) => {
    const room = fakeClass();
    const { me } = new FakeClient(serverContextOf(room), kind, 'root', 'dice A B');
    await room.clock.advance(0);
    expect(me.pastime).toBe('private game');
  });
});
