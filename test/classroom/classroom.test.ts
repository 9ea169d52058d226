import { describe, expect, test } from 'vitest';
import { IDLE_MS, TAKEOVER_MS } from '../../source/classroom/idle.ts';
import { KEPT_EMPTY } from '../../source/classroom/places.ts';
import { range } from '../../source/engine/lists.ts';
import { eventsOf } from '../../source/engine/match.ts';
import { nextOf } from '../../source/engine/session.ts';
import { fakeClass } from '../support/class.ts';
import { planFor } from '../support/hosts.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const CONTINUE = { type: 'continue' };

/** Ann and Bob at a table. */
function twoAt(game, parts) {
  const inClass = fakeClass(parts);
  const [ann, bob] = [inClass.enter('Ann'), inClass.enter('Bob')];
  const table = inClass.classroom.open(ann, planFor(game, [], { seats: 2 }));
  inClass.classroom.join(bob, table.code.toLowerCase());
  const session = () => table.get().room.session;
  const act = (member, action) => table.accessFor(member).act(action);
  return { ...inClass, ann, bob, table, session, act, turn: () => session().history.now.number };
}

describe('seats', () => {
  test('a table starts when it is full, and a latecomer watches', () => {
    const { classroom, enter, table, session } = twoAt('dice');
    const cy = enter('Cy');
    classroom.join(cy, table.code);
    expect(table.code).toMatch(/^[A-Z]{4}$/);
    expect(session().match.players).toEqual([{ name: 'Ann' }, { name: 'Bob' }]);
    expect([cy.place.get().table, table.seatOf(cy)]).toEqual([table, undefined]);
  });

  test('the rejoin code gives a seat back, and the same name does not', () => {
    const { classroom, enter, bob, table } = twoAt('mille');
    const { rejoin } = table.get().occupants[1];
    classroom.leave(bob);
    const [namesake, back] = [enter('Bob'), enter('laptop')];
    classroom.join(namesake, table.code);
    expect(() => classroom.join(namesake, `${table.code}-AAAAAA`)).toThrow('not one of table');
    classroom.join(back, rejoin.toLowerCase().replace('-', ' '));
    expect([table.seatOf(namesake), table.seatOf(back), table.get().occupants[1].player.name]).toEqual([
      undefined,
      1,
      'Bob',
    ]);
  });

  test('the rejoin code outranks a connection that only looks alive', () => {
    const { classroom, enter, bob, table } = twoAt('mille');
    const back = enter('Bob');
    classroom.join(back, table.get().occupants[1].rejoin);
    expect([table.seatOf(back), bob.place.get().table]).toEqual([1, undefined]);
  });

  test("after the teacher's gift of a seat, the old rejoin code does not open it", () => {
    const { classroom, enter, bob, table, session } = twoAt('mille');
    const { rejoin } = table.get().occupants[1];
    classroom.leave(bob);
    classroom.give(enter('Teacher', 'teacher'), enter('Cy'), table.code, 1);
    expect(session().match.players[1].name).toBe('Cy');
    const back = enter('Bob');
    classroom.join(back, rejoin);
    expect([back.student, back.place.get().table]).toEqual([bob.student, undefined]);
  });

  test.each([
    ['ABC', 'is not a code'],
    ['AAAA', 'there is no table AAAA'],
  ])('%s is refused', (code, reason) => {
    const { classroom, enter } = fakeClass();
    expect(() => classroom.join(enter('Ann'), code)).toThrow(reason);
  });
});

describe('who may do what', () => {
  test('only the player on turn rolls, and with no pause', () => {
    const { ann, bob, enter, act, turn } = twoAt('dice');
    for (const member of [bob, enter('Cy'), enter('Teacher', 'teacher'), ann, ann]) act(member, CONTINUE);
    expect(turn()).toBe(1);
    act(bob, CONTINUE);
    expect(turn()).toBe(2);
  });

  const RIGHTS = ['continue', 'move', 'back', 'forward', 'jump', 'force', 'autoplay', 'hint', 'seat'];
  test.each([
    ['dice', 'on turn', 'continue move'],
    ['dice', 'waiting', ''],
    ['dice', 'watcher', ''],
    ['dice', 'teacher', 'back forward jump force autoplay'],
    ['mille', 'on turn', 'continue move'],
    ['mille', 'waiting', ''],
    ['mille', 'watcher', ''],
    ['mille', 'teacher', ''],
  ])(
    'at %s, the one %s has the rights "%s", and none while the table is held',
    async (game, who, expected) => {
      const { classroom, ann, bob, enter, table, session } = twoAt(game);
      const teacher = enter('Teacher', 'teacher');
      const member = { 'on turn': ann, waiting: bob, watcher: enter('Cy'), teacher }[who];
      const access = table.accessFor(member);
      const rights = () => RIGHTS.filter((right) => access.may(right)).join(' ');
      expect([rights(), await access.hint()]).toEqual([expected, undefined]);
      classroom.show(teacher, {
        kind: 'table',
        table: classroom.open(teacher, planFor('race', [], { seats: 2 })),
      });
      const before = session();
      for (const type of RIGHTS) expect(access.act({ type, step: nextOf(before).moves?.[0] })).toBeTruthy();
      expect([rights(), session()]).toEqual(['', before]);
    },
  );

  test('a move out of turn is refused', () => {
    const { bob, act, session, turn } = twoAt('mille');
    expect(act(bob, { type: 'move', step: nextOf(session()).moves[0] })).toBe('it is not your turn');
    expect(turn()).toBe(0);
  });

  test("the teacher's powers are nobody else's", () => {
    const { classroom, ann, bob, table } = twoAt('dice');
    const tries = [
      () => classroom.show(ann, { kind: 'table', table }),
      () => classroom.close(ann, table),
      () => classroom.remove(ann, bob),
      () => classroom.give(ann, ann, table.code, 1),
      () => classroom.free(ann, { members: [bob], abandoned: [] }),
    ];
    for (const attempt of tries) expect(attempt).toThrow('only the teacher');
    expect(() => table.seatComputer(ann, 1, 'easy')).toThrow('cannot go to a computer');
    expect(() => table.playAgain(ann)).toThrow('cannot be started');
  });

  test("a turn's events hide another seat's cards", () => {
    const { match, history } = twoAt('mille').session();
    const drawn = (viewer) => eventsOf(match, history.now, viewer).at(-1).card;
    expect([0, 1, null].map(drawn)).toEqual([history.now.state.hands[0][6], undefined, undefined]);
  });

  test('every game at a table has a seed that cannot be guessed', () => {
    const asked = [];
    const { classroom, enter } = fakeClass({ newSeed: (secret) => asked.push(secret) });
    const [ann, bob] = [enter('Ann'), enter('Bob')];
    const table = classroom.open(ann, { ...planFor('dice', [], { seats: 2 }), seed: undefined });
    classroom.join(bob, table.code);
    while (!table.mayPlayAgain(ann)) for (const member of [ann, bob]) table.accessFor(member).act(CONTINUE);
    for (const member of [ann, bob]) table.playAgain(member);
    expect(asked).toEqual([true, true]);
  });

  test('somebody who changes seats keeps no way into the old one', () => {
    const { classroom, enter, ann, bob, table } = twoAt('mille');
    const old = table.rejoinOf(ann);
    classroom.leave(bob);
    classroom.give(enter('Teacher', 'teacher'), ann, table.code, 1);
    expect(table.vacancies()).toEqual([0]);
    expect(table.get().occupants[0].player.name).toBe('Player 1');
    classroom.toLobby(ann);
    classroom.join(ann, table.code);
    expect(table.seatOf(ann)).toBe(1);
    classroom.join(enter('Ann'), old);
    expect(table.vacancies()).toEqual([0]);
  });
});

describe('no table hangs', () => {
  test('the others may hand over a seat that has been idle for a minute', async () => {
    const { clock, enter, bob, table, turn } = twoAt('dice');
    const givable = (member) => table.seatsToGive(member);
    await clock.advance(IDLE_MS - 1);
    expect([givable(bob), givable(enter('Teacher', 'teacher'))]).toEqual([[], [0, 1]]);
    await clock.advance(1);
    expect([givable(bob), givable(enter('Cy'))]).toEqual([[0], []]);
    table.seatComputer(bob, 0, 'normal');
    await clock.advance(1000);
    expect(turn()).toBe(1);
  });

  test('after five minutes a computer steps in unasked, and the player can still come back', async () => {
    const { classroom, clock, enter, ann, table, session, turn } = twoAt('mille');
    classroom.leave(ann);
    await clock.advance(TAKEOVER_MS + 5000);
    expect(turn()).toBeGreaterThan(0);
    classroom.join(enter('Ann'), table.get().occupants[0].rejoin);
    expect(session().match.players[0]).toEqual({ name: 'Ann' });
  });

  test('somebody who comes and goes does not hold a computer up', async () => {
    const { classroom, clock, enter, bob, table, turn } = twoAt('dice');
    table.seatComputer(enter('Teacher', 'teacher'), 0, 'easy');
    for (const _ of range(5)) {
      classroom.toLobby(bob);
      classroom.join(bob, table.code);
      await clock.advance(200);
    }
    expect(turn()).toBe(1);
  });

  test('an empty table waits, and is closed in the end', async () => {
    const { classroom, clock, ann, bob, turn } = twoAt('dice');
    for (const member of [ann, bob]) classroom.leave(member);
    await clock.advance(KEPT_EMPTY - 1);
    expect([classroom.get().tables.length, turn()]).toEqual([1, 0]);
    await clock.advance(1);
    expect([classroom.get().tables.length, clock.timers.size]).toEqual([0, 0]);
  });

  test.each([
    ['an illegal move', async () => ({ move: { action: 'extend' } }), 'against the rules'],
    ['silence', () => new Promise(() => {}), 'no answer within 30 s'],
    ['a failure', () => Promise.reject(new Error('no thread')), 'no thread'],
  ])("a computer's %s costs a notice, and the game goes on", async (_, advise, cause) => {
    const { clock, enter, table, turn } = twoAt('mille', { workers: { advise } });
    table.seatComputer(enter('Teacher', 'teacher'), 0, 'hard');
    await clock.advance(31_000);
    expect([turn(), table.get().room.get().notice]).toEqual([1, expect.stringContaining(cause)]);
  });
});

describe('limits', () => {
  test('somebody who has left keeps no hold on their connection', () => {
    const { classroom, enter } = fakeClass();
    const ann = enter('Ann');
    classroom.leave(ann);
    ann.dismiss('too late');
    expect(ann.dismissed).toBeUndefined();
  });

  const RACE = planFor('race', [], { seats: 2 });

  test("freeing somebody's games spares one that they opened and another person plays", () => {
    const { classroom, enter } = fakeClass();
    const [max, ann] = [enter('Max'), enter('Ann')];
    const anns = classroom.open(max, planFor('race', [], { seats: 3 }));
    classroom.join(ann, anns.code);
    for (const _ of range(3)) classroom.open(max, RACE).seatComputer(max, 1, 'easy');
    for (const seat of [0, 2]) anns.seatComputer(ann, seat, 'easy');
    for (const member of [max, ann]) classroom.leave(member);
    const usage = classroom.usageByClient().find(({ who }) => who.startsWith('Max'));
    classroom.free(enter('Teacher', 'teacher'), usage);
    expect(classroom.get().tables.map(({ code }) => code)).toEqual([anns.code]);
  });

  test('freeing spares a game that has changed hands since it was listed', () => {
    const { classroom, enter } = fakeClass();
    const [max, ann, teacher] = [enter('Max'), enter('Ann'), enter('Teacher', 'teacher')];
    for (const _ of range(3)) classroom.open(max, RACE).seatComputer(max, 1, 'easy');
    classroom.leave(max);
    const [usage] = classroom.usageByClient();
    const { code } = usage.abandoned[0];
    classroom.give(teacher, ann, code, 0);
    classroom.leave(ann);
    classroom.free(teacher, usage);
    expect(classroom.get().tables.map((table) => table.code)).toEqual([code]);
  });

  test('a table that nobody is at does not count, and is never closed to make room', () => {
    const { classroom, enter, ann, bob, table } = twoAt('dice', { mostTables: 1 });
    const max = enter('Max');
    expect(() => classroom.open(max, RACE)).toThrow('limit of 1 tables');
    for (const member of [ann, bob]) classroom.leave(member);
    for (const _ of range(100)) {
      classroom.open(max, RACE).seatComputer(max, 1, 'easy');
      classroom.toLobby(max);
    }
    expect([classroom.get().tables.length, classroom.get().tables[0]]).toEqual([101, table]);
    const teacher = enter('Teacher', 'teacher');
    classroom.free(teacher, classroom.usageByClient()[0]);
    expect(classroom.get().tables).toEqual([table]);
  });

  test('more saved tables than the limit all come back, and a new one opens', () => {
    const { session } = twoAt('dice');
    const { classroom, enter } = fakeClass({ mostTables: 1 });
    for (const code of ['BBBB', 'CCCC', 'DDDD'])
      classroom.resume([{ code, session: session(), rejoins: [] }]);
    classroom.open(enter('Cy'), RACE);
    expect(classroom.get().tables).toHaveLength(4);
  });

  test.each([
    [
      'one name',
      () => 'max',
      'max at 10.0.0.7 holds 20 connections, at 20 tables',
      ['Teacher', 'Ann', 'Bob'],
    ],
    ['many names', (index) => `x${index}`, 'the address 10.0.0.7 holds 22 connections', ['Teacher']],
  ])('the teacher sees who fills the server under %s, and frees it', async (_, nameOf, news, left) => {
    const { classroom, enter, hostFor, log, table } = twoAt('dice', { mostTables: 21 });
    for (const index of range(20)) classroom.open(enter(nameOf(index)), RACE);
    const teacher = await Terminal.open({ to: 'menu' }, { host: hostFor(enter('Teacher', 'teacher')) });
    expect(() => classroom.open(teacher.host.inClass.me, RACE)).toThrow('limit of 21 tables');
    for (const text of [teacher.text, log.at(-1)]) expect(text).toContain(news);
    expect(teacher.footer).toContain('f free them');
    await teacher.press('f', KEY.enter);
    expect(teacher.text.includes('may be your whole class: Ann, Bob')).toBe(left.length === 1);
    await teacher.press('y');
    expect(
      classroom
        .get()
        .members.map(({ name }) => name)
        .sort(),
    ).toEqual(left.sort());
    expect(classroom.get().tables).toEqual([table]);
  });
});

describe("the teacher's screen", () => {
  async function lesson() {
    const inClass = twoAt('race');
    const screenOf = (member) => Terminal.open({ to: 'menu' }, { host: inClass.hostFor(member) });
    const cy = inClass.enter('Cy');
    return {
      ...inClass,
      cy,
      teacher: await screenOf(inClass.enter('Teacher', 'teacher')),
      annScreen: await screenOf(inClass.ann),
      cyScreen: await screenOf(cy),
    };
  }

  test("plays, and puts that table on everyone's screen while the others wait", async () => {
    const { teacher, annScreen, cyScreen, session } = await lesson();
    await teacher.press('n', KEY.right, KEY.enter, 'b', 'b', 'b', 'e', ' ');
    await annScreen.press(' ', KEY.esc);
    await teacher.wait(1000);
    for (const { text } of [annScreen, cyScreen])
      expect(text).toMatch(/watching[\s\S]*Teacher, you rolled[\s\S]*The teacher is showing this table/);
    await teacher.wait(2 * TAKEOVER_MS);
    await teacher.press('e');
    expect(annScreen.text).toMatch(/Road Race.*turn 0[\s\S]*Your turn, Ann/);
    expect(cyScreen.header).toContain('Lobby');
    expect(session().match.players.some((player) => player.bot)).toBe(false);
  });

  test('a table that is shown before it is full can be joined', async () => {
    const { teacher, cyScreen } = await lesson();
    await teacher.press('n', KEY.enter, 'e');
    await cyScreen.press(KEY.enter);
    expect(teacher.text).toMatch(/▶ Teacher.*Cy/);
  });

  test("a student's teaching keys say why not, and take no turn", async () => {
    const { annScreen, turn } = await lesson();
    await annScreen.press(...'rfahsu');
    expect([turn(), annScreen.text.includes('cannot go back')]).toEqual([0, true]);
  });

  test('goes back at a table, which is told', async () => {
    const { teacher, annScreen } = await lesson();
    await annScreen.press(' ', 'u');
    expect(annScreen.header).toContain('turn 1');
    await teacher.press(KEY.enter, 'u');
    expect(annScreen.text).toMatch(/turn 0[\s\S]*Your turn\. The teacher went back a turn\./);
  });

  test("after a step back onto a computer's turn, the teacher can step on, and leaving lets the table run", async () => {
    const { teacher, annScreen, table, turn } = await lesson();
    table.seatComputer(teacher.host.inClass.me, 1, 'normal');
    await annScreen.press(' ');
    await teacher.wait(5000);
    await teacher.press(KEY.enter, 'u');
    await teacher.wait(5000);
    expect(turn()).toBe(1);
    await teacher.press(' ');
    expect(turn()).toBe(2);
    await teacher.press('u', KEY.esc);
    await teacher.wait(5000);
    expect(turn()).toBe(2);
  });

  test('asks before moving somebody out of a game', async () => {
    const { classroom, bob, teacher } = await lesson();
    classroom.leave(bob);
    await teacher.press(KEY.tab, 'g');
    expect(teacher.text).toMatch(/Ann is playing at table \w+, and would leave that seat/);
  });

  test('closes a table and removes a person, each after asking', async () => {
    const { teacher, annScreen, cy } = await lesson();
    await teacher.press('x', 'y');
    expect(annScreen.text).toMatch(/Lobby[\s\S]*The teacher closed table/);
    await teacher.press(KEY.tab, KEY.up, 'x');
    expect(cy.dismissed).toBeUndefined();
    await teacher.press('y');
    expect(cy.dismissed).toContain('removed');
  });

  test.each(['the console', 'a table'])('gives a seat back with one key at %s', async (where) => {
    const { classroom, enter, hostFor, bob, table } = twoAt('mille');
    const me = enter('Teacher', 'teacher');
    if (where === 'a table') classroom.watch(me, table.code);
    classroom.leave(bob);
    const back = enter('bob');
    const teacher = await Terminal.open({ to: 'menu' }, { host: hostFor(me) });
    expect(teacher.text).toContain('bob 2 claims to be Bob.');
    await teacher.press('g');
    expect(table.seatOf(back)).toBe(1);
  });

  test('gives a missing player their seat', async () => {
    const { classroom, bob, teacher, annScreen, cyScreen } = await lesson();
    classroom.leave(bob);
    await teacher.wait(IDLE_MS);
    expect(annScreen.text).toContain('Bob is missing. b seats a computer.');
    await teacher.press(KEY.tab, KEY.down, 'g', KEY.enter);
    expect(cyScreen.text).toMatch(/rejoin[\s\S]*Ann.*Cy/);
  });
});
