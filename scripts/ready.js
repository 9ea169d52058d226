// @ts-check
// Installs and builds whatever is missing or out of date. It runs before anything is installed.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { install } from './install.js';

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
)
  install();

const inputs = ['cli.tsx', 'source', 'scripts', 'package.json', 'node_modules/.package-lock.json'];
if (changed('dist/cli.js') < Math.max(...inputs.map(changed))) await import('./build.js');
