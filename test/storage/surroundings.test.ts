import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isWithinBounds } from '../../source/engine/record-json.ts';
import { newHome } from '../support/command.ts';
import { eventually } from '../support/eventually.ts';
import { fixtureText } from '../support/matches.ts';
import { TRIES_ALL } from '../support/sample.ts';
import { emptyHome, serve } from '../support/server.ts';
import { HAS_TMUX, MILEPOST, tmux } from '../support/tmux.ts';

/** Waits until somebody reads the pipe, and then holds it open without a word. */
async function holdOpen(pipe) {
  const file = await eventually(() => openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK));
  onTestFinished(() => closeSync(file));
}

function settingsPipeIn({ home }) {
  const path = join(home, 'config/milepost/settings.json');
  mkdirSync(dirname(path), { recursive: true });
  execFileSync('mkfifo', [path]);
  return path;
}

describe('a pipe', () => {
  it.each([
    ['dice A B --script pipe', 'SIGINT', 130],
    ['race A B --deck pipe', 'SIGTERM', 143],
    ['resume pipe', 'SIGHUP', 129],
  ])('that is silent does not keep "%s" from %s', async (line, signal, status) => {
    const home = newHome();
    execFileSync('mkfifo', [home.path('pipe')]);
    const { child, ended } = home.start(line);
    onTestFinished(() => void child.kill('SIGKILL'));
    await holdOpen(home.path('pipe'));
    child.kill(signal);
    expect((await ended).status).toBe(status);
  });

  it('is read when its writer comes', async () => {
    const home = newHome();
    execFileSync('mkfifo', [home.path('pipe')]);
    const game = home.run('dice A B --json --script pipe');
    await writeFile(home.path('pipe'), '66666\n');
    expect((await game).out.split('\n')[1]).toContain('[6,6,6,6,6]');
  });
});

describe.skipIf(!HAS_TMUX)('on a terminal', () => {
  it('Ctrl+C ends the wait for a settings file', async () => {
    const pane = tmux();
    const settings = settingsPipeIn(pane);
    pane.enter(MILEPOST);
    await holdOpen(settings);
    pane.keys('C-c');
    expect(await pane.backAtShell()).toBe(130);
  });

  it('a file can be typed, or given up with Ctrl+C', async () => {
    const pane = tmux();
    pane.enter(`${MILEPOST} dice A B --json --script /dev/stdin | sed -n 2p`);
    pane.keys('66666', 'Enter', 'C-d');
    await pane.sees('[6,6,6,6,6]');
    // The settings are read just before the deck, so their pipe tells when the wait begins.
    const settings = settingsPipeIn(pane);
    pane.enter(`clear; ${MILEPOST} race A B --deck /dev/stdin`);
    await writeFile(settings, '{}');
    pane.keys('C-c');
    expect(await pane.backAtShell()).toBe(130);
  });

  it('a long plain autoplay is saved as it goes, and Ctrl+C ends it', async () => {
    const pane = tmux();
    const saveFolder = join(pane.home, 'state/milepost/unfinished');
    const saved = () =>
      readdirSync(saveFolder).map((name) => JSON.parse(readFileSync(join(saveFolder, name), 'utf8')));
    writeFileSync(join(pane.home, 'far.toml'), '[race]\ngoal = 1000000\n');
    pane.enter(`${MILEPOST} race A B --plain --auto --seed 1 --deck ~/far.toml`);
    await eventually(() => expect(saved()).toMatchObject([{ finished: false }]));
    pane.keys('C-c');
    expect(await pane.backAtShell()).toBe(130);
    expect(saved()).toMatchObject([{ finished: false }]);
  });

  it('a limit on the size of files costs a warning, and not the screen', async () => {
    const pane = tmux();
    pane.enter(`(ulimit -f 0; ${MILEPOST} dice A B --no-animation)`);
    await pane.sees('turn 0');
    pane.keys('Space');
    await pane.sees('not being saved');
    pane.keys('C-c');
    expect(await pane.backAtShell()).toBe(130);
  });
});

describe('with no home folder', () => {
  // Only root could become a user whom the system does not know.
  const preload = `import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
    os.homedir = () => { throw new Error('uv_os_homedir returned ENOENT'); }; syncBuiltinESMExports();`;
  const homeless = {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}`,
    XDG_STATE_HOME: '',
    XDG_CONFIG_HOME: '',
    XDG_DATA_HOME: '',
  };

  it('a game is played, with a warning', async () => {
    const { status, err } = await newHome(homeless).run('mille Ann bot:easy', '1\nq\n');
    expect([status, err]).toEqual([0, expect.stringMatching(/not being saved: there is no home folder/)]);
    expect(err).not.toMatch(/is saved/);
  });

  it('a class is served, and its tables are not promised', async () => {
    const server = await serve([], { ...emptyHome(), env: homeless });
    await server.table('dice --players 2');
    await server.stop();
    expect(server.log).toMatch(/host key.*no home folder.*tables.*no home folder.*Not every table/s);
  });
});

describe('a junk record of 18 MB', () => {
  const filled = (piece) => piece.repeat((18 * 2 ** 20) / piece.length);
  const numbered = (count, piece) => Array.from({ length: count }, (_, n) => piece(n.toString(36))).join();
  const inRecord = (old, junk) => fixtureText('records/v1-race-unfinished.json').replace(old, () => junk);
  const JUNK = {
    objects: () => `[${filled('{},')}0]`,
    brackets: () => filled('['),
    numbers: () => `[${filled('0.5,')}0]`,
    'line ends': () => filled('\r'),
    keys: () => `{${numbered(1_900_000, (n) => `"${n}":0`)}}`,
    'one name': () => inRecord(/"name":"\w+"/, `"name":"${filled('a ')}"`),
    players: () => inRecord('"players": [', `"players": [${filled('{"name":"A"},')}`),
    'lines of a script': () => inRecord('"script": [', `"script": [${filled('"roll",   ')}"roll"`),
    'turns, as many as are parsed': () =>
      inRecord('"turns": [', `"turns": [${numbered(990_000, (n) => `["${n}","${n}z"]`)},`),
    'extra fields, as many as are parsed': () =>
      inRecord(
        '"first"',
        `"x":[${numbered(120_000, (n) => `{"${n}":[]}`)},${numbered(900_000, (n) => `["${n}abc","${n}"]`)}],"first"`,
      ),
  };

  // One of each sort: too many values, one huge value, and the most that gets as far as the parser.
  const USUAL = ['objects', 'one name', 'extra fields, as many as are parsed'];

  it('is told by bounds that leave room for the longest race and the longest script', () => {
    const record = JSON.parse(fixtureText('records/v1-race-unfinished.json'));
    const [script, turns] = [Array(2 ** 19).fill('1'), Array(100_000).fill({ forced: '1' })];
    expect(isWithinBounds(JSON.stringify({ ...record, script, turns }))).toBe(true);
  });

  it.each(TRIES_ALL ? Object.keys(JUNK) : USUAL)('is refused within a heap of 256 MB: %s', async (kind) => {
    const home = newHome({ NODE_OPTIONS: '--max-old-space-size=256' });
    home.write('junk.json', JUNK[kind]());
    expect(await home.run('resume junk.json')).toMatchObject({
      status: 2,
      err: expect.stringMatching(/^milepost: cannot open junk.json: .*\n$/),
    });
  });

  it.runIf(TRIES_ALL)('is told from a real one, with the longest race and the longest script', async () => {
    const home = newHome();
    home.write('far.toml', '[race]\ngoal = 1000000\n');
    home.write('script', '1\n'.repeat(2 ** 19));
    await home.run('race A B --json --deck far.toml --script script --save long.json', '', 'exec >/dev/null');
    expect(JSON.parse(home.read('long.json')).cursor).toBe(100_000);
    expect((await home.run('resume long.json')).status).toBe(0);
  });
});
