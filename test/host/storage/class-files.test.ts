import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { range } from '../../../source/engine/lists.ts';
import { gameNamed } from '../../../source/games/index.ts';
import { openRecord } from '../../../source/host/storage/local/record-file.ts';
import { ClassFiles } from '../../../source/host/storage/server/class-files.ts';
import {
  ClassFolder,
  datedFolder,
  isoTime,
  RETRY_MS,
} from '../../../source/host/storage/server/class-folder.ts';
import { fileQueue } from '../../../source/host/storage/server/file-queue.ts';
import { fakeClass } from '../../support/class.ts';
import { eventually } from '../../support/eventually.ts';
import { emptyHome, serve } from '../../support/server.ts';
import { rowsIn } from '../../support/sheets.ts';

const FIXTURE = 'test/fixtures/class/v1';
const QUESTION = { text: '=Fair?', answers: ['+Yes', 'No, "never"'] };
const dice = gameNamed('dice');

function lessonIn(path = join(emptyHome().home, 'results'), queue = fileQueue()) {
  const inClass = fakeClass({ mostConnections: 1000 });
  const { classroom, clock } = inClass;
  const warnings = [];
  const folder = new ClassFolder(path, { queue, clock, warn: (text) => warnings.push(text) });
  const files = new ClassFiles(folder);
  classroom.events.subscribe((event) => files.follow(event));
  const teacher = inClass.enter('Teacher', 'teacher');
  const play = async (...members) => {
    const options = { ...dice.usualOptions, goal: 50 };
    classroom.seatEveryone(teacher, { game: dice, options, seats: 3, games: 1 });
    const { table } = members[0].place.get();
    while (!table.isDone()) {
      for (const member of members) table.accessFor(member).act({ type: 'continue' });
      await clock.advance(2000);
    }
  };
  const rows = (sheet) => folder.flush().then(() => rowsIn(path, sheet));
  return { ...inClass, lesson: classroom.lesson, path, folder, warnings, teacher, play, rows };
}

test('a new name reaches every sheet, and no text is a formula', async () => {
  const { classroom, lesson, teacher, enter, play, rows } = lessonIn();
  const [ann, li] = [enter('ann'), enter('李')];
  for (const answer of [0, 1]) {
    lesson.ask(teacher, QUESTION);
    lesson.vote(ann, answer);
  }
  await play(ann, li);
  classroom.rename(ann, '@Ann');
  expect((await rows('votes')).map(Object.values)).toEqual([
    ["'=Fair?", "'@Ann", "'+Yes"],
    ["'=Fair?", "'@Ann", 'No, "never"'],
  ]);
  expect(await rows('games')).toMatchObject([
    { name: "'@Ann", rules: "'--goal 50", order: '1', computer: '0', changed: '0' },
    { name: '李', order: '2' },
    { computer: '1', order: '3' },
  ]);
  expect((await rows('people')).map(({ name, games }) => name + games)).toEqual(["'@Ann1", '李1']);
});

test('somebody who turns out to be another student leaves one row for each', async () => {
  const { classroom, enter, rows } = lessonIn();
  classroom.leave(enter('ann'));
  classroom.rename(enter('guest7'), 'ann');
  enter('sam');
  classroom.people.register.reclaim(enter('bob'), 'sam');
  expect((await rows('people')).map(({ name, left }) => name + left)).toEqual(['ann', 'sam', 'sam 2']);
});

test('a folder of version 1 is added to, and an id is never used twice', async () => {
  const path = join(emptyHome().home, 'results');
  cpSync(FIXTURE, path, { recursive: true });
  const { enter, play, rows, warnings } = lessonIn(path);
  // The fake class has the fixture's table code and seed.
  const [code] = rowsIn(FIXTURE, 'games').map(({ id }) => id);
  await play(enter('@Ann'), enter('bob'));
  const games = await rows('games');
  expect(games.slice(0, 3)).toEqual(rowsIn(FIXTURE, 'games'));
  expect(games.slice(3).map(({ id }) => id)).toEqual(range(3).map(() => `${code}-2`));
  for (const { id } of games) await openRecord(join(path, 'games', `${id}.json`));
  expect((await rows('people')).map(({ name, games }) => name + games)).toEqual(["'@Ann2", '李1', 'bob1']);
  expect([await rows('votes'), warnings]).toEqual([rowsIn(FIXTURE, 'votes'), []]);
});

test('a folder that cannot be written is said once, and catches up when it can be', async () => {
  const path = join(emptyHome().home, 'results');
  writeFileSync(path, '');
  const { clock, folder, warnings, enter, play, rows } = lessonIn(path);
  await play(enter('ann'));
  await folder.flush();
  expect(warnings).toEqual([expect.stringContaining("The class's files are not being saved")]);
  rmSync(path);
  await clock.advance(RETRY_MS);
  expect([(await rows('games')).length, (await rows('people')).length]).toEqual([3, 1]);
  expect(readdirSync(join(path, 'games'))).toHaveLength(1);
  expect([warnings.at(-1), await folder.close()]).toEqual(["The class's files are up to date again.", true]);
});

test.each([
  ['people.csv', 'name,email\nAnn,ann@school\n', 'has no column'],
  ['milepost-class.json', '{"version":2}', 'a newer Milepost'],
])('a %s that is not ours is left as it is', async (name, text, cause) => {
  const { home } = emptyHome();
  writeFileSync(join(home, name), text);
  const { folder, warnings, enter } = lessonIn(home);
  enter('bob');
  expect([await folder.close(), readFileSync(join(home, name), 'utf8')]).toEqual([false, text]);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});

test('each vote of 1,000 sends one row to the thread that saves', async () => {
  const queue = vi.fn(fileQueue());
  const { lesson, teacher, enter, rows } = lessonIn(undefined, queue);
  const students = range(1000).map((index) => enter(`student ${index}`));
  lesson.ask(teacher, QUESTION);
  queue.mockClear();
  for (const answer of [0, 1]) for (const student of students) lesson.vote(student, answer);
  expect(queue.mock.calls.flatMap(([, { changes }]) => changes)).toHaveLength(2000);
  expect((await rows('votes')).map(({ answer }) => answer)).toEqual(students.map(() => 'No, "never"'));
});

test('times are local, and two classes in one minute get two folders', () => {
  const { home } = emptyHome();
  const date = new Date(2026, 2, 9, 8, 5, 7);
  expect([isoTime(date).slice(0, 19), new Date(isoTime(date))]).toEqual(['2026-03-09T08:05:07', date]);
  mkdirSync(datedFolder(home, date), { recursive: true });
  expect(datedFolder(home, date)).toBe(join(home, 'classes/2026-03-09-0805-2'));
});

test('a killed server loses nothing, and the next one adds to its folder and names it twice', async () => {
  const place = emptyHome();
  const path = join(place.home, 'my class');
  const games = () => rowsIn(path, 'people').map((row) => row.games);
  for (const [signal, played] of [
    ['SIGKILL', '1'],
    ['SIGINT', '2'],
  ]) {
    const server = await serve(['--results', path, '--speed', 'fast', '--no-animation'], place);
    await server.run('dice bot --players 2 --goal 10');
    await eventually(() => expect(games()).toEqual([played]));
    await server.stop(signal);
    expect(server.log.split(path).length - 1).toBe(Number(played));
  }
  expect(rowsIn(path, 'games')).toHaveLength(4);
});
