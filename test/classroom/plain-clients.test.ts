import { describe, expect, test } from 'vitest';
import { IDLE_MS } from '../../source/classroom/idle.ts';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';
import { planFor } from '../support/hosts.ts';

function lesson(kind) {
  const inClass = fakeClass();
  const context = serverContextOf(inClass);
  const settled = async (value, milliseconds = 0) => {
    await inClass.clock.advance(milliseconds);
    return value;
  };
  const connect = (user, command) => settled(new FakeClient(context, kind, user, command));
  const tableOf = async (command) => {
    const ann = await connect('ann', command);
    const { table } = ann.me.place.get();
    const bob = await connect('bob', `join ${table.code}`);
    return { ann, bob, table, turn: () => table.get().room.session.history.now.number };
  };
  return { ...inClass, teacher: inClass.enter('Teacher', 'teacher'), settled, connect, tableOf };
}

describe.each(['plain', 'piped'])('a %s client', (kind) => {
  test("sees the seat that it has now, and never its old seat's cards", async () => {
    const { classroom, teacher, settled, connect, tableOf } = lesson(kind);
    const { ann, bob, table, turn } = await tableOf('mille');
    const cy = await connect('cy', `watch ${table.code}`);
    await settled(bob.drop());
    ann.news();
    classroom.give(teacher, ann.me, table.code, 1);
    await settled(classroom.give(teacher, cy.me, table.code, 0));
    await settled(ann.type(kind === 'plain' ? '1\r' : ''));
    expect(turn()).toBe(0);
    const told = cy.news();
    for (const text of [table.rejoinOf(cy.me), 'cy holds', 'Choose 1-']) expect(told).toContain(text);
    while (table.accessFor(cy.me).isOnTurn) await settled(cy.type('1\n'));
    const seen = ann.news();
    expect(seen).toContain('ann holds');
    expect(seen).not.toContain('cy holds');
  });

  test('follows the table that the teacher shows, while its own game waits', async () => {
    const { classroom, teacher, settled, connect, tableOf } = lesson(kind);
    const { ann, turn } = await tableOf('mille');
    const alone = await connect('di', 'mille Di bot --seed 3');
    const shown = classroom.open(teacher, planFor('dice', [], { seats: 2 }));
    shown.seatComputer(teacher, 1, 'normal');
    await settled(classroom.show(teacher, { kind: 'table', table: shown }));
    for (const client of [ann, alone]) client.news();
    await settled(shown.accessFor(teacher).act({ type: 'continue' }));
    await settled([ann, alone].map((client) => client.type('1\n')));
    if (kind === 'piped') expect(alone.output).toBe('');
    for (const client of [ann, alone]) expect(client.news()).toMatch(/^Teacher, you rolled [^=]*$/);
    expect(turn()).toBe(0);
    await settled(classroom.show(teacher, undefined));
    for (const client of [ann, alone]) expect(client.news()).toMatch(/holds[\s\S]*Choose 1-/);
    // A pipe's answer has waited in it. A key that was pressed at the other table is gone.
    expect(turn()).toBe(kind === 'piped' ? 1 : 0);
  });

  test('is told when the teacher closes its table, and leaves', async () => {
    const { classroom, teacher, settled, tableOf } = lesson(kind);
    const { bob, table } = await tableOf('mille');
    await settled(classroom.close(teacher, table));
    expect([bob.news(), bob.status]).toEqual([expect.stringContaining('The teacher closed table'), 0]);
  });
});

test('at a terminal, a plain client has the keys of the table while it waits', async () => {
  const { settled, connect, tableOf } = lesson('plain');
  const { ann, bob, table } = await tableOf('dice --players 2');
  for (const key of 'ob') await settled(bob.type(key));
  expect([
    /ann: 69.2% to win the game\n.*\nWaiting for ann/.test(bob.news()),
    table.seatToTakeBack(ann.me),
  ]).toEqual([true, undefined]);
  await settled(null, IDLE_MS);
  await settled(bob.type('b'));
  expect(table.seatToTakeBack(ann.me)).toBe(0);
  await settled(ann.type('g'));
  expect(table.seatToTakeBack(ann.me)).toBeUndefined();
  await settled(bob.type('q'));
  expect(bob.status).toBe(0);

  const cy = await connect('cy', 'race');
  await settled(cy.type('b '));
  expect(cy.news()).toContain('cy draws');
});

describe('a question', () => {
  const QUESTION = { text: 'Fair?', answers: ['Yes', 'No'] };

  test('reaches a plain client in a game of its own, which waits', async () => {
    const { classroom, teacher, settled, connect } = lesson('plain');
    const di = await connect('di', 'mille Di bot --seed 3');
    di.news();
    await settled(classroom.lesson.ask(teacher, QUESTION));
    for (const key of 'x\n2\n') await settled(di.type(key));
    expect(di.news()).toMatch(/2\. No[\s\S]*from 1 to 2[\s\S]*Your answer: 2, No\n$/);
    await settled(classroom.show(teacher, undefined));
    expect(di.news()).toContain('Choose 1-');
  });

  test('leaves a script the moves that it has sent ahead', async () => {
    const { classroom, teacher, settled, tableOf } = lesson('piped');
    const { bob } = await tableOf('mille');
    await settled(bob.type('1\n'));
    await settled(classroom.lesson.ask(teacher, QUESTION));
    expect([bob.news(), classroom.lesson.answered.get()]).toEqual([expect.stringContaining('Fair?'), 0]);
  });

  test('waits for nobody who connects by a pipe with no command', async () => {
    const { classroom, teacher, connect } = lesson('piped');
    classroom.lesson.ask(teacher, QUESTION);
    const ann = await connect('ann', '');
    expect([ann.news(), ann.status]).toEqual([expect.stringMatching(/Usage[\s\S]*lobby/), 0]);
  });
});

test.each([
  ['mille', 'bob: 0 of 700 miles'],
  ['race --hand', 'bob: gas'],
])('a client who rejoins %s is told where it stands', async (command, position) => {
  const { settled, connect, tableOf } = lesson('piped');
  const { ann, bob, table } = await tableOf(command);
  const rejoin = table.rejoinOf(ann.me);
  while (!table.accessFor(bob.me).isOnTurn) await settled(ann.type('1\n'));
  await settled(ann.drop());
  const told = (await connect('ann', `join ${rejoin}`)).news();
  for (const text of ['After ', position, "It is bob's turn."]) expect(told).toContain(text);
  expect(told).not.toContain('holds');
});
