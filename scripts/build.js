// @ts-check
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkOriginals, checkSwapped } from './ink-parts.js';
import { install } from './install.js';
import { noticesFor } from './notices.js';

const WARM_UP_MS = 60_000;

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// On a fresh clone; and where npm leaves out the development packages, as in a global install from git.
if (!existsSync('node_modules/esbuild')) install();

/**
 * Makes a bundle a function for the launcher to call. It is all ASCII, which needs no decoding:
 * esbuild has escaped everything else but for regular expressions.
 * @param {string} file
 */
function wrap(file) {
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const code = readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped);
  writeFileSync(file, `(function (require, __filename) {${code}\n})`);
}

/** A bundle's first run leaves its compiled code for later ones, so the build makes that run. */
function addLauncher() {
  const digest = createHash('sha256').update(readFileSync('dist/whole.js')).digest('hex').slice(0, 16);
  const launcher = readFileSync('scripts/launcher.cjs', 'utf8').replace('%DIGEST%', digest);
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/cli.js', launcher, { mode: 0o755 });
  // The builder's own settings and games are left alone, and Node's options would spoil the code for others.
  const home = mkdtempSync(join(tmpdir(), 'milepost-build-'));
  const { LD_LIBRARY_PATH } = process.env;
  const env = {
    LD_LIBRARY_PATH,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    HOME: home,
    APPDATA: home,
    LOCALAPPDATA: home,
  };
  try {
    for (const command of ['dist/cli.js dice A B --seed 1', 'scripts/warm-up.cjs'])
      execFileSync(process.execPath, command.split(' '), { env, stdio: 'pipe', timeout: WARM_UP_MS });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const { bundle } = await import('./bundle.js');
const clean = () => rmSync('dist', { recursive: true, force: true });
clean();
try {
  checkOriginals('node_modules');
  const whole = {
    whole: 'cli.tsx',
    worker: 'source/system/worker.ts',
    'file-worker': 'source/storage/server/file-worker.ts',
  };
  const inputs = await bundle(whole, 'dist', { format: 'cjs' });
  const screens = ['./source/terminal/local.ts', './source/cli/serve.ts'];
  await bundle({ plain: 'cli.tsx' }, 'dist', { format: 'cjs', leaveOut: screens });
  checkSwapped(inputs);
  cpSync('source/starters', 'dist/starters', { recursive: true });
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(Object.keys(inputs), '.'));
  for (const file of ['dist/whole.js', 'dist/plain.js']) wrap(file);
  addLauncher();
} catch (error) {
  // Or the next run would take what is there for a good build.
  clean();
  throw error;
}
