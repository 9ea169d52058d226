import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { emptyHome, serve } from '../support/server.ts';
import { KEY } from '../support/terminal.ts';

const tablesIn = ({ home }) => join(home, 'state/milepost/tables');

describe('joining', () => {
  test('the lobby knows your name, and leads to a game against a computer', async () => {
    const ann = await (await serve()).guest('ann');
    await ann.sees(/Lobby +ann/);
    ann.type(`${KEY.enter}${KEY.enter}b `);
    await ann.sees(/ann draws/);
    ann.type('q');
    expect(await ann.ended).toBe(0);
    expect(ann.screen.restored).toBe(true);
    expect(ann.text).toMatch(/^Your seat is kept.* \w{4}-\w{6}/);
  });

  test('two play a whole game while a third watches, each with their own size and looks', async () => {
    const server = await serve(['--no-animation']);
    const { ann, bob, code } = await server.table('dice --players 2');
    const cy = await server.guest('cy', `join ${code}`, {
      size: [62, 20],
      term: 'vt100',
      env: { LANG: 'C' },
    });
    bob.resize(140, 40);
    for (let turn = 0; !ann.text.includes('The winner is') && !bob.text.includes('The winner is'); turn++) {
      const player = [ann, bob][turn % 2];
      await player.sees(`turn ${turn}`);
      player.type(' ');
      await player.sees(`turn ${turn + 1}`);
    }
    for (const guest of [ann, bob, cy]) await guest.sees(/The winner is (ann|bob)/);
    expect(bob.screen.lines[39]).toContain('play again');
    expect(cy.output).toMatch(/^[\0-\x7f]+$/);
    expect([ann, cy].map(({ output }) => output.includes('38;5;'))).toEqual([true, false]);
    for (const [guest, name] of [
      [bob, 'bob'],
      [cy, 'ann'],
    ]) {
      guest.type('v');
      await guest.sees(new RegExp(`${name}.s chance went from`));
      guest.type(KEY.esc);
      await guest.sees('The winner is');
    }
    expect(server.log).toMatch(
      /ann connects from 127.0.0.1\n.*opens Five Dice[\s\S]*cy watches\n.*the game is over/,
    );
  });

  test("a watcher counts the cards seen, and those in people's hands are not among them", async () => {
    const server = await serve(['--no-animation']);
    const { code } = await server.table('mille');
    const cy = await server.guest('cy', `watch ${code}`);
    await cy.sees('watching');
    cy.type('k');
    await cy.sees('not seen');
    expect(cy.text.match(/\b0 of \d+/g).length).toBeGreaterThanOrEqual(19);
    expect(cy.text).not.toMatch(/[1-9]\d* of \d|in your hand/);
  });

  test('a watcher looks at the log on their own screen, and comes back to the shared one', async () => {
    const server = await serve(['--no-animation']);
    const { ann, code } = await server.table('race');
    const [cy, di] = await Promise.all(['cy', 'di'].map((name) => server.guest(name, `watch ${code}`)));
    await cy.sees('watching');
    cy.type(' l');
    await cy.sees('the log');
    ann.type(' ');
    await di.sees('turn 1');
    await cy.sees(/1 ann/);
    cy.type(KEY.esc);
    await cy.sees('turn 1');
    const [cyCode, diCode] = [cy, di].map(({ text }) => text.match(/rejoin (\w{3}-\w{3}-\w{3})/)[1]);
    // The painter may draw the same two pixels either way up.
    const [cySees, diSees] = [cy, di].map(({ text }) => text.replaceAll('▄', '▀'));
    expect([cySees.replace(cyCode, diCode), cyCode === diCode]).toEqual([diSees, false]);
    di.type('\x03');
    expect(await di.ended).toBe(130);
  });

  test('with names the game is private, and takes a seed', async () => {
    const server = await serve();
    const ann = await server.guest('ann', 'dice "Ann Lee" Bob --seed 7');
    await ann.sees(/seed 7[\s\S]*Space Ann Lee rolls/);
    expect((await server.run('')).output).not.toMatch(/[A-Z]{4} Five Dice/);
  });

  test('a client with no terminal gets plain output, even at a shared table', async () => {
    const server = await serve();
    const alone = await server.run('dice A B --seed 7');
    expect(alone).toMatchObject({
      status: 0,
      output: expect.stringMatching(/^Scores: A 0[^\x1b\r]*The winner is \w\n$/),
    });
    const ann = await server.guest('ann', 'dice --players 2', { size: null });
    const [, code] = await ann.sees(/join ([A-Z]{4})\n/);
    const bob = await server.run(`join ${code}`, '', { user: 'bob' });
    expect([await ann.ended, bob.status]).toEqual([0, 0]);
    expect(ann.output).toContain(bob.output);
    expect(bob.output).toMatch(/^Scores: ann 0 {3}Scores: bob 0[\s\S]*The winner is/);
  });

  test('--plain in a terminal echoes, returns the cursor and takes Ctrl+C', async () => {
    const ann = await (await serve()).guest('ann', 'race --plain Ann bot --hand');
    await ann.sees('Choose 1-');
    ann.type('9\x7fh\r');
    await ann.sees(/=> h\nHint: /);
    ann.type('\x03');
    expect(await ann.ended).toBe(130);
    expect(ann.output).not.toMatch(/\x1b|[^\r]\n/);
  });

  test('Ctrl+D at a plain pause quits, and takes no turn', async () => {
    const ann = await (await serve()).guest('ann', 'dice A B --plain');
    await ann.sees('Scores');
    ann.type('\x1a\x04');
    expect([await ann.ended, ann.output.includes('you rolled')]).toEqual([0, false]);
  });

  test("the teacher's deck is the class's", async () => {
    const place = emptyHome();
    writeFileSync(join(place.home, 'deck.toml'), '[race]\ngoal = 300');
    const server = await serve(['--deck', join(place.home, 'deck.toml')], place);
    await (await server.table('race --score')).bob.sees('over 300 miles');
    expect((await server.run('deck')).output).toContain('goal = 300');
  });
});

describe('a restart', () => {
  test('tells everybody, restores their terminals, and keeps the key, the tables and the rejoin codes', async () => {
    const first = await serve();
    const { ann, bob, code, rejoin } = await first.table('mille');
    ann.type('d1');
    await bob.sees(/discards[\s\S]*Your turn, bob/);
    const handOf = ({ screen }) => screen.lines.slice(13, 20).join('\n').replaceAll('▄', '▀');
    const hand = handOf(bob);
    expect(await first.stop()).toBe(130);
    await bob.ended;
    expect([bob.screen.restored, bob.text.includes('stopped the server'), bob.text.includes(rejoin)]).toEqual(
      [true, true, true],
    );
    expect(statSync(join(first.home, 'data/milepost/ssh_host_ed25519_key')).mode & 0o777).toBe(0o600);

    const second = await serve([], first);
    expect(second.log.match(/SHA256:\S{43}\n/)[0]).toBe(first.log.match(/SHA256:\S{43}\n/)[0]);
    await (await second.guest('bob', `join ${code}`)).sees(
      /watching[\s\S]*Are you the earlier bob\? Give your rejoin code/,
    );
    const back = await second.guest('someone', `join ${rejoin}`);
    await back.sees('Your turn. ann is missing.');
    expect(handOf(back)).toBe(hand);
  });

  test('opens a table and a key of format version 1', async () => {
    const place = emptyHome();
    cpSync('test/fixtures/server/v1/tables', tablesIn(place), { recursive: true });
    cpSync(
      'test/fixtures/server/v1/test-only-host-key',
      join(place.home, 'data/milepost/ssh_host_ed25519_key'),
    );
    const server = await serve([], place);
    const { rejoins } = JSON.parse(readFileSync(join(tablesIn(place), readdirSync(tablesIn(place))[0])));
    expect(server.log).toContain('SHA256:QgS+TR9TDfrtPla4lCikW3/BFWG56ofjw77CYjFHLzw');
    await (await server.guest('x', `join ${rejoins[1]}`)).sees(/87 cards left[\s\S]*Your turn/);
  });

  test('leaves a damaged table alone, and refuses a damaged key', async () => {
    const place = emptyHome();
    mkdirSync(tablesIn(place), { recursive: true });
    writeFileSync(join(tablesIn(place), 'BCDF.json'), '{"version": 1, "rej');
    const server = await serve([], place);
    await eventually(() => expect(server.log).toContain('A saved table cannot be opened'));
    await server.stop();
    expect(readFileSync(join(tablesIn(place), 'BCDF.json'), 'utf8')).toBe('{"version": 1, "rej');
    writeFileSync(join(place.home, 'data/milepost/ssh_host_ed25519_key'), 'no');
    const again = await serve([], place);
    expect([await again.ended, again.log]).toEqual([2, expect.stringContaining('is damaged')]);
  });
});

test('a port in use is a clear error', async () => {
  const { port } = await serve();
  const second = await serve(['--port', String(port)]);
  expect([await second.ended, second.log]).toEqual([
    2,
    expect.stringMatching(/^milepost: .*the port is in use.*--port\.\n$/),
  ]);
});
