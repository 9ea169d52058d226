// @ts-check
// Installs Milepost outside the checkout, from an npm pack tarball and from a git URL, and plays it there.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './bundle.js';

const scratch = mkdtempSync(join(tmpdir(), 'milepost-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const env = { ...process.env, XDG_STATE_HOME: scratch, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch };
const sample = (/** @type {string} */ kind) => join(ROOT, `test/fixtures/dice-beatles.${kind}.txt`);

/**
 * @param {string} name
 * @param {string} source what to give to npm install
 */
async function check(name, source) {
  const cwd = join(scratch, name);
  const run = (/** @type {string} */ command, input = '') =>
    execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  run(`npm install --no-audit --no-fund --omit=optional "${source}"`);

  const transcript = run(
    `npx --no -- milepost dice --script "${sample('script')}"`,
    'John\nPaul\nGeorge\nRingo\n',
  );
  assert.equal(transcript, readFileSync(sample('expected'), 'utf8'));
  // The lab needs its worker's file, and the server needs ssh2 and the screens.
  assert.equal(JSON.parse(run('npx --no -- milepost odds race --games 500 --json')).games, 500);
  const server = spawn(process.execPath, ['node_modules/milepost/dist/cli.js', 'serve', '--port', '0'], {
    cwd,
    env,
  });
  const [first] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  server.kill();
  assert.match(String(first), /^Listening on 127\.0\.0\.1:/);
  console.log(`Installed from ${name}, and played.`);
}

execSync(`npm pack --silent --pack-destination "${scratch}"`, { cwd: ROOT });
await check('tarball', join(scratch, readdirSync(scratch)[0]));
await check('git', `git+${pathToFileURL(ROOT)}`);
