import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { whereabouts } from '../../source/presentation/class/describe.ts';
import { KEPT_FOR, WebChannel } from '../../source/server/web-channel.ts';
import { PING_INTERVAL } from '../../source/server/web-link.ts';
import { OWN_CLOCK } from '../../source/system/clock.ts';
import { eventually } from '../support/eventually.ts';
import { serve } from '../support/server.ts';
import { serverHere } from '../support/server-here.ts';
import { KEY } from '../support/terminal.ts';
import { openSocket } from '../support/web-client.ts';

test('a browser gives the password, and sits at a table with an SSH student', async () => {
  const server = await serve(['--web', '0', '--password', 'owl']);
  expect(server.log).toContain(
    `In a browser: http://127.0.0.1:${server.webPort}\nThe page is not encrypted.`,
  );
  const ann = await server.guest('ann', 'race', { password: 'owl' });
  const [, table] = await ann.sees(/join ([A-Z]{4})/);
  const [eve, bob] = await Promise.all([
    server.webGuest('eve', { password: 'cat' }),
    server.webGuest('bob', { password: 'owl', code: table }),
  ]);
  expect([await eve.ended, eve.output]).toEqual(['password', '']);
  expect(server.log).toContain('a wrong password from 127.0.0.1');
  await ann.sees('turn 0');
  ann.type(' ');
  await bob.sees('turn 1');
  await server.stop();
  expect([await bob.ended, bob.end.message]).toEqual([
    'ended',
    expect.stringMatching(/Thanks for playing!$/),
  ]);
  expect(bob.output).not.toContain('ssh -');
});

/** A server whose long timers go off only when the test says. */
async function serverWithSlowTimers() {
  const timers = new Set();
  const after = (milliseconds, task) => {
    if (milliseconds < PING_INTERVAL) return OWN_CLOCK.after(milliseconds, task);
    const timer = { milliseconds, task };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const pass = (milliseconds) => {
    for (const timer of [...timers])
      if (timer.milliseconds === milliseconds && timers.delete(timer)) timer.task();
  };
  return { ...(await serverHere({ clock: { ...OWN_CLOCK, after } })), pass };
}

const namesIn = (classroom) => classroom.get().members.map(({ name }) => name);

describe('a phone that comes back by its code', () => {
  test.each(['is gone', 'still looks alive'])('has its seat, when its old connection %s', async (fate) => {
    const { classroom, guest, webGuest } = await serverHere();
    const ann = await guest('ann', 'race');
    const [, table] = await ann.sees(/join ([A-Z]{4})/);
    const bob = await webGuest('bob', { code: table });
    await ann.sees('turn 0');
    ann.type(' ');
    await bob.sees('turn 1');
    if (fate === 'is gone') {
      bob.drop();
      await eventually(() => expect(namesIn(classroom)).toEqual(['ann']));
    }
    const again = await webGuest('somebody', { code: bob.code, size: [100, 30] });
    await again.sees(/turn 1[\s\S]*Your turn/);
    again.type(' ');
    await ann.sees('turn 2');
    expect([again.code, again.screen.restored, namesIn(classroom)]).toEqual([
      bob.code,
      false,
      ['ann', 'bob'],
    ]);
    expect(await bob.ended).toBe(fate === 'is gone' ? undefined : 'over');
  });

  test('has its vote, also in the spoken game', async () => {
    const { classroom, webGuest } = await serverHere();
    const teacher = classroom.enter({ name: 'Teacher', role: 'teacher', address: '', dismiss: () => {} });
    const ann = await webGuest('ann');
    classroom.lesson.ask(teacher, { text: 'Is it fair?', answers: ['Yes', 'No'] });
    await ann.sees('Answer with a digit');
    ann.type('2');
    await ann.sees('Your answer: 2');
    const spoken = await webGuest('ann', { code: ann.code, spoken: true });
    await spoken.sees('Is it fair?');
    expect([await ann.ended, spoken.output.includes('\x1b')]).toEqual(['over', false]);
    await (await webGuest('ann', { code: ann.code })).sees('Your answer: 2');
    expect(namesIn(classroom)).toEqual(['Teacher', 'ann']);
  });

  test.each([
    ['its new table', '\r', 'What shall we play?', '\r', 'Seat 1  ann (you)'],
    ['the lab', KEY.up.repeat(3), 'Lobby', '\r', 'MILEPOST  Odds'],
  ])('has %s for a while, and holds no round up meanwhile', async (_, first, next, second, shows) => {
    const { classroom, webGuest, pass } = await serverWithSlowTimers();
    const ann = await webGuest('ann');
    await ann.sees('Lobby');
    ann.type(first);
    await ann.sees(next);
    ann.type(second);
    await ann.sees(shows);
    const [member] = classroom.get().members;
    const sleeps = async (guest) => {
      guest.drop();
      await eventually(() =>
        expect([member.isScreenTooSmall, whereabouts(member)]).toEqual([true, 'asleep']),
      );
    };
    await sleeps(ann);
    const again = await webGuest('ann', { code: ann.code });
    await again.sees(shows);
    await eventually(() => expect(member.isScreenTooSmall).toBe(false));
    await sleeps(again);
    pass(KEPT_FOR);
    await eventually(() => expect(namesIn(classroom)).toEqual([]));
  });
});

test('a connection that answers no ping is dropped, and so is one that never says hello', async () => {
  const { classroom, invitation, webGuest, pass } = await serverWithSlowTimers();
  const [ann, dead] = [await webGuest('ann'), await webGuest('dead', { autoPong: false })];
  const silent = await openSocket(invitation.web.port);
  pass(PING_INTERVAL);
  await Promise.all([ann.socket, silent].map((socket) => once(socket, 'ping')));
  ann.type('?');
  await ann.sees('The aim');
  pass(PING_INTERVAL);
  await dead.ended;
  expect(silent.readyState).toBe(silent.OPEN);
  pass(120_000);
  await once(silent, 'close');
  expect(namesIn(classroom)).toEqual(['ann']);
});

test('the end says what the page should do next', async () => {
  const server = await serve(['--web', '0', '--max-connections', '1']);
  const endOf = async (user, options) => {
    const guest = await server.webGuest(user, options);
    return `${await guest.ended}: ${guest.end.message}`;
  };
  expect(await endOf('ann', { code: 'BCD-FGH-JKL' })).toMatch(/^code: Nobody in this lesson/);
  expect(await endOf('ann', { code: '--help me' })).toMatch(/^code: "helpme" is not a code/);
  expect(await endOf('x'.repeat(65))).toMatch(/^code: .*at most 64/);
  const ann = await server.webGuest('ann');
  expect(await endOf('bob')).toMatch(/^retry: .*limit of 1 connections/);
  await server.stop('SIGTERM');
  expect(await ann.ended).toBe('retry');
  const restarted = await serve(['--web', '0'], server);
  const again = await restarted.webGuest('somebody', { code: ann.code });
  await again.sees(ann.code);
  again.type('\x03');
  expect([await again.ended, again.end.message]).toEqual(['over', '']);
});

test('a phone that fell asleep waiting for players is missing once the game starts', async () => {
  const { classroom, guest, webGuest } = await serverHere();
  const ann = await webGuest('ann');
  await ann.sees('Lobby');
  ann.type('\r');
  await ann.sees('What shall we play?');
  ann.type('\r');
  await ann.sees('Seat 1  ann (you)');
  const { members, tables } = classroom.get();
  ann.drop();
  await eventually(() => expect(members[0].isAsleep).toBe(true));
  for (const seat of tables[0].vacancies()) await guest(`bob${seat}`, `join ${tables[0].code}`);
  await eventually(() => expect(tables[0].get().room).toBeDefined());
  await eventually(() => expect(tables[0].vacancies()).toEqual([0]));
  await (await webGuest('ann', { code: ann.code })).sees('turn 0');
  await eventually(() => expect(tables[0].vacancies()).toEqual([]));
});

test('what a stalled connection never took does not hold up the next', () => {
  const stalledLink = () => ({ on: () => {}, end: () => {}, write: vi.fn() });
  const [channel, old, sent] = [new WebChannel(OWN_CLOCK), stalledLink(), vi.fn()];
  channel.attach(old, { columns: 80, rows: 24 });
  channel.write('output', 'a frame', sent);
  channel.attach(stalledLink(), { columns: 80, rows: 24 });
  expect(sent).toHaveBeenCalledOnce();
  old.write.mock.calls[0][1]();
  expect(sent).toHaveBeenCalledOnce();
});

test('a browser is given no advice that needs a command line', async () => {
  const { classroom, webGuest } = await serverHere();
  const small = await webGuest('ann', { size: [36, 14] });
  await small.sees('Make the window larger');
  const tiny = await webGuest('bob', { size: [19, 5] });
  await tiny.sees('Needs');
  const teacher = classroom.enter({ name: 'Teacher', role: 'teacher', address: '', dismiss: () => {} });
  classroom.people.joinQueue.lock(teacher, true);
  const spoken = await webGuest('cy', { spoken: true });
  await spoken.sees('locked the room');
  expect(small.output + tiny.output + spoken.output).not.toMatch(/ssh|plain|connect with/);
});

test('a student whose phone is asleep can be claimed from another device', async () => {
  const { classroom, guest, webGuest } = await serverHere();
  const teacher = classroom.enter({ name: 'Teacher', role: 'teacher', address: '', dismiss: () => {} });
  const phone = await webGuest('ann');
  await phone.sees('Lobby');
  const member = classroom.get().members[1];
  classroom.people.noteActivity(member, 'odds lab');
  phone.drop();
  await eventually(() => expect(member.isAsleep).toBe(true));
  await (await guest('ann')).sees('Lobby');
  expect(classroom.claims.get()).toHaveLength(1);
  classroom.claims.grant(teacher, classroom.claims.get()[0]);
  expect(namesIn(classroom)).toEqual(['Teacher', 'ann']);
  await webGuest('ann', { code: phone.code });
  await eventually(() => expect(classroom.claims.get()).toMatchObject([{ student: { isClaimed: true } }]));
});
