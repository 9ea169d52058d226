import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { serve } from '../support/server.ts';
import { Guest } from '../support/ssh-client.ts';
import { HAS_TMUX, MILEPOST, tmux } from '../support/tmux.ts';

/** Starts a race, in a way that tells its process id. */
async function racing(before = '') {
  const pane = tmux();
  await pane.sees('ready>');
  pane.enter(`clear; ${before} sh -c 'echo $$ > ~/pid; exec ${MILEPOST} race Ann Bob --seed 7'`);
  await pane.sees('turn 0');
  return { ...pane, pid: Number(readFileSync(join(pane.home, 'pid'), 'utf8')) };
}

describe.runIf(HAS_TMUX)('in tmux', () => {
  test('review opens its screen, and playing on leaves the file as it was', async () => {
    const pane = tmux();
    await pane.sees('ready>');
    pane.enter(
      `${MILEPOST} dice Ann Bob --seed 7 --plain --save ~/a.json </dev/null; ${MILEPOST} review ~/a.json`,
    );
    await pane.sees('one win in 100');
    const read = () => readFileSync(join(pane.home, 'a.json'), 'utf8');
    const record = read();
    pane.keys('Right');
    const [, turn] = await pane.sees(/Turn (\d+): a big swing/);
    pane.keys('p');
    await pane.sees(/Space \w+ rolls/);
    pane.keys('Space');
    await pane.sees(`turn ${Number(turn) + 1}`);
    pane.keys('q');
    await pane.sees('This game is not saved');
    pane.keys('y');
    expect(await pane.backAtShell()).toBe(0);
    expect(read()).toBe(record);
  });

  test('a paste and the wheel take no turn, and the shell does not inherit the paste mode', async () => {
    const pane = tmux();
    const paste = (text) => pane.run('set-buffer', text, ';', 'paste-buffer', '-p');
    await pane.sees('ready>');
    // Bash sets the mode for itself at each prompt, so cat is asked.
    pane.enter(`clear; ${MILEPOST} race Ann Bob --seed 7; echo gone; cat -v`);
    await pane.sees('turn 0');
    paste('Sam\n');
    pane.keys('Up', 'Down', 'й');
    await pane.sees(/turn 0.*Latin letters/s);
    pane.keys('q');
    await pane.sees('gone');
    paste('after\n');
    await pane.sees(/^after\nafter$/m);
  });

  test("a paste and the wheel take no turn at plain output's pause", async () => {
    const pane = tmux();
    await pane.sees('ready>');
    pane.enter(`clear; ${MILEPOST} dice Ann Bob --plain`);
    await pane.sees('Press a key');
    pane.keys('Up', 'Down', 'й');
    await pane.sees('Latin letters');
    pane.run('set-buffer', 'Sam\n', ';', 'paste-buffer', '-p');
    await pane.sees('A paste does nothing');
    expect(pane.text()).not.toContain('points');
    pane.keys('C-c');
    expect(await pane.backAtShell()).toBe(130);
  });

  test('two people play from the menu to the winner, with CI set, through a resize', async () => {
    const pane = tmux();
    await pane.sees('ready>');
    pane.enter(`clear; seq 100; CI=true ${MILEPOST}`);
    await pane.sees('Odds lab');
    const scrollback = pane.ask('#{history_size}');
    pane.keys('Enter', 'Ann', 'Enter', 'Bob', 'Enter');
    await pane.sees('Space Ann draws');
    pane.run('resize-window', '-x', '140', '-y', '40');
    await pane.sees(/[*-]{100}/);
    pane.run('resize-window', '-x', '80', '-y', '24');
    pane.keys('-N', '2000', 'Space');
    await pane.sees(/The winner is (Ann|Bob)/);
    pane.keys('q');
    await pane.sees(/99\n100\nready>/);
    expect(pane.ask('#{history_size}')).toBe(scrollback);
    expect(await pane.backAtShell()).toBe(0);
  });

  test.each([
    ['Ctrl+C', (pane) => pane.keys('C-c'), 130],
    ['SIGINT', (pane) => process.kill(pane.pid, 'SIGINT'), 130],
    ['SIGTERM', (pane) => process.kill(pane.pid, 'SIGTERM'), 143],
    ['SIGHUP', (pane) => process.kill(pane.pid, 'SIGHUP'), 129],
  ])('%s gives the terminal back, and the game can be resumed', async (_, end, status) => {
    const pane = await racing();
    pane.keys('Space', 'Space', 'Space');
    await pane.sees('turn 2');
    end(pane);
    expect(await pane.backAtShell()).toBe(status);
    pane.enter(`${MILEPOST} resume`);
    await pane.sees('turn 2 · seed 7');
  });

  test('Ctrl+C is taken after a paste of 2 MB', async () => {
    const pane = await racing();
    writeFileSync(join(pane.home, 'paste'), 'il'.repeat(2 ** 20));
    pane.run('load-buffer', join(pane.home, 'paste'), ';', 'paste-buffer');
    pane.keys('C-c');
    expect(await pane.backAtShell()).toBe(130);
  });

  test('so it is in plain output', async () => {
    const pane = tmux();
    writeFileSync(join(pane.home, 'deck'), '[race]\ngoal = 1000000');
    writeFileSync(join(pane.home, 'paste'), ' '.repeat(2 ** 21));
    await pane.sees('ready>');
    pane.enter(`${MILEPOST} race A B --plain --deck $HOME/deck`);
    await pane.sees('Press a key');
    pane.run('load-buffer', join(pane.home, 'paste'), ';', 'paste-buffer');
    pane.keys('C-c');
    // Had it taken the whole paste, the race would have reached its turn limit.
    expect(await pane.backAtShell()).toBe(130);
  });

  test('a crash gives the terminal back, with one line and no stack trace', async () => {
    const pane = tmux();
    writeFileSync(
      join(pane.home, 'crash.cjs'),
      "process.on('SIGUSR2', () => { throw new Error('boom'); }); require('fs').writeFileSync(process.env.HOME + '/pid', String(process.pid));",
    );
    await pane.sees('ready>');
    pane.enter(`clear; NODE_OPTIONS="-r $HOME/crash.cjs" ${MILEPOST}`);
    await pane.sees('Odds lab');
    process.kill(Number(readFileSync(join(pane.home, 'pid'), 'utf8')), 'SIGUSR2');
    await pane.sees(/^milepost: something went wrong: boom\nready>/);
    expect(await pane.backAtShell()).toBe(1);
  });

  test('Ctrl+Z gives the terminal back, and fg takes it again at its new size', async () => {
    const pane = await racing();
    pane.keys('C-z');
    await pane.sees('Stopped');
    await pane.backAtShell();
    pane.run('resize-window', '-x', '140', '-y', '40');
    pane.enter('fg');
    await pane.sees(/[*-]{100}/);
    pane.keys('Space');
    await pane.sees('turn 1');
  });

  test.each([
    ['C-z', 'at the console', ''],
    ['C-z', 'in the log', '--plain'],
    ['C-s', 'in the log', '--plain'],
  ])('%s %s stops no class', async (key, _, flag) => {
    const pane = tmux();
    pane.enter(`${MILEPOST} serve --port 0 ${flag}`);
    const [, port] = await pane.sees(/ssh -p (\d+)/);
    pane.keys(key);
    const ann = await Guest.open(port, { command: 'race A B --no-animation', readyTimeout: 20_000 });
    onTestFinished(() => ann.drop());
    ann.type(' ');
    await ann.sees('turn 1');
    pane.keys('C-c');
    await ann.sees('stopped the server');
    await pane.sees(/ready>\s*$/);
  });

  test('a terminal that is closed ends the program, and loses no turn', async () => {
    const pane = await racing();
    pane.keys('Space');
    await pane.sees('turn 1');
    pane.run('respawn-pane', '-k', 'sleep 60');
    await eventually(() => expect(() => process.kill(pane.pid, 0)).toThrow());
    const folder = join(pane.home, 'state/milepost/unfinished');
    expect(readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))).cursor)).toEqual([
      1,
    ]);
  });

  test('settings are remembered, and a flag overrides them', async () => {
    const pane = tmux();
    await pane.sees('ready>');
    pane.enter(MILEPOST);
    await pane.sees('Odds lab');
    pane.keys('Up', 'Enter', 'Right', 'Down', 'Down', 'Right', 'Enter', 'q');
    await pane.backAtShell();
    pane.enter(`${MILEPOST} dice A B --theme contrast`);
    await pane.sees(/\+-------\+/);
    pane.keys('t');
    await pane.sees('< contrast >');
  });
});

describe.runIf(HAS_TMUX)('with the OpenSSH client', () => {
  const ssh = (port, rest) =>
    `clear; ssh -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=error -p ${port} ${rest}`;

  test('a student gives the password, opens a table and plays', async () => {
    const server = await serve(['--password', 'lemon-taxi-42']);
    const pane = tmux();
    await pane.sees('ready>');
    pane.enter(ssh(server.port, '-t ann@127.0.0.1 race'));
    await pane.sees('password:');
    pane.enter('lemon-taxi-42');
    const [, code] = await pane.sees(/join ([A-Z]{4})/);
    const bob = await server.guest('bob', `join ${code}`, { password: 'lemon-taxi-42' });
    await pane.sees('Your turn, ann');
    pane.keys('Space');
    await bob.sees('ann draws');
    pane.run('resize-window', '-x', '140', '-y', '40');
    await pane.sees(/[*-]{100}/);
    await server.stop();
    await pane.sees('The teacher has stopped the server');
    expect(await pane.backAtShell()).toBe(0);
  });

  test("the teacher's screen shows who comes, and asks before q ends the class", async () => {
    const teacher = tmux();
    const student = tmux(teacher, 'two');
    await Promise.all([teacher, student].map((pane) => pane.sees('ready>')));
    teacher.enter(`${MILEPOST} serve --port 0`);
    const [, port] = await teacher.sees(/ssh -p (\d+) 127.0.0.1[\s\S]*--host 0.0.0.0[\s\S]*SHA256:/);
    student.enter(ssh(port, 'ann@127.0.0.1'));
    await teacher.sees(/People[\s\S]*ann/);
    teacher.keys('q');
    await teacher.sees('End the class?');
    teacher.keys('C-c');
    expect([await teacher.backAtShell(), await student.backAtShell()]).toEqual([130, 0]);
  });
});
