// @ts-check
import { rmSync } from 'node:fs';
import { bundle, ROOT } from './bundle.js';

rmSync(`${ROOT}dist`, { recursive: true, force: true });
await bundle({ cli: 'cli.tsx', worker: 'source/host/worker.ts' }, 'dist');
