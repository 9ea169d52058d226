import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { wordsOf } from '../../source/server/client-request.ts';
import { diceBoard } from '../../source/ui/boards/dice/index.ts';
import { eventually } from '../support/eventually.ts';
import { planFor } from '../support/hosts.ts';
import { emptyHome, serve } from '../support/server.ts';
import { serverHere } from '../support/server-here.ts';
import { connect } from '../support/ssh-client.ts';
import { KEY } from '../support/terminal.ts';

describe('a client reaches the games and nothing else', () => {
  test("no files, no shell, and none of the host's saves or settings", async () => {
    const place = emptyHome();
    const [secret, target] = ['secret.txt', 'made.json'].map((name) => join(place.home, name));
    writeFileSync(secret, 'the answers');
    mkdirSync(join(place.home, 'config/milepost'), { recursive: true });
    writeFileSync(join(place.home, 'config/milepost/settings.json'), '{"version":1,"ascii":true}');
    const server = await serve([], place);
    const refused = [
      `race A B --deck ${secret}`,
      `odds race --deck=${secret}`,
      `--script ${secret} dice A B`,
      `dice A B --save ${target}`,
      'resume',
      `replay ${secret}`,
      'serve',
    ];
    for (const command of refused) {
      expect(await server.run(command), command).toEqual({
        status: 2,
        output: '',
        errors: expect.stringContaining('not available over SSH'),
      });
    }
    expect(await server.run(`cat ${secret}`)).toEqual({
      status: 2,
      output: '',
      errors: expect.stringContaining('unknown command "cat"'),
    });
    const ann = await server.guest('ann', 'dice A B --no-animation');
    await ann.sees('▶');
    ann.type(' s');
    await ann.sees(/turn 1[\s\S]*cannot be saved/);
    expect([existsSync(target), existsSync(join(place.home, 'state/milepost/unfinished'))]).toEqual([
      false,
      false,
    ]);
  });

  test('no sftp and no forwarding', async () => {
    const { port } = await serve();
    const client = await connect(port);
    onTestFinished(() => client.destroy());
    const ask = (method, ...args) => promisify(client[method]).call(client, ...args);
    await expect(ask('sftp')).rejects.toThrow('Unable to start subsystem');
    await expect(ask('forwardOut', '127.0.0.1', 0, '127.0.0.1', port)).rejects.toThrow('open failure');
    await expect(ask('forwardIn', '127.0.0.1', 0)).rejects.toThrow('Unable to bind');
  });

  test('no seed or JSON at a shared table', async () => {
    const server = await serve();
    for (const command of ['mille --seed 1', 'mille --json', 'watch BCDF --json']) {
      expect((await server.run(command)).errors).toContain('a shared table takes no --');
    }
  });

  test.each([
    ['dice "Ann Lee"  O\'Neil Jo\\ Jo', ['dice', 'Ann Lee', "O'Neil", 'Jo Jo']],
    ["race '' $HOME;x", ['race', '', '$HOME;x']],
  ])('%s is only words', (command, words) => {
    expect(wordsOf(command)).toEqual(words);
  });
});

test('hidden cards are in no byte sent to another seat or a watcher', async () => {
  const { classroom, guest } = await serverHere();
  const hands = {
    ann: ['Gasoline', 'Gasoline', 'Gasoline', 'Gasoline', 'Gasoline', 'Gasoline'],
    bob: ['Accident', 'Accident', 'Repairs', 'Repairs', 'Repairs', 'Repairs'],
  };
  const script = [
    ...range(6).flatMap((round) => [hands.ann[round], hands.bob[round]]),
    '25',
    '50',
    'Driving Ace',
  ].join('\n');
  const opener = classroom.enter({ name: 'opener', role: 'guest', address: '', dismiss: () => {} });
  const table = classroom.open(opener, planFor('mille', [], { seats: 2, script, seed: 987654321 }));
  classroom.watch(opener, table.code);
  table.stand(opener);
  const ann = await guest('ann', `join ${table.code}`);
  await ann.sees('(you)');
  const bob = await guest('bob', `join ${table.code}`, { size: [200, 50] });
  const watchers = [
    await guest('cy', `watch ${table.code}`),
    await guest('di', `watch ${table.code}`, { size: null }),
  ];
  for (const [player, card] of [
    [ann, '25'],
    [bob, '50'],
  ]) {
    await player.sees('Your turn');
    player.type('d1');
    for (const each of [ann, bob, ...watchers]) await each.sees(new RegExp(`discards? ${card} miles`));
  }
  for (const each of [ann, bob, watchers[0]]) {
    // Ctrl+L sends every cell, so that no word can hide in a partial update.
    for (const [keys, shows] of [
      ['i', 'changed:'],
      ['il', 'the log'],
      [KEY.esc, 'cards left'],
    ]) {
      each.type(`\x0c${keys}`);
      await each.sees(shows);
    }
  }
  const [annSecrets, bobSecrets] = [/Gasoline|GAS|Driving|ACE/, /Accident|Repairs/];
  expect([annSecrets.test(ann.output), bobSecrets.test(bob.output)]).toEqual([true, true]);
  for (const { output, errors } of [bob, ...watchers]) expect(output + errors).not.toMatch(annSecrets);
  for (const { output, errors } of [ann, ...watchers]) expect(output + errors).not.toMatch(bobSecrets);
  for (const { output, errors } of [ann, ...watchers])
    expect(output + errors).not.toMatch(new RegExp(`987654321|${table.get().occupants[1].rejoin}`));
});

/** Each way to come to a table by its code. */
const ROADS = Object.entries({
  SSH: (server, user, code, options) => server.guest(user, `join ${code}`, options),
  'a WebSocket': (server, user, code, options) => server.webGuest(user, { code, ...options }),
});

test.each(ROADS)(
  'over %s, a name carries no escape code to another screen or to the log',
  async (_, joins) => {
    const server = await serve(['--web', '0']);
    const bob = await server.guest('bob', 'race');
    const [, code] = await bob.sees(/join ([A-Z]{4})/);
    await joins(server, 'e\x1b]0;x\x07v\x1b[2J\x9b\u202e\ne', code);
    await bob.sees('─ eve ');
    expect(bob.output).not.toMatch(/\x1b\]|\[2J|[\x07\x9b\u202e]/);
    expect(server.log).not.toMatch(/[\x1b\x07\x9b\u202e]/);
    expect((await server.run('', '', { user: 'x'.repeat(65) })).errors).toContain('at most 64 characters');
  },
);

test('a game goes on beside every kind of nuisance, over both roads', async () => {
  const server = await serve(['--web', '0']);
  const { ann, bob, code } = await server.table('race');
  const [browser, silent] = range(2).map(() =>
    createConnection(server.port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  onTestFinished(() => silent.destroy());
  browser.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
  await once(browser, 'close');
  const flood = await server.guest('flood', 'race A B', { emulate: false });
  flood.type(' uio'.repeat(500_000));
  const stalled = await server.guest('stalled', 'race bot bot --auto --speed fast', {
    emulate: false,
    size: [500, 200],
  });
  stalled.stall();
  const mute = createConnection(server.webPort, '127.0.0.1').on('error', () => {});
  onTestFinished(() => mute.destroy());
  const stranger = createConnection(server.webPort, '127.0.0.1').on('error', () => {});
  await once(stranger.resume().end('SSH-2.0-OpenSSH\r\n'), 'close');
  (await server.webGuest('flood', { code, emulate: false })).type('il'.repeat(1_000_000));
  (await server.webGuest('flood', { spoken: true, emulate: false })).type('z\x7f'.repeat(1_000_000));
  const restless = await server.webGuest('stalled', { code, emulate: false, size: [500, 200] });
  restless.stall();
  for (const columns of range(5000)) {
    restless.send({ type: 'size', columns, rows: 200 });
    restless.socket.ping();
  }
  await server.guest('lab', 'odds race --games 100000000', { size: null });
  await server.guest('hard', 'mille bot:hard bot:hard', { size: null });
  const odd = await Promise.all(
    ROADS.flatMap(([, joins]) => [0, 9999].map((side) => joins(server, 'odd', code, { size: [side, side] }))),
  );
  for (const turn of range(6)) {
    await [ann, bob][turn % 2].sees(`turn ${turn}`);
    [ann, bob][turn % 2].type(' ');
  }
  for (const guest of [ann, ...odd]) await guest.sees('turn 6');
  expect(server.log).not.toContain('fault');
});

test("a crash in a browser's screen ends that connection only", async () => {
  const { guest, webGuest, classroom } = await serverHere();
  const bob = await guest('bob', 'race A B');
  const broken = vi.spyOn(diceBoard, 'Component').mockImplementation(() => JSON.parse('{'));
  onTestFinished(() => broken.mockRestore());
  const cy = classroom.enter({ name: 'cy', role: 'guest', address: '', dismiss: () => {} });
  const ann = await webGuest('ann', { code: classroom.open(cy, planFor('dice', [], { seats: 2 })).code });
  expect([await ann.ended, ann.end.message]).toEqual([
    'over',
    expect.stringMatching(/^Something went wrong/),
  ]);
  bob.type(' ');
  await bob.sees('turn 1');
});

test("a crash in one client's screen ends that connection only", async () => {
  const { guest, log } = await serverHere();
  const bob = await guest('bob', 'race A B');
  const broken = vi.spyOn(diceBoard, 'Component').mockImplementation(() => JSON.parse('{'));
  onTestFinished(() => broken.mockRestore());
  const ann = await guest('ann', 'dice A B');
  expect([await ann.ended, ann.screen.restored]).toEqual([1, true]);
  expect(ann.text).toMatch(/^milepost: something went wrong/);
  expect(log).toContainEqual(expect.stringContaining('a fault ends the connection of ann'));
  bob.type(' ');
  await bob.sees('turn 1');
});

test('a plain watcher who leaves an idle table leaves nothing behind', async () => {
  const { classroom, guest } = await serverHere();
  const ann = classroom.enter({ name: 'ann', role: 'guest', address: '', dismiss: () => {} });
  const table = classroom.open(ann, planFor('dice', [], { seats: 2 }));
  table.seatComputer(ann, 1, 'easy');
  const { room } = table.get();
  const [{ subscribe }, listeners] = [room, new Set()];
  room.subscribe = (listener) => {
    const stop = subscribe(listener);
    listeners.add(stop);
    return () => listeners.delete(stop) && stop();
  };
  const cy = await guest('cy', `watch ${table.code}`, { size: null });
  await eventually(() => expect(listeners.size).toBe(2));
  cy.drop();
  await eventually(() => expect(listeners.size).toBe(0));
});

test('each limit is named, and a place that is given up is free again', async () => {
  const server = await serve(['--max-connections', '2', '--max-tables', '1']);
  await (await server.guest('ann', 'dice')).sees('join');
  expect((await server.run('race')).errors).toContain('limit of 1 tables');
  const bob = await server.guest('bob');
  await bob.sees('Lobby');
  expect((await server.run('--version')).errors).toContain('limit of 2 connections');
  bob.drop();
  await eventually(() => expect(server.log).toContain('bob disconnects'));
  expect((await server.run('--version')).status).toBe(0);
});
