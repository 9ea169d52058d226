// @ts-check
// Installs Milepost outside the checkout in the ways that a user might, and plays it there.
// With --all, it tries every way under both values of NODE_ENV.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WebSocket } from 'ws';
import { ROOT } from './bundle.js';

const scratch = mkdtempSync(join(tmpdir(), 'milepost-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const sample = (/** @type {string} */ kind) => join(ROOT, `test/fixtures/dice-beatles.${kind}.txt`);

execSync(`npm pack --silent --pack-destination "${scratch}"`, { cwd: ROOT });
const TARBALL = join(scratch, readdirSync(scratch)[0]);
const GIT = `git+${pathToFileURL(ROOT)}`;
const INSTALL = 'npm install --no-audit --no-fund';
const CLONE = `git clone --quiet "${ROOT}" milepost`;

/** @typedef {{ install: string, start: string, folder: string }} Way `folder` is where the package ends up. */

/** @type {(source: string) => Way} */
const local = (source) => ({
  install: `${INSTALL} --omit=optional "${source}"`,
  start: 'npx --no -- milepost',
  folder: 'node_modules/milepost',
});
/** @type {(source: string, flag?: string) => Way} */
const everywhere = (source, flag = '') => ({
  install: `${INSTALL} --global --prefix ./global ${flag} "${source}"`,
  start: 'global/bin/milepost',
  folder: 'global/lib/node_modules/milepost',
});
/** @type {(install: string) => Way} */
const clone = (install) => ({
  install,
  start: 'npm start --silent --prefix milepost --',
  folder: 'milepost',
});

const WAYS = {
  'a tarball': local(TARBALL),
  'a tarball, globally': everywhere(TARBALL),
  git: local(GIT),
  'git, globally': everywhere(GIT, '--install-links'),
  'a clone': clone(CLONE),
  'a clone, with --omit=dev': clone(`${CLONE} && cd milepost && ${INSTALL} --omit=dev`),
};

/**
 * The page and all that it names are served, and its socket leads to the lobby.
 * @param {string} url
 */
async function checkPage(url) {
  const html = await (await fetch(url)).text();
  const names = [...html.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, name]) => name);
  assert.ok(names.length > 0, html);
  for (const name of names) {
    const response = await fetch(new URL(name, url));
    assert.ok(response.ok && (await response.text()), name);
  }
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket`, { origin: url });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', name: 'ann', columns: 80, rows: 24 }));
  for await (const [data] of on(socket, 'message', { signal: AbortSignal.timeout(30_000) }))
    if (String(data).includes('Lobby')) break;
  socket.terminate();
}

/**
 * @param {Way} way
 * @param {string} mode the value of NODE_ENV
 */
async function check({ install, start, folder }, mode) {
  const cwd = mkdtempSync(join(scratch, 'user-'));
  const env = {
    ...process.env,
    NODE_ENV: mode,
    XDG_STATE_HOME: cwd,
    XDG_CONFIG_HOME: cwd,
    XDG_DATA_HOME: cwd,
  };
  const run = (/** @type {string} */ command, input = '') =>
    execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
  writeFileSync(join(cwd, 'package.json'), '{}');
  run(install);

  const transcript = run(`${start} dice --script "${sample('script')}"`, 'John\nPaul\nGeorge\nRingo\n');
  assert.equal(transcript, readFileSync(sample('expected'), 'utf8'));
  assert.match(readFileSync(join(cwd, folder, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8'), /^ink@/m);
  // The lab needs its worker's file, and the server needs ssh2 and the screens.
  assert.equal(JSON.parse(run(`${start} odds race --games 500 --json`)).games, 500);
  const args = [`${folder}/dist/cli.js`, 'serve', '--port', '0', '--web', '0'];
  const server = spawn(process.execPath, args, { cwd, env });
  const closed = once(server, 'close');
  try {
    const [first] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    assert.match(String(first), /^Listening on 127\.0\.0\.1:/);
    await checkPage(String(first).match(/^In a browser: (\S+)/m)?.[1] ?? '');
  } finally {
    server.kill();
    await closed;
  }
  rmSync(cwd, { recursive: true });
}

/** Each source once, where npm leaves out the most that a build needs. @type {(keyof typeof WAYS)[]} */
const USUAL = ['a tarball', 'git, globally', 'a clone, with --omit=dev'];
const triesAll = process.argv.includes('--all');

for (const name of triesAll ? /** @type {typeof USUAL} */ (Object.keys(WAYS)) : USUAL) {
  for (const mode of triesAll ? ['development', 'production'] : ['production']) {
    await check(WAYS[name], mode);
    console.log(`Installed from ${name} (NODE_ENV=${mode}), and played.`);
  }
}
