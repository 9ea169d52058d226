// @ts-check
// npm run bench [-- NAME [ARGUMENTS]]: bundles each benchmark as the product is bundled, and runs it alone.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { bundle, ROOT } from './bundle.js';

/** `strength`, `review`, `tournament` and `mark` take many minutes, and so run only when they are named. */
const USUAL = ['start', 'frames', 'endurance', 'simulation', 'class', 'hall', 'programs'];
/** These have a baseline that must run on Ink as it is published. */
const WITH_STOCK_INK = ['start', 'frames'];

const [only, ...args] = process.argv.slice(2);
rmSync(`${ROOT}.build`, { recursive: true, force: true });
for (const name of only ? [only] : USUAL) {
  const worker = 'source/system/worker.ts';
  await bundle({ [name]: `./bench/${name}`, worker }, '.build');
  if (WITH_STOCK_INK.includes(name)) {
    await bundle({ [name]: `./bench/stock/${name}`, worker }, '.build/stock', { stockInk: true });
  }
  const command = ['--expose-gc', `.build/${name}.js`, ...args];
  if (spawnSync(process.execPath, command, { cwd: ROOT, stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
