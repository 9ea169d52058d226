import { describe, expect, test } from 'vitest';
import { CROWD } from '../../source/classroom/classroom.ts';
import { IDLE_MS } from '../../source/classroom/idle.ts';
import { range } from '../../source/engine/lists.ts';
import { fakeClass } from '../support/class.ts';
import { FakeClient, serverContextOf } from '../support/fake-client.ts';

/** Ann and Bob at one table, in terminals of different sizes, among so many others. */
async function tableAmong(others, command = 'dice --players 2') {
  const parts = fakeClass();
  const { classroom, clock, enter } = parts;
  const crowd = range(others).map((each) => enter(`sam${each}`));
  const context = serverContextOf(parts);
  const wait = async (milliseconds = 200) => {
    for (const _ of range(4)) await clock.advance(milliseconds / 4);
    expect(context.faults).toEqual([]);
  };
  const ann = new FakeClient(context, 'screen', 'ann', command, 120, 40);
  await wait();
  const { table } = ann.me.place.get();
  const bob = new FakeClient(context, 'screen', 'bob', `join ${table.code}`, 70, 30);
  await wait();
  const press = async (client, keys) => {
    client.type(keys);
    await wait();
  };
  const turn = () => table.get().room.session.history.now.number;
  return { classroom, context, crowd, ann, bob, table, wait, press, turn };
}

/** What is drawn, wherever it lies in the terminal, and whatever the code in it. */
const pictureOf = ({ screen }) =>
  screen.lines.map((line) => line.trim().replace(/rejoin \S+/, '')).filter(Boolean);

describe('in a crowded class', () => {
  test('a table has one picture, with each own code in it, and only the seat on turn rolls', async () => {
    const { ann, bob, press, turn } = await tableAmong(CROWD.from);
    expect(pictureOf(ann)).toEqual(pictureOf(bob));
    expect(bob.screen.text).toMatch(/Your turn, ann\.[\s\S]*Space ann rolls/);
    for (const { screen, me } of [ann, bob]) expect(screen.text).toContain(`rejoin ${me.student.code}`);
    await press(bob, ' ');
    expect(turn()).toBe(0);
    await press(ann, ' ');
    await press(bob, 'w');
    expect(turn()).toBe(2);
    expect(pictureOf(ann)).toEqual(pictureOf(bob));
    expect(ann.screen.text).toContain('turn 2');
  });

  test('a phone has the button to roll when its turn has come', async () => {
    const parts = fakeClass();
    for (const each of range(CROWD.from)) parts.enter(`sam${each}`);
    const context = serverContextOf(parts);
    const wait = async () => {
      for (const _ of range(8)) await parts.clock.advance(250);
    };
    const told = {};
    const page = { tell: (message) => Object.assign(told, message), allowReturn() {}, endWith() {} };
    const main = () => told.buttons.find(({ place }) => place === 'main');
    const ann = new FakeClient(context, 'screen', 'ann', 'dice --players 2');
    await wait();
    const bob = new FakeClient(
      context,
      'screen',
      'bob',
      `join ${ann.me.place.get().table.code}`,
      40,
      20,
      page,
    );
    await wait();
    expect(main()).toBeUndefined();
    ann.type(' ');
    await wait();
    expect(main().label).toBe('bob rolls');
    bob.type(main().keys);
    await wait();
    expect([main(), bob.screen.text]).toEqual([undefined, expect.stringContaining('turn 2')]);
  });

  test("a page, or a key that does not work, is on one's own screen alone", async () => {
    const { ann, bob, press, turn } = await tableAmong(CROWD.from);
    const before = bob.screen.text;
    await press(ann, 'l');
    expect(ann.screen.text).toContain('the log');
    await press(ann, 'l');
    expect(pictureOf(ann)).toEqual(pictureOf(bob));
    await press(ann, 'u');
    expect(ann.screen.text).toContain('cannot go back');
    expect([turn(), bob.screen.text]).toEqual([0, before]);
  });

  test('screens part when somebody is idle, and at the result', async () => {
    const { ann, bob, table, wait, press, turn } = await tableAmong(CROWD.from);
    await wait(IDLE_MS + 1000);
    expect(bob.screen.text).toContain('ann is idle. b seats a computer.');
    while (!table.play.isOver()) await press(turn() % 2 ? bob : ann, ' ');
    for (const { screen } of [ann, bob]) expect(screen.text).toContain('p play again');
  });

  test('a watcher gets a small picture', async () => {
    const widthAmong = async (others) => {
      const { context, table, wait } = await tableAmong(others);
      const cy = new FakeClient(context, 'screen', 'cy', `watch ${table.code}`, 120, 40);
      await wait();
      return Math.max(...pictureOf(cy).map((line) => line.length));
    };
    expect(await widthAmong(CROWD.from)).toBeLessThanOrEqual(80);
    expect(await widthAmong(0)).toBeGreaterThan(80);
  });

  test('a hand of cards is never shared', async () => {
    const { ann, bob } = await tableAmong(CROWD.from, 'mille');
    expect(ann.screen.text).toContain('d discard');
    expect(bob.screen.text).not.toContain('d discard');
  });

  test('each has their own screen again once the crowd has thinned', async () => {
    const { classroom, crowd, bob, wait } = await tableAmong(CROWD.from);
    const leave = async (count) => {
      for (const member of crowd.splice(0, count)) classroom.leave(member);
      await wait();
    };
    await leave(CROWD.from - CROWD.until);
    expect(bob.screen.text).toContain('Your turn, ann.');
    await leave(3);
    expect(bob.screen.text).toContain('Waiting for ann.');
  });
});
