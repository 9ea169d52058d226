import { execFileSync } from 'node:child_process';
import { sum } from '../source/engine/lists.ts';
import { OWN_CLOCK } from '../source/host/clock.ts';
import { paceOf } from '../source/room/pace.ts';
import { fakeHost, playing } from '../test/support/hosts.ts';
import { ENVIRONMENT, sleep } from './child.ts';
import { mountOurs } from './mount.ts';
import { RELEASE, releaseBenchmark } from './release.ts';
import { heading, mean, report } from './report.ts';
import { type Costs, measure } from './scenes.ts';

/** 256 kbit/s, in bytes a millisecond. */
const SLOW_LINK: number = 256 / 8;

const STOCK_INK: string = 'stock Ink drawing the same screens';

const COSTS = {
  bytes: { title: 'Bytes in an animation frame, on average', unit: 'B' },
  cpu: { title: 'CPU in an animation frame, on average', unit: 'ms' },
  key: { title: 'Key to changed screen, 95th percentile', unit: 'ms' },
} as const;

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

function reportTurns(ours: readonly Costs[], stock: readonly Costs[]): void {
  heading('Bytes in a whole turn, on average', STOCK_INK);
  for (const [index, { scene, turnBytes }] of ours.entries())
    report({ what: scene, unit: 'B', ours: mean(turnBytes), baseline: mean(stock[index].turnBytes) });
  const { animation } = paceOf(fakeHost().settings.get());
  heading('The largest turn at 80x24', `what 256 kbit/s carries in a turn's ${animation} ms`);
  for (const { scene, turnBytes } of ours.filter(({ size }) => size.columns === 80))
    report({
      what: scene,
      unit: 'B',
      ours: Math.max(...turnBytes),
      baseline: SLOW_LINK * animation,
      ratio: 1,
    });
}

async function compare(): Promise<void> {
  const release = costsOf(releaseBenchmark('frames'), 'ours');
  const [ours, stock] = [costsOf(process.argv[1], 'ours'), costsOf('.build/stock/frames.js')];
  const table = (cost: keyof typeof COSTS, baseline: readonly Costs[], ratio?: number): void => {
    const { title, unit } = COSTS[cost];
    heading(title, baseline === stock ? STOCK_INK : `the release, ${RELEASE}`);
    for (const { scene, [cost]: theirs } of baseline) {
      const mine = ours.find((each) => each.scene === scene);
      if (mine) report({ what: scene, unit, ours: mine[cost], baseline: theirs, ratio });
    }
  };
  table('bytes', stock);
  const [mine, theirs] = [ours, stock].map((all) => sum(all.map(({ clears }) => clears)));
  report({ what: 'frames that clear the screen', unit: '', ours: mine, baseline: theirs, most: 0 });
  reportTurns(ours, stock);
  table('cpu', stock, 1.1);
  table('cpu', release, 1.5);
  table('key', stock, 1);
  table('key', release, 1.5);
  await reportPause();
}

await (process.argv[2] === 'ours' ? measure(mountOurs) : compare());
