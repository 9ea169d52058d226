import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../source/engine/lists.ts';
import { ENVIRONMENT, SCRATCH } from './child.ts';
import { heading, percentile, report } from './report.ts';

const RUNS: number = 21;

/** Makes pipes pass for a terminal, in the same way for both programs. */
const AS_TERMINAL: string = join(SCRATCH, 'as-terminal.cjs');
writeFileSync(
  AS_TERMINAL,
  `Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
   Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });`,
);

async function timeToExit(args: string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env: ENVIRONMENT, stdio: ['ignore', 'pipe', 'ignore'] });
  child.stdout.resume();
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${args.join(' ')} failed`);
  return performance.now() - start;
}

async function timeToScreen(args: string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--require', AS_TERMINAL, ...args], { env: ENVIRONMENT });
  let seen = '';
  for await (const chunk of child.stdout) {
    seen += chunk;
    if (!seen.includes('quit')) continue;
    const time = performance.now() - start;
    child.kill();
    await once(child, 'exit');
    return time;
  }
  throw new Error(`${args.join(' ')} showed no screen`);
}

/** The two take turns, so that a busy spell falls on both. */
async function compare(
  what: string,
  ratio: number,
  time: typeof timeToExit,
  ours: string[],
  baseline: string[],
): Promise<void> {
  const pairs: number[][] = [];
  for (const _ of range(RUNS)) pairs.push([await time(['dist/cli.js', ...ours]), await time(baseline)]);
  const [mine, theirs] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  report({ what, unit: 'ms', ours: mine, baseline: theirs, ratio });
}

heading(`Start-up without a screen, median of ${RUNS}`, 'node -e 0');
await compare(
  'a whole plain dice game',
  3,
  timeToExit,
  ['dice', 'A', 'B', 'C', 'D', '--seed', '7'],
  ['-e', '0'],
);
await compare('--help', 3, timeToExit, ['--help'], ['-e', '0']);
heading(`Start to the first full screen, median of ${RUNS}`, 'a bundled one-screen Ink app');
await compare('the menu', 1.2, timeToScreen, [], ['.build/stock/start.js']);
await compare('a race', 1.2, timeToScreen, ['race', 'Ann', 'Bob'], ['.build/stock/start.js']);
