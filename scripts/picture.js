// @ts-check
// npm run picture: plays the built program in tmux, and draws the three games as the README's picture.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { ROOT } from './bundle.js';
import { sizeOf, svgOfAll } from './svg.js';

const GAP = 12;

/** @typedef {{ command: string, columns: number, rows: number, turns: number }} Scene */

/** Two side by side, above a wide one. @type {Scene[]} */
const SCENES = [
  { command: 'race Ann Bob --seed 4821', columns: 80, rows: 24, turns: 71 },
  { command: 'dice John Paul George Ringo --seed 7', columns: 80, rows: 24, turns: 22 },
  { command: 'mille Ann bot --seed 4', columns: 165, rows: 42, turns: 12 },
];

const home = mkdtempSync(join(tmpdir(), 'milepost-picture-'));
const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8' };
const tmux = (/** @type {string[]} */ ...args) =>
  execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', join(home, 'tmux'), ...args], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
  });

/** @param {(screen: string) => boolean} isReady */
async function waitFor(isReady) {
  for (let tries = 0; ; tries++) {
    const screen = tmux('capture-pane', '-p');
    if (isReady(screen)) return screen;
    if (tries === 600) throw new Error(`the game stopped at this screen:\n${screen}`);
    await sleep(50);
  }
}

/** @param {number} turns */
async function takeTurns(turns) {
  tmux('send-keys', '-N', `${turns}`, 'Space');
  await waitFor((screen) => screen.includes(`turn ${turns} `));
}

/** Plays the cards that the hints advise, and stops at the player's next turn. @param {number} turns */
async function followHints(turns) {
  const waitForTurn = () => waitFor((screen) => screen.includes('Your turn') && !screen.includes('Hint:'));
  for (let turn = 0; turn < turns; turn++) {
    await waitForTurn();
    tmux('send-keys', 'h');
    await waitFor((screen) => screen.includes('Hint:'));
    tmux('send-keys', 'Enter');
  }
  await waitForTurn();
}

/** @param {Scene} scene */
async function play({ command, columns, rows, turns }) {
  const program = `TERM=xterm-256color node dist/cli.js ${command} --no-animation --speed fast`;
  tmux('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, program);
  await waitFor((screen) => screen.includes('MILEPOST'));
  await (command.startsWith('mille') ? followHints(turns) : takeTurns(turns));
  const terminal = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
  const screen = tmux('capture-pane', '-p', '-e', '-N').trimEnd();
  await new Promise((done) => terminal.write(screen, () => done(undefined)));
  tmux('kill-session');
  return terminal;
}

try {
  tmux('start-server', ';', 'set', '-g', 'exit-empty', 'off', ';', 'set', '-g', 'status', 'off');
  const terminals = [];
  for (const scene of SCENES) terminals.push(await play(scene));
  const [left, right, wide] = terminals;
  const picture = svgOfAll([
    { terminal: left, x: 0, y: 0 },
    { terminal: right, x: sizeOf(wide).width - sizeOf(right).width, y: 0 },
    { terminal: wide, x: 0, y: sizeOf(left).height + GAP },
  ]);
  writeFileSync(join(ROOT, 'docs/games.svg'), picture);
} finally {
  tmux('kill-server');
  await sleep(500);
  rmSync(home, { recursive: true, force: true });
}
