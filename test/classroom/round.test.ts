import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { finishedGame } from '../../source/classroom/finished.ts';
import { RESULT_MS } from '../../source/classroom/idle.ts';
import { withGame } from '../../source/classroom/pool.ts';
import { progressOf } from '../../source/classroom/progress.ts';
import { range, sum } from '../../source/engine/lists.ts';
import { nextOf, openSession } from '../../source/engine/session.ts';
import { gameNamed } from '../../source/games/index.ts';
import { readTable, TableFile } from '../../source/storage/server/table-file.ts';
import { fakeClass } from '../support/class.ts';
import { emptyHome } from '../support/server.ts';

const dice = gameNamed('dice');
const PLAN = { game: dice, options: {}, seats: 2, players: [] };
const CONTINUE = { type: 'continue' };

function classOf(size, parts) {
  const inClass = fakeClass(parts);
  const { classroom, clock, enter } = inClass;
  const finished = [];
  classroom.events.subscribe((event) => event.type === 'finished' && finished.push(event));
  const teacher = enter('Teacher', 'teacher');
  const students = range(size).map((index) => enter(`s${index}`));
  const seatAll = (plan) => {
    classroom.seatEveryone(teacher, { game: dice, options: {}, seats: 2, games: 2, ...plan });
    return classroom.lesson.get().round.tables;
  };
  const finish = async (table) => {
    while (table.get().room.session.phase !== 'over') {
      const member = classroom.get().members.find((each) => table.accessFor(each).isOnTurn);
      if (member) table.accessFor(member).act(CONTINUE);
      else await clock.advance(1000);
    }
  };
  const pairUp = () => {
    const table = classroom.open(students[0], PLAN);
    classroom.join(students[1], table.code);
    return table;
  };
  return { ...inClass, lesson: classroom.lesson, teacher, students, finished, seatAll, finish, pairUp };
}

const seatsOf = (table) => table.get().occupants.map(({ player }) => (player.bot ? 'bot' : player.name));

describe('seating everyone', () => {
  it('fills the last table with computers, whatever the limit on tables and whatever is shown', () => {
    const { classroom, teacher, students, seatAll } = classOf(7, { mostTables: 1 });
    classroom.show(teacher, { kind: 'pause' });
    const tables = seatAll({ seats: 3 });
    expect(tables.map(seatsOf).join(' ')).toBe('s0,s1,s2 s3,s4,s5 s6,bot,bot');
    expect(tables[0].accessFor(students[0]).act(CONTINUE)).toBeUndefined();
    expect(classroom.limitReached()).toBeUndefined();
  });

  it.each([
    [1, { seats: 9 }, 'not 9'],
    [1, { games: 0 }, '1 to 100 games'],
    [0, {}, 'nobody has joined'],
  ])('refuses %d students and %j, and moves nobody', (size, plan, reason) => {
    const { classroom, seatAll } = classOf(size);
    expect(() => seatAll(plan)).toThrow(reason);
    expect([classroom.get().tables, classroom.lesson.get().round]).toEqual([[], undefined]);
  });

  it('keeps the game that people were in, however long the round, and takes them back to it', async () => {
    const { classroom, clock, teacher, students, seatAll, pairUp } = classOf(3);
    const own = pairUp();
    own.accessFor(students[0]).act(CONTINUE);
    seatAll();
    const tables = seatAll();
    await clock.advance(3 * 60 * 60_000);
    classroom.endRound(teacher);
    expect(students.map(({ place }) => place.get().table)).toEqual([own, own, undefined]);
    expect([own.get().room.session.history.now.number, own.accessFor(students[1]).isOnTurn]).toEqual([
      1,
      true,
    ]);
    expect(classroom.get().tables).toContain(tables[1]);
    expect(() => classroom.endRound(teacher)).toThrow('no round');
  });

  it('tells the roster once for each table, and not for each person and seat', () => {
    const { classroom, seatAll } = classOf(200);
    let changes = 0;
    classroom.subscribe(() => changes++);
    expect(seatAll({ seats: 4 })).toHaveLength(50);
    expect(changes).toBeLessThan(55);
  });

  it("gives a latecomer a computer's place, or else a new table", () => {
    const { classroom, lesson, enter, seatAll } = classOf(1);
    seatAll();
    for (const name of ['x', 'y']) classroom.seatLatecomer(enter(name));
    expect(lesson.get().round.tables.map(seatsOf).join(' ')).toBe('s0,x y,bot');
  });

  it('gives no seat to somebody who comes under the name of a missing student', () => {
    const { classroom, students, enter, seatAll } = classOf(3);
    seatAll();
    classroom.leave(students[0]);
    const again = enter('s0');
    classroom.seatLatecomer(again);
    expect(again.place.get().table).toBeUndefined();
  });
});

describe('the next game', () => {
  it('starts when all have seen the result, with the next seat first, until the round is played', async () => {
    const { clock, students, seatAll, finish, finished } = classOf(2);
    const [table] = seatAll();
    await finish(table);
    for (const _ of range(2)) table.playAgain(students[0]);
    expect(progressOf(table)).toMatchObject({ stage: 'result', waitingFor: ['s1'], gameNumber: 1, games: 2 });
    table.playAgain(students[1]);
    expect(progressOf(table)).toMatchObject({ stage: 'playing', onTurn: 's1', gameNumber: 2, leaders: [] });
    await finish(table);
    await clock.advance(10 * RESULT_MS);
    const winner = finished[1].seats.find(({ won }) => won === 1).name;
    expect(progressOf(table)).toMatchObject({ stage: 'done', winners: [winner], leaders: [winner] });
    expect(table.mayPlayAgain(students[0])).toBe(false);
    expect(finished.map(({ seats }) => seats.map(({ order }) => order))).toEqual([
      [1, 2],
      [2, 1],
    ]);
    expect(finished[0].seats.map(({ student }) => student)).toEqual(
      students.map(({ student }) => student.id),
    );
    expect(finished[0].id).not.toBe(finished[1].id);
  });

  it('starts by itself in a round, but not during a pause', async () => {
    const { classroom, clock, teacher, seatAll, finish } = classOf(2);
    const [table] = seatAll();
    await finish(table);
    classroom.show(teacher, { kind: 'pause' });
    await clock.advance(10 * RESULT_MS);
    classroom.show(teacher, undefined);
    await clock.advance(RESULT_MS - 1);
    expect(table.get().gameNumber).toBe(1);
    await clock.advance(1);
    expect(table.get().gameNumber).toBe(2);
  });

  it('does not wait for somebody who has left', async () => {
    const { classroom, clock, students, seatAll, finish } = classOf(2);
    const [table] = seatAll();
    await finish(table);
    table.playAgain(students[0]);
    classroom.leave(students[1]);
    await clock.advance();
    expect(table.get().gameNumber).toBe(2);
  });

  it('outside a round, leaves the others the result for a while after one asks', async () => {
    const { clock, students, pairUp, finish } = classOf(2);
    const table = pairUp();
    await finish(table);
    await clock.advance(10 * RESULT_MS);
    table.playAgain(students[0]);
    await clock.advance(RESULT_MS - 1);
    expect(table.get().gameNumber).toBe(1);
    await clock.advance(1);
    expect(table.get().gameNumber).toBe(2);
  });
});

describe('the pool', () => {
  it('counts wins by order of play for each set of rules, and hides the exact odds with the others', async () => {
    const { lesson, clock, teacher, seatAll, finish } = classOf(6);
    const tables = seatAll();
    let firstWins = 0;
    for (const _ of range(2)) {
      for (const table of tables) {
        await finish(table);
        const { session } = table.get().room;
        firstWins += Number(nextOf(session).winners[0] === session.match.first);
      }
      await clock.advance(RESULT_MS);
    }
    await finish(seatAll({ options: { goal: 50 } })[0]);
    const [pool, other] = lesson.get().pools;
    expect([pool.games, other.games, pool.fairShare]).toEqual([6, 1, 0.5]);
    expect(pool.rows.map(({ wins }) => wins)).toEqual([firstWins, 6 - firstWins]);
    expect(pool.exact[0]).toBeCloseTo(0.692, 3);
    lesson.hideOdds(teacher, true);
    expect(lesson.get().pools.map(({ exact }) => exact)).toEqual([undefined, undefined]);
    lesson.hideOdds(teacher, false);
    expect(lesson.get().pools[0].exact).toEqual(pool.exact);
  });

  it.each([
    ['dice', 3, [0, 1], [0.5, 0, 0.5]],
    ['mille', 4, [0], [0, 1]],
  ])('shares out a game of %s for %d that the second seat began', (id, seats, winners, wins) => {
    const game = gameNamed(id);
    const players = range(seats).map((seat) => ({ name: `p${seat}` }));
    const session = openSession({ game, options: {}, players, first: 1, seed: 1, script: [] });
    const ended = finishedGame(
      'BCDF',
      session,
      { winners, scores: [0, 0, 0] },
      { occupants: players, marks: {} },
    );
    const [{ rows }] = withGame([], { ...ended, ...session.match });
    expect(rows.map((row) => row.wins)).toEqual(wins);
    // Wilson's interval for no wins in one game.
    expect(rows[wins.indexOf(0)].high).toBeCloseTo(0.7935, 4);
  });

  it.each([{ type: 'back' }, { type: 'jump', turn: 0 }, { type: 'force', step: [6, 6, 6, 6, 6] }])(
    'leaves out a game after %j, but not the next',
    async (action) => {
      const { lesson, clock, teacher, students, seatAll, finish, finished } = classOf(2);
      const [table] = seatAll();
      table.accessFor(students[0]).act(CONTINUE);
      table.accessFor(teacher).act(action);
      await finish(table);
      await clock.advance(RESULT_MS);
      await finish(table);
      expect(finished.map(({ changed }) => changed)).toEqual([true, false]);
      expect(lesson.get().pools).toMatchObject([{ games: 1, leftOut: 1 }]);
    },
  );

  it('counts a game once that is finished, taken back and finished again', async () => {
    const { lesson, clock, teacher, seatAll, finish, finished } = classOf(2);
    const [table] = seatAll();
    await finish(table);
    table.accessFor(teacher).act({ type: 'back' });
    await clock.advance(RESULT_MS);
    await finish(table);
    const [{ games, rows }] = lesson.get().pools;
    expect([table.get().gameNumber, finished.length, games, sum(rows.map(({ wins }) => wins))]).toEqual([
      1, 1, 1, 1,
    ]);
  });
});

describe('after a restart', () => {
  async function finishedFrom(path) {
    const { classroom, students, finish, finished } = classOf(2);
    const { session, rejoins, marks } = await readTable(path);
    const code = rejoins[0].slice(0, 4);
    classroom.resume([{ code, session, rejoins, marks }]);
    for (const [seat, member] of students.entries()) classroom.join(member, rejoins[seat]);
    await finish(students[0].place.get().table);
    return finished.map(({ changed }) => changed);
  }

  it.each([
    ['untouched', () => {}, [false]],
    ['taken back and played on', (act) => ['back', 'forward'].map(act), [true]],
    ['finished and taken back', async (act, finish) => act('back', await finish()), []],
  ])('a game that was %s is known for it', async (_, change, expected) => {
    const { clock, teacher, students, pairUp, finish } = classOf(2);
    const [table, path] = [pairUp(), join(emptyHome().home, 'table.json')];
    new TableFile(table, false, clock, (text) => text && writeFileSync(path, text));
    table.accessFor(students[0]).act(CONTINUE);
    await change(
      (type) => table.accessFor(teacher).act({ type }),
      () => finish(table),
    );
    expect(await finishedFrom(path)).toEqual(expected);
  });

  it('a file of version 2 opens with its marks', async () => {
    expect(await finishedFrom('test/fixtures/server/v2/tables/LXRD.json')).toEqual([true]);
  });
});
