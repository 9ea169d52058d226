import { expect, onTestFinished, test } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { eventually } from '../support/eventually.ts';
import { serverHere } from '../support/server-here.ts';

const dice = gameNamed('dice');
const [PHONE, TOO_SMALL] = [
  [40, 20],
  [36, 14],
];

async function lesson() {
  const { classroom, guest } = await serverHere();
  const teacher = classroom.enter({ name: 'Teacher', role: 'teacher', address: 'the console' });
  const arrive = async (name, size, command) => {
    const student = await guest(name, command, { size });
    onTestFinished(() => student.drop());
    await student.sees(size === TOO_SMALL ? '--plain' : 'quit');
    return student;
  };
  const seatEveryone = (seats) =>
    classroom.seatEveryone(teacher, { game: dice, options: dice.usualOptions, seats, games: 1 });
  const tables = () => classroom.lesson.get().round.tables;
  const people = () =>
    tables().flatMap((table) =>
      table.get().occupants.flatMap(({ player }) => (player.bot ? [] : player.name)),
    );
  return { classroom, teacher, arrive, seatEveryone, tables, people };
}

test('a student at 40x20 votes, sees the bars, and is seated', async () => {
  const { classroom, teacher, arrive, seatEveryone, people } = await lesson();
  const ann = await arrive('ann', PHONE);
  classroom.lesson.ask(teacher, { text: 'Is it fair?', answers: ['Yes', 'No'] });
  await ann.sees('Answer with a digit');
  await ann.sees(classroom.get().members[1].student.code);
  ann.type('2');
  await ann.sees('Your answer: 2, No');
  classroom.lesson.reveal(teacher);
  await ann.sees('1 vote');
  // A taller phone shares a taller screen, and the first keeps its own.
  const bob = await arrive('bob', [45, 30]);
  await bob.sees('1 vote');
  expect([ann, bob].map(({ screen }) => screen.lines.at(-1))).toEqual(
    Array(2).fill(expect.stringContaining('q quit')),
  );
  seatEveryone(2);
  expect(people()).toEqual(['ann', 'bob']);
});

test('a round passes over a screen that is too small, until it is large enough', async () => {
  const { arrive, seatEveryone, people } = await lesson();
  const ann = await arrive('ann', TOO_SMALL);
  expect(() => seatEveryone(4)).toThrow('too small');
  // A terminal that does not know its size is taken for an ordinary one.
  await arrive('bob', [0, 0]);
  seatEveryone(4);
  const cy = await arrive('cy', TOO_SMALL);
  expect(people()).toEqual(['bob']);
  for (const student of [ann, cy]) {
    student.resize(...PHONE);
    await student.sees('turn 0');
  }
  expect(people()).toEqual(['bob', 'ann', 'cy']);
});

test('a screen that shrinks in a game is missing, and gets its seat back from a computer', async () => {
  const { teacher, arrive, seatEveryone, tables, people } = await lesson();
  const [bob, ann] = [await arrive('bob', [80, 24]), await arrive('ann', PHONE)];
  seatEveryone(2);
  const [table] = tables();
  const { rejoin } = table.get().occupants[1];
  ann.resize(...TOO_SMALL);
  await bob.sees('ann is missing');
  table.seatComputer(teacher, 1, 'normal');
  ann.resize(...PHONE);
  await eventually(() => expect(people()).toEqual(['bob', 'ann']));
  await ann.sees(rejoin);

  ann.drop();
  await eventually(() => expect(table.vacancies()).toEqual([1]));
  const back = await arrive('ann', TOO_SMALL, `join ${rejoin}`);
  expect(table.vacancies()).toEqual([1]);
  back.resize(...PHONE);
  await eventually(() => expect(table.vacancies()).toEqual([]));
});
