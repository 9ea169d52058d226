import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../source/engine/lists.ts';
import { ENVIRONMENT, SCRATCH } from './child.ts';
import { heading, percentile, report } from './report.ts';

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

interface Case {
  readonly what: string;
  readonly args: string[];
  readonly ratio: number;
}

/** All take turns, so that a busy spell falls on each. */
async function compare(
  title: string,
  time: typeof timeToExit,
  runs: number,
  baseline: { name: string; args: string[] },
  cases: readonly Case[],
): Promise<void> {
  const commands = [baseline.args, ...cases.map(({ args }) => ['dist/cli.js', ...args])];
  const times: number[][] = commands.map(() => []);
  for (const _ of range(runs))
    for (const [index, args] of commands.entries()) times[index].push(await time(args));
  const [theirs, ...medians] = times.map((each) => percentile(each, 0.5));
  heading(`${title}, median of ${runs}`, baseline.name);
  for (const [index, { what, ratio }] of cases.entries())
    report({ what, unit: 'ms', ours: medians[index], baseline: theirs, ratio });
}

await compare('Start-up without a screen', timeToExit, 31, { name: 'node -e 0', args: ['-e', '0'] }, [
  { what: 'a whole plain dice game', args: ['dice', 'A', 'B', 'C', 'D', '--seed', '7'], ratio: 3 },
  { what: '--help', args: ['--help'], ratio: 3 },
]);
await compare(
  'Start to the first full screen',
  timeToScreen,
  11,
  { name: 'a bundled one-screen Ink app', args: ['.build/stock/start.js'] },
  [
    { what: 'the menu', args: [], ratio: 1 },
    { what: 'a race', args: ['race', 'Ann', 'Bob'], ratio: 1 },
  ],
);
