import { execFileSync } from 'node:child_process';
import { sum } from '../source/engine/lists.ts';
import { OWN_CLOCK } from '../source/host/clock.ts';
import { fakeHost, playing } from '../test/support/hosts.ts';
import { ENVIRONMENT, sleep } from './child.ts';
import { mountOurs } from './mount.ts';
import { heading, report } from './report.ts';
import { type Costs, measure } from './scenes.ts';

function costsOf(...args: string[]): Costs[] {
  return JSON.parse(
    execFileSync(process.execPath, args, { env: ENVIRONMENT, encoding: 'utf8', stdio: 'pipe' }),
  );
}

async function reportPause(): Promise<void> {
  let bytes = 0;
  const { press, close } = mountOurs(
    fakeHost({ clock: OWN_CLOCK }),
    playing('race', ['Ann', 'Bob']),
    { columns: 80, rows: 24 },
    (text) => (bytes += text.length),
    false,
  );
  press(' ');
  await sleep(1500);
  bytes = 0;
  await sleep(2000);
  await new Promise((resolve) => setImmediate(resolve));
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  console.log(`\nA paused game, over 2 s: ${bytes} bytes written, ${timers} timers. Target: none of either.`);
  close();
}

async function compare(): Promise<void> {
  const [ours, stock] = [costsOf(process.argv[1], 'ours'), costsOf('.build/stock/frames.js')];
  const table = (title: string, cost: 'bytes' | 'cpu' | 'key', unit: string, ratio: number): void => {
    heading(title, 'stock Ink drawing the same screens');
    for (const [index, { scene }] of ours.entries())
      report({ what: scene, unit, ours: ours[index][cost], baseline: stock[index][cost], ratio });
  };
  table('Bytes in an animation frame, on average', 'bytes', 'B', 0.1);
  const [mine, theirs] = [ours, stock].map((all) => sum(all.map(({ clears }) => clears)));
  report({ what: 'frames that clear the screen', unit: '', ours: mine, baseline: theirs, most: 0 });
  table('CPU in an animation frame, on average', 'cpu', 'ms', 1.1);
  table('Key to changed screen, 95th percentile', 'key', 'ms', 1);
  await reportPause();
}

await (process.argv[2] === 'ours' ? measure(mountOurs) : compare());
