// @ts-check
import { existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { install } from './install.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// On a fresh clone; and for a global install from git, where npm leaves out the build tools.
if (!existsSync('node_modules/esbuild')) install();

const { bundle } = await import('./bundle.js');
rmSync('dist', { recursive: true, force: true });
await bundle({ worker: 'source/host/worker.ts' }, 'dist');
await bundle({ 'file-worker': 'source/host/storage/file-worker.ts' }, 'dist');
await bundle({ cli: 'cli.tsx' }, 'dist', {
  together: ['source/host/run.ts', 'source/host/command-line/parse.ts'],
});
