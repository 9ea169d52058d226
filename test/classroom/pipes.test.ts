import { describe, expect, test } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';

const dice = gameNamed('dice');
const ROUND = { game: dice, options: dice.usualOptions, seats: 2, games: 1 };
const STEPS = {
  'a round': (classroom, teacher) => classroom.seatEveryone(teacher, ROUND),
  'a question': (classroom, teacher) => classroom.lesson.ask(teacher, { text: 'Fair?', answers: ['Y', 'N'] }),
  'a pause': (classroom, teacher) => classroom.show(teacher, { kind: 'pause' }),
};

function lesson() {
  const inClass = fakeClass();
  const teacher = inClass.enter('Teacher', 'teacher');
  inClass.enter('ann');
  const connect = (command, kind = 'piped') => new FakeClient(serverContextOf(inClass), kind, 'di', command);
  return { ...inClass, teacher, connect };
}

describe.each(Object.entries(STEPS))('%s', (_, step) => {
  async function outcome(command, { before, during }) {
    const { classroom, clock, teacher, connect } = lesson();
    before?.(classroom, teacher);
    const client = connect(command);
    await clock.advance(0);
    during?.(classroom, teacher);
    await clock.advance(0);
    client.type('1\n'.repeat(500));
    await clock.advance(1000);
    return { status: client.status, output: client.output, errors: client.errors };
  }

  test.each(['race Di bot:easy --hand --seed 2', 'race Di bot:easy --hand --seed 2 --json'])(
    'changes nothing for the pipe of "%s"',
    async (command) => {
      const alone = await outcome(command, {});
      expect(alone.status).toBe(0);
      expect(await outcome(command, { before: step })).toEqual(alone);
      expect(await outcome(command, { during: step })).toEqual(alone);
    },
  );
});

test.each(['piped', 'plain'])('a %s client that prints odds is given no seat', async (kind) => {
  const { classroom, clock, teacher, connect } = lesson();
  const client = connect('odds dice --games 100 --seed 1', kind);
  classroom.seatEveryone(teacher, ROUND);
  await clock.advance(1000);
  const [{ occupants }] = classroom.lesson.get().round.tables.map((table) => table.get());
  expect([client.status, client.errors, occupants[1].player.bot]).toEqual([0, '', 'normal']);
});

test('a pipe that a round has called from its table still ends with that game', async () => {
  const { classroom, clock, teacher, connect } = lesson();
  const client = connect('dice --players 2');
  await clock.advance(0);
  const { table } = client.me.place.get();
  table.seatComputer(client.me, 1, 'normal');
  classroom.seatEveryone(teacher, ROUND);
  await clock.advance(0);
  classroom.endRound(teacher);
  await clock.advance(600_000);
  expect([table.get().room.session.phase, client.status]).toEqual(['over', 0]);
});

test("a pipe's private game is not offered the seat that is kept under its name", async () => {
  const { classroom, clock, connect } = lesson();
  const dropped = connect('mille', 'plain');
  await clock.advance(0);
  dropped.me.place.get().table.fillWithComputers();
  dropped.drop();
  connect('mille Di bot');
  await clock.advance(0);
  expect(classroom.claims.get()).toEqual([]);
});
