// @ts-check
// npm run picture: plays the built program in tmux, and draws its screen as the README's picture.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { ROOT } from './bundle.js';
import { svgOf } from './svg.js';

const [COLUMNS, ROWS] = [100, 36];
const GAME = 'race Ann Bob --seed 4821 --no-animation';
const TURNS = 71;

const home = mkdtempSync(join(tmpdir(), 'milepost-picture-'));
const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8' };
const tmux = (/** @type {string[]} */ ...args) =>
  execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(home, 'tmux'), ...args], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
  });

/** @param {string} text */
async function waitFor(text) {
  for (let tries = 0; !tmux('capture-pane', '-p').includes(text); tries++) {
    if (tries === 300) throw new Error(`the screen never showed "${text}"`);
    await sleep(100);
  }
}

try {
  const command = `TERM=xterm-256color node dist/cli.js ${GAME}`;
  tmux(
    'start-server',
    ';',
    'set',
    '-g',
    'status',
    'off',
    ';',
    'new-session',
    '-d',
    '-x',
    `${COLUMNS}`,
    '-y',
    `${ROWS}`,
    command,
  );
  await waitFor('turn 0');
  tmux('send-keys', '-N', `${TURNS}`, 'Space');
  await waitFor(`turn ${TURNS} `);
  const terminal = new xterm.Terminal({
    cols: COLUMNS,
    rows: ROWS,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise((done) =>
    terminal.write(tmux('capture-pane', '-p', '-e').trimEnd(), () => done(undefined)),
  );
  writeFileSync(join(ROOT, 'docs/race.svg'), svgOf(terminal));
} finally {
  tmux('kill-server');
  await sleep(500);
  rmSync(home, { recursive: true, force: true });
}
