import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sum } from '../../source/engine/lists.ts';
import { nextAfter } from '../../source/engine/match.ts';
import { gameNamed } from '../../source/games/index.ts';
import { openRecord } from '../../source/storage/local/record-file.ts';
import { eventually } from '../support/eventually.ts';
import { serverHere } from '../support/server-here.ts';
import { rowsIn } from '../support/sheets.ts';

const dice = gameNamed('dice');
const allSee = (guests, wanted) => Promise.all(guests.map((guest) => guest.sees(wanted)));

/** Presses Space for each of them until something is so. */
async function rollUntil(guests, isSo) {
  const timer = setInterval(() => guests.map((guest) => guest.type(' ')), 60);
  await eventually(() => expect(isSo()).toBe(true)).finally(() => clearInterval(timer));
}

test('a lesson from the question to the files', { timeout: 180_000 }, async () => {
  const { classroom, guest, results, close, log } = await serverHere();
  const { lesson } = classroom;
  const teacher = classroom.enter({ name: 'Teacher', role: 'teacher', address: 'the console' });
  const arrive = async (...how) => {
    const student = await guest(...how);
    onTestFinished(() => student.drop());
    await student.sees(/lobby|Question|game \d of/i);
    return student;
  };
  const text = { emulate: false };
  const ann = await arrive('ann');
  const bob = await arrive('bob', '--plain', text);
  const li = await arrive('李', 'lobby', { size: null });
  const di = await arrive('=di');

  // Ask.
  lesson.hideOdds(teacher, true);
  lesson.ask(teacher, { text: 'Is it fair?', answers: ['Yes', 'No'] });
  await allSee([ann, bob, li, di], 'Answer with a digit from 1 to 2');
  for (const student of [ann, bob, di]) student.type('1');
  li.type('7\n2\n');
  await allSee([ann, bob, di], 'Your answer: 1, Yes');
  for (const student of [ann, bob]) student.type('2');
  await allSee([ann, bob, li], 'Your answer: 2, No');
  lesson.reveal(teacher);
  await allSee([ann, bob, li, di], '3 votes');

  // Seat everyone. The latecomer takes a computer's place.
  const options = { ...dice.usualOptions, goal: 20 };
  classroom.seatEveryone(teacher, { game: dice, options, seats: 3, games: 2 });
  await allSee([ann, bob, li, di], 'game 1 of 2');
  const [first, second] = lesson.get().round.tables;
  const eve = await arrive('eve');
  await eve.sees(`rejoin ${second.code}`);
  bob.type('o');
  await bob.sees('hidden the odds');
  classroom.show(teacher, { kind: 'pause' });
  await allSee([ann, bob, li, di, eve], 'paused everybody');
  classroom.show(teacher, undefined);
  const isOver = (table) => table.get().room.session.phase === 'over';
  await rollUntil([di, eve], () => isOver(second));
  for (const student of [di, eve]) await student.sees('ready for game 2').then(() => student.type('p'));
  await allSee([di, eve], 'game 2 of 2');

  // A dropped connection, and the way back.
  const [, rejoin] = await bob.sees(/join (\w{4}-\w{6})/);
  await rollUntil([ann], () => first.get().room.session.history.now.number > 0);
  bob.drop();
  await eventually(() => expect(first.vacancies()).toEqual([1]));
  const back = await arrive('bob', `join ${rejoin} --plain`, text);
  await back.sees(/After 1 turn, in points: ann \d+/);
  await back.sees('Your turn');

  // The result stays until all have seen it.
  await rollUntil([ann, back], () => isOver(first));
  await allSee([ann, back], 'ready for game 2 of 2');
  ann.type('p');
  await ann.sees('Waiting for bob to see the result');
  back.type('p');
  await allSee([ann, back, li], 'game 2 of 2');
  await rollUntil([ann, back, di, eve], () => first.isDone() && second.isDone());
  await allSee([ann, back, li, di, eve], 'That was the last game');

  // Watch, pool, reveal, and change the rules.
  classroom.show(teacher, { kind: 'tables' });
  await allSee([ann, li], second.code);
  classroom.show(teacher, { kind: 'pool' });
  await allSee([ann, back, li], '4 games');
  expect(ann.text + li.text).not.toContain('exact');
  lesson.hideOdds(teacher, false);
  await allSee([ann, back, li], 'exact');
  lesson.giveRules(teacher, dice, { ...dice.usualOptions, goal: 70 });
  classroom.endRound(teacher);
  classroom.show(teacher, undefined);
  await allSee([ann, back, li], 'New rules for Five Dice: goal 70');
  await allSee([back, li], /The round is over.\s+You are in the lobby/);

  expect(await close()).toEqual({ tables: true, results: true });
  expect(log.filter((line) => line.includes('fault'))).toEqual([]);
  const [games, people, votes] = ['games', 'people', 'votes'].map((sheet) => rowsIn(results.path, sheet));
  expect(Object.fromEntries(votes.map(({ name, answer }) => [name, answer]))).toEqual({
    ann: 'No',
    bob: 'No',
    李: 'No',
    "'=di": 'Yes',
  });
  expect([votes.length, games.length, sum(games.map(({ won }) => Number(won)))]).toEqual([4, 12, 4]);
  expect(games.filter(({ name }) => name === 'ann').map(({ order }) => order)).toEqual(['1', '3']);
  expect(people.map(({ name }) => name)).toEqual(['ann', 'bob', '李', "'=di", 'eve']);
  for (const person of people) {
    const won = sum(games.filter(({ name }) => name === person.name).map((row) => Number(row.won)));
    expect([person.games, Number(person.wins)]).toEqual(['2', won]);
    expect(Date.parse(person.left)).toBeGreaterThanOrEqual(Date.parse(person.joined));
  }
  expect(readdirSync(join(results.path, 'games'))).toHaveLength(4);
  for (const row of games) {
    const { match, history } = await openRecord(join(results.path, 'games', `${row.id}.json`));
    const score = nextAfter(match, history.last).scores[(match.first + Number(row.order) - 1) % 3];
    expect(row).toMatchObject({ game: 'dice', rules: "'--goal 20", score: String(score), changed: '0' });
  }
  for (const file of readdirSync(results.path, { recursive: true }).filter((name) => name.includes('.')))
    expect(readFileSync(join(results.path, file), 'utf8')).not.toContain('127.0.0.1');
});
