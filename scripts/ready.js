// @ts-check
// Installs and builds whatever is missing or out of date. It runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/**
 * When a file, or anything in a folder, last changed; 0 if it is not there.
 * @param {string} path
 * @returns {number}
 */
function changed(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found?.mtimeMs ?? 0;
  return Math.max(found.mtimeMs, ...readdirSync(path).map((name) => changed(join(path, name))));
}

if (
  !changed('node_modules/esbuild') ||
  changed('node_modules/.package-lock.json') < changed('package-lock.json')
) {
  console.error('Installing the packages that Milepost needs...');
  // Through a shell, because npm is a .cmd file on Windows. Its output must stay out of the game's.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) process.exit(1);
}

const inputs = ['cli.tsx', 'source', 'scripts', 'package.json', 'node_modules/.package-lock.json'];
if (changed('dist/cli.js') < Math.max(...inputs.map(changed))) await import('./build.js');
