import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { emptyHome, serve } from '../support/server.ts';
import { serverHere } from '../support/server-here.ts';
import { rowsIn } from '../support/sheets.ts';
import { Guest } from '../support/ssh-client.ts';
import { HAS_TMUX, MILEPOST, tmux } from '../support/tmux.ts';

const SHORT_GAME = 'dice bot --players 2 --goal 10';
const OWN_CODE = /\b([A-Z]{3}-[A-Z]{3}-[A-Z]{3})\b/;

/** A server in a folder that the next one can have too. */
async function serveIn(place = emptyHome()) {
  const folder = join(place.home, 'my class');
  const server = await serve(['--results', folder, '--speed', 'fast', '--no-animation'], place);
  const column = (sheet, name) =>
    rowsIn(folder, sheet)
      .filter((row) => row.computer !== '1')
      .map((row) => row[name]);
  return Object.assign(server, { folder, column });
}

describe('a name is no proof', () => {
  test("it renames nobody's rows, and the command that was printed comes back", async () => {
    const server = await serveIn();
    const { errors } = await server.run(SHORT_GAME, '', { user: 'di' });
    await (await server.guest('di', 'dice mallory')).sees('mallory');
    await eventually(() => expect(server.column('people', 'name')).toEqual(['di', 'mallory']));
    const [, command] = errors.match(new RegExp(`ssh -p ${server.port} 127.0.0.1 (join \\S+)\n$`));
    await (await server.guest('someone', command)).sees(/Lobby +di · rejoin/);
    await server.stop();
    expect([server.column('games', 'name'), server.column('people', 'name')]).toEqual([
      ['di'],
      ['di', 'mallory'],
    ]);
  });

  test('it shows no vote, and replaces none', async () => {
    const { classroom, guest } = await serverHere();
    const teacher = classroom.enter({ name: 'Teacher', role: 'teacher', address: '' });
    classroom.lesson.ask(teacher, { text: 'Fair?', answers: ['Yes', 'No'] });
    const ann = await guest('ann');
    ann.type('1');
    await ann.sees('Your answer: 1');
    ann.type('q');
    await ann.ended;
    const other = await guest('ann', 'lobby', { size: null });
    await other.sees(/Answer with|Your answer/);
    expect(other.text).not.toContain('Your answer');
    other.type('2\n');
    await other.sees('Your answer: 2');
    await (await guest('x', `join ${ann.text.match(OWN_CODE)[1]}`)).sees('Your answer: 1');
  });

  test('007 and 7 have a row each', async () => {
    const server = await serveIn();
    for (const user of ['007', '7']) await server.run(SHORT_GAME, '', { user });
    await server.stop();
    expect(server.column('people', 'name')).toEqual(['007', '7']);
  });

  test('a command that only prints takes no name', async () => {
    const server = await serveIn();
    await server.run('odds dice --games 10');
    await (await server.guest('ann')).sees(/Lobby +ann · /);
  });
});

describe('a results folder', () => {
  test('has one server, whose death frees it at once', async () => {
    const first = await serveIn();
    const second = await serve(['--results', join(first.folder, '..', 'my class')]);
    expect(second.port).toBeNaN();
    expect([await second.ended, second.log]).toEqual([
      2,
      expect.stringMatching(`another server .process \\d+ on .*, port ${first.port}`),
    ]);
    await first.stop('SIGKILL');
    expect((await serveIn(first)).port).toBeGreaterThan(0);
  });

  test('gets every game that was shown as finished, however soon the server is killed', async () => {
    let server = await serveIn();
    for (const user of ['ann', 'bob', 'cy']) {
      const guest = await server.guest(user, SHORT_GAME, { size: null });
      await guest.sees('The winner is');
      await server.stop('SIGKILL');
      server = await serveIn(server);
    }
    await server.stop();
    expect([server.column('games', 'name'), server.column('people', 'games')]).toEqual([
      ['ann', 'bob', 'cy'],
      ['1', '1', '1'],
    ]);
  });
});

test('two classes that are killed and started together each get their own lesson and tables', async () => {
  const place = emptyHome();
  const start = (name) => serve(['--results', join(place.home, name), '--no-animation'], place);
  const first = await Promise.all(['a', 'b'].map(start));
  const tables = await Promise.all(first.map((server) => server.table('race')));
  await eventually(() =>
    expect(readdirSync(join(place.home, 'state/milepost/tables')).sort()).toEqual(
      tables.map(({ code }) => `${code}.json`).sort(),
    ),
  );
  await Promise.all(first.map((server) => server.stop('SIGKILL')));
  for (const [index, server] of (await Promise.all(['a', 'b'].map(start))).entries()) {
    await (await server.guest('x', `join ${tables[index].rejoin}`))
      .sees(/Road Race +rejoin|Lobby/)
      .then(([seen]) => expect(seen).toContain('Road Race'));
    expect(server.log).toContain('carries on');
  }
});

test.runIf(HAS_TMUX)('a killed console carries the lesson on, until one key starts another', async () => {
  const pane = tmux();
  const start = async () => {
    pane.run('respawn-pane', '-k', `exec ${MILEPOST} serve --port 0 --no-animation --results ~/class`);
    return Number(
      (
        await pane
          .sees(/Your class/)
          .then(() => pane.keys('j'))
          .then(() => pane.sees(/ssh -p (\d+)/))
      )[1],
    );
  };
  const come = async (port, command) => {
    const guest = await Guest.open(port, { command });
    onTestFinished(() => guest.drop());
    return guest;
  };
  const ann = await come(await start());
  await ann.sees('Lobby');
  pane.keys('Escape');
  await pane.sees('Your class');
  pane.keys('s');
  await pane.sees('Seat everyone');
  pane.keys('Space');
  const [, seatCode] = await ann.sees(/game 1 of 4 · rejoin (\S+)/);
  pane.run('set', 'remain-on-exit', 'on');
  process.kill(Number(pane.ask('#{pane_pid}')), 'SIGKILL');
  await ann.ended;

  const port = await start();
  pane.keys('Escape');
  await pane.sees(/odds hidden[\s\S]*▶3 Play[\s\S]*The lesson of \d\d:\d\d carries on/);
  const back = await come(port, `join ${seatCode}`);
  await back.sees('game 1 of 4');
  back.type('o');
  await back.sees(/hidden the odds/);
  pane.keys('c');
  await back.sees('started a new lesson');
  await pane.sees(/Your class +0 connected[\s\S]*▶1 Join/);
  await (await come(port)).sees(/Lobby +ann · /);
  pane.keys('C-c');
  await pane.sees('The class is over');
});
