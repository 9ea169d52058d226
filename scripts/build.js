// @ts-check
import { rmSync } from 'node:fs';
import { bundle, ROOT } from './bundle.js';

rmSync(`${ROOT}dist`, { recursive: true, force: true });
await bundle({ worker: 'source/host/worker.ts' }, 'dist');
await bundle({ cli: 'cli.tsx' }, 'dist', {
  together: ['source/host/run.ts', 'source/host/command-line/parse.ts'],
});
