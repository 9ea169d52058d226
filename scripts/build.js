// @ts-check
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { checkOriginals, checkSwapped } from './ink-parts.js';
import { install } from './install.js';
import { noticesFor } from './notices.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// On a fresh clone; and where npm leaves out the development packages, as in a global install from git.
if (!existsSync('node_modules/esbuild')) install();

const { bundlePage, bundleProgram } = await import('./bundle.js');
const clean = () => rmSync('dist', { recursive: true, force: true });
clean();
try {
  checkOriginals('node_modules');
  const inputs = await bundleProgram('dist');
  checkSwapped(inputs);
  const pageInputs = await bundlePage('dist/web');
  cpSync('source/starters', 'dist/starters', { recursive: true });
  cpSync('source/programs/preludes', 'dist/preludes', { recursive: true });
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesFor(Object.keys({ ...inputs, ...pageInputs }), '.'));
} catch (error) {
  // Or the next run would take what is there for a good build.
  clean();
  throw error;
}
