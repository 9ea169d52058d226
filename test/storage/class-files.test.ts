import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { KEPT_EMPTY } from '../../source/classroom/places.ts';
import { range } from '../../source/engine/lists.ts';
import { gameNamed } from '../../source/games/index.ts';
import { isoTime } from '../../source/storage/dates.ts';
import { openRecord } from '../../source/storage/local/record-file.ts';
import { RETRY_MS } from '../../source/storage/server/class-folder.ts';
import { datedFolder } from '../../source/storage/server/folder-lock.ts';
import { emptyHome } from '../support/server.ts';
import { rowsIn } from '../support/sheets.ts';
import { storedClass } from '../support/stored-class.ts';

const QUESTION = { text: '=Fair?', answers: ['+Yes', 'No, "never"'] };
const dice = gameNamed('dice');

async function lessonIn(home = emptyHome().home, parts = {}) {
  const inClass = await storedClass(home, { mostConnections: 1000, ...parts });
  const { classroom, clock } = inClass;
  const teacher = inClass.enter('Teacher', 'teacher');
  const finish = async (...members) => {
    const { table } = members[0].place.get();
    const { room } = table.get();
    while (room.session.phase !== 'over') {
      for (const member of members) table.accessFor(member).act({ type: 'continue' });
      await clock.advance(2000);
    }
  };
  const seat = (games = 1) =>
    classroom.seatEveryone(teacher, {
      game: dice,
      options: { ...dice.usualOptions, goal: 50 },
      seats: 3,
      games,
    });
  const play = (...members) => {
    seat();
    return finish(...members);
  };
  const comeBack = (code) => {
    const member = classroom.enter({
      name: 'laptop',
      role: 'guest',
      address: '',
      dismiss: () => {},
      hasCode: true,
    });
    classroom.join(member, code);
    return member;
  };
  return { ...inClass, home, path: inClass.folder.path, teacher, seat, finish, play, comeBack };
}

const totalsOf = (people) => people.map(({ name, games }) => name + games);

test('a new name reaches every sheet, and no text is a formula', async () => {
  const { classroom, lesson, teacher, enter, play, rows } = await lessonIn();
  const [ann, li] = [enter('ann'), enter('李')];
  for (const answer of [0, 1]) {
    lesson.ask(teacher, QUESTION);
    lesson.vote(ann, answer);
  }
  await play(ann, li);
  await rows('games');
  classroom.rename(ann, '@Ann');
  expect((await rows('votes')).map((row) => Object.values(row).slice(0, 3))).toEqual([
    ["'=Fair?", "'@Ann", "'+Yes"],
    ["'=Fair?", "'@Ann", 'No, "never"'],
  ]);
  expect(await rows('games')).toMatchObject([
    { name: "'@Ann", rules: "'--goal 50", order: '1', computer: '0', changed: '0' },
    { name: '李', order: '2' },
    { computer: '1', order: '3' },
  ]);
  expect(totalsOf(await rows('people'))).toEqual(["'@Ann1", '李1']);
});

test('a granted claim makes one row of two, and taking it back gives each their own', async () => {
  const { classroom, lesson, teacher, enter, play, rows } = await lessonIn();
  const bob = enter('bob');
  lesson.ask(teacher, QUESTION);
  lesson.vote(bob, 0);
  await play(bob);
  classroom.leave(bob);
  const other = enter('bob');
  classroom.claims.grant(teacher, classroom.claims.nextFor(teacher));
  lesson.vote(other, 1);
  await play(other);
  const sheets = async () => [
    totalsOf(await rows('people')),
    (await rows('votes')).map(({ name, answer }) => name + answer[0]),
  ];
  expect(await sheets()).toEqual([['bob2'], ['bobN']]);
  classroom.people.revoke(teacher, bob.student);
  expect(await sheets()).toEqual([
    ['bob1', 'bob 21'],
    ["bob'", 'bob 2N'],
  ]);
});

test.each(['v1', 'v2'])('a folder of %s is added to', async (version) => {
  const [{ home }, fixture] = [emptyHome(), `test/fixtures/class/${version}`];
  cpSync(fixture, join(home, 'results'), { recursive: true });
  const { path, lesson, teacher, enter, play, rows, warnings } = await lessonIn(home);
  const ann = enter('@Ann');
  lesson.ask(teacher, QUESTION);
  lesson.vote(ann, 1);
  await play(ann, enter('bob'));
  const games = await rows('games');
  expect([games.length, games.slice(0, 3)]).toEqual([6, rowsIn(fixture, 'games')]);
  for (const { id } of games) await openRecord(join(path, 'games', `${id}.json`));
  expect(totalsOf(await rows('people'))).toEqual(["'@Ann2", '李1', 'bob1']);
  const votes = await rows('votes');
  expect([votes.slice(0, -1), warnings]).toMatchObject([rowsIn(fixture, 'votes'), []]);
  expect(Math.abs(Date.parse(votes.at(-1).asked) - Date.now())).toBeLessThan(600_000);
});

test('a folder that cannot be written is said once, and catches up when it can be', async () => {
  const { home } = emptyHome();
  writeFileSync(join(home, 'results'), '');
  const { path, clock, folder, warnings, enter, play, rows, close } = await lessonIn(home);
  await play(enter('ann'));
  await folder.flush();
  expect(warnings).toEqual([expect.stringContaining("The class's files are not being saved")]);
  rmSync(path);
  await clock.advance(RETRY_MS);
  expect([(await rows('games')).length, (await rows('people')).length]).toEqual([3, 1]);
  expect(readdirSync(join(path, 'games'))).toHaveLength(1);
  expect([warnings.at(-1), (await close()).results]).toEqual([
    "The class's files are up to date again.",
    true,
  ]);
});

test.each([
  ['people.csv', 'name,email\nAnn,ann@school\n', 'has no column'],
  ['milepost-class.json', '{"version":3}', 'a newer Milepost'],
])('a %s that is not ours is left as it is', async (name, text, cause) => {
  const { home } = emptyHome();
  mkdirSync(join(home, 'results'));
  writeFileSync(join(home, 'results', name), text);
  const { path, warnings, enter, close } = await lessonIn(home);
  enter('bob');
  expect([(await close()).results, readFileSync(join(path, name), 'utf8')]).toEqual([false, text]);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});

test('1,000 votes at once make one order for the thread that saves', async () => {
  const { lesson, teacher, enter, rows, disk } = await lessonIn();
  const students = range(1000).map((index) => enter(`student ${index}`));
  lesson.ask(teacher, QUESTION);
  await rows('votes');
  disk.orders.length = 0;
  for (const answer of [0, 1]) for (const student of students) lesson.vote(student, answer);
  expect((await rows('votes')).map(({ answer }) => answer)).toEqual(students.map(() => 'No, "never"'));
  expect(disk.orders).toHaveLength(1);
});

test('a result goes on the end of games.csv, which is written anew only if somebody else has touched it', async () => {
  const { path, enter, play, rows } = await lessonIn();
  const [ann, sheet] = [enter('ann'), join(path, 'games.csv')];
  const fileAfterGame = () =>
    play(ann)
      .then(() => rows('games'))
      .then(() => statSync(sheet).ino);
  const first = await fileAfterGame();
  expect(await fileAfterGame()).toBe(first);
  writeFileSync(sheet, readFileSync(sheet, 'utf8').replaceAll(',', ';').replace('changed', 'changed;mark'));
  expect(await fileAfterGame()).not.toBe(first);
  await fileAfterGame();
  expect((await rows('games')).map(({ mark }) => mark)).toEqual(range(12).map(() => ''));
});

test('times are local, and two classes in one minute get two folders', () => {
  const { home } = emptyHome();
  const time = new Date(2026, 2, 9, 8, 5, 7).getTime();
  expect([isoTime(time).slice(0, 19), Date.parse(isoTime(time))]).toEqual(['2026-03-09T08:05:07', time]);
  expect(range(2).map(() => datedFolder(home, time).path)).toEqual(
    ['', '-2'].map((end) => join(home, `classes/2026-03-09-0805${end}`)),
  );
});

describe('after a kill', () => {
  /** A lesson whose server was killed so many writes after it showed a result. */
  async function killedAtResult(writes, plan) {
    const first = await lessonIn(undefined, { plan });
    const ann = first.enter('ann');
    first.seat(4);
    await first.folder.flush();
    first.disk.isSlow = true;
    await first.finish(ann);
    await first.disk.work(writes);
    await first.kill();
    return { ...first, code: ann.student.code };
  }

  test.each(range(7))(
    '%i writes after a result, the game is there once, and the round goes on',
    async (writes) => {
      const { home, code } = await killedAtResult(writes);
      const { rows, comeBack, finish, lesson } = await lessonIn(home);
      expect([(await rows('games')).length, totalsOf(await rows('people'))]).toEqual([3, ['ann1']]);
      const ann = comeBack(code);
      const { table } = ann.place.get();
      table.playAgain(ann);
      await finish(ann);
      expect([table.get().gameNumber, lesson.get().pools[0].games, totalsOf(await rows('people'))]).toEqual([
        2,
        2,
        ['ann2'],
      ]);
    },
  );

  test("a week later, the old lesson's folder is finished, and its game is not played again", async () => {
    const old = await killedAtResult(0, { results: undefined });
    const next = await lessonIn(old.home, {
      plan: { results: undefined },
      now: () => Date.now() + 84 * KEPT_EMPTY,
    });
    expect([next.classroom.get().tables, await next.rows('games'), rowsIn(old.path, 'games').length]).toEqual(
      [[], [], 3],
    );
    expect(readdirSync(join(old.home, 'lessons'))).toHaveLength(1);
  });

  test('a seat that was lent at a result is still lent', async () => {
    const { home, classroom, teacher, enter, seat, finish, kill } = await lessonIn();
    const [ann, bob] = [enter('ann'), enter('bob')];
    seat(4);
    await finish(ann, bob);
    for (const member of [teacher, bob]) classroom.leave(member);
    classroom.claims.grant(ann, enter('bob').place.get().claim);
    await kill();
    const next = await lessonIn(home);
    const holder = () => next.classroom.get().tables[0].get().occupants[1].student.name;
    expect(holder()).toBe('bob 2');
    next.comeBack(bob.student.code);
    expect(holder()).toBe('bob');
  });

  test('lines that a power cut left half written are written whole', async () => {
    const { home, path } = await killedAtResult(Infinity);
    const sheet = join(path, 'games.csv');
    const whole = readFileSync(sheet, 'utf8');
    truncateSync(sheet, statSync(sheet).size - 20);
    appendFileSync(join(home, 'lessons', readdirSync(join(home, 'lessons'))[0]), '{"type":"vot');
    await (await lessonIn(home)).close();
    expect([readFileSync(sheet, 'utf8'), (await lessonIn(home)).warnings]).toEqual([whole, []]);
  });
});

test.each([
  ['a kill', 'kill', { results: undefined }, 0, true],
  ['a signal', false, { results: undefined }, 0, true],
  ['q', true, { results: undefined }, 0, false],
  ['q, in the same folder', true, {}, 0, true],
  ['a kill, with another folder', 'kill', { results: 'other' }, 0, false],
  ['a kill, with --new-lesson', 'kill', { newLesson: true }, 0, false],
  ['a kill and 119 minutes', 'kill', {}, 119, true],
  ['a kill and 121 minutes', 'kill', {}, 121, false],
])('whether a lesson carries on after %s', async (_, how, plan, minutes, carriesOn) => {
  const { home, lesson, teacher, kill, close } = await lessonIn();
  lesson.hideOdds(teacher, true);
  await (how === 'kill' ? kill() : close(how));
  const next = await lessonIn(home, {
    plan: plan.results ? { results: join(home, plan.results) } : plan,
    now: () => Date.now() + minutes * 60_000,
  });
  expect(next.lesson.get().oddsHidden).toBe(carriesOn);
});

test('a journal keeps the class list, who has which of its names, and that names are hidden', async () => {
  const { home } = emptyHome();
  cpSync('test/fixtures/lesson/v1-listed', home, { recursive: true });
  const [journal] = readdirSync(join(home, 'lessons')).map((name) => join(home, 'lessons', name));
  writeFileSync(
    journal,
    readFileSync(journal, 'utf8').replace('"/class"', JSON.stringify(join(home, 'results'))),
  );
  const { classroom, files } = await lessonIn(home);
  expect(files.roster).toEqual([{ name: 'Ann Lee', logins: ['al7'] }]);
  expect(classroom.people.register.isTaken('Ann Lee')).toBe(true);
  expect(classroom.console.get().namesHidden).toBe(true);
});

test("a lesson's journal of version 1 carries on", async () => {
  const { home } = emptyHome();
  cpSync('test/fixtures/lesson/v1', home, { recursive: true });
  const [journal] = readdirSync(join(home, 'lessons')).map((name) => join(home, 'lessons', name));
  const text = readFileSync(journal, 'utf8');
  writeFileSync(journal, text.replace('"/class"', JSON.stringify(join(home, 'results'))));
  const { classroom, lesson, files, comeBack, rows, warnings } = await lessonIn(home);
  const { table, vote } = comeBack(/"name":"@Ann".*?"code":"(.*?)"/.exec(text)[1]).place.get();
  expect([table.get().gameNumber, vote, files.password, warnings]).toEqual([
    2,
    1,
    'lemon-taxi-frog-map-42',
    [],
  ]);
  expect(lesson.get()).toMatchObject({
    oddsHidden: true,
    counts: [0, 1],
    pools: [{ games: 1 }],
    round: { games: 4 },
  });
  expect([classroom.console.get().step, classroom.people.joinQueue.get().locked]).toEqual(['pool', true]);
  expect(await rows('games')).toMatchObject(
    rowsIn('test/fixtures/class/v2', 'games').map(({ ended, ...row }) => row),
  );
});

test.each(['{"type":"began","version":2}\n', 'nonsense\n'])(
  'the journal %j is left as it is',
  async (text) => {
    const { home } = emptyHome();
    mkdirSync(join(home, 'lessons'));
    writeFileSync(join(home, 'lessons/5.jsonl'), text);
    const { warnings } = await lessonIn(home);
    expect([warnings, readFileSync(join(home, 'lessons/5.jsonl'), 'utf8')]).toEqual([
      [expect.stringContaining('cannot be opened')],
      text,
    ]);
  },
);
