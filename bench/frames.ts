import { execFileSync } from 'node:child_process';
import { sum } from '../source/engine/lists.ts';
import { paceOf } from '../source/room/pace.ts';
import { OWN_CLOCK } from '../source/system/clock.ts';
import { fakeHost, playing } from '../test/support/hosts.ts';
import { ENVIRONMENT, sleep } from './child.ts';
import { mountOurs } from './mount.ts';
import { heading, mean, report } from './report.ts';
import { type Costs, measure } from './scenes.ts';

/** 256 kbit/s, in bytes a millisecond. */
const SLOW_LINK: number = 256 / 8;

const INCREMENTAL: string = 'stock Ink with a spare row and incrementalRendering';

const COSTS = {
  bytes: { title: 'Bytes in an animation frame, on average', unit: 'B' },
  cpu: { title: 'CPU in an animation frame, on average', unit: 'ms' },
  keyCpu: { title: 'CPU for a key, on average', unit: 'ms' },
  key: { title: 'Key to changed screen, 95th percentile', unit: 'ms' },
} as const;

function costsOf(...args: string[]): Costs[] {
  return JSON.parse(
    execFileSync(process.execPath, args, {
      env: ENVIRONMENT,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    }),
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

function bytesOf(texts: readonly string[]): number[] {
  return texts.map((text) => Buffer.byteLength(text));
}

function reportTurns(ours: readonly Costs[], stock: readonly Costs[]): void {
  heading('Bytes in a whole turn, on average', INCREMENTAL);
  for (const [index, { scene, turns }] of ours.entries())
    report({
      what: scene,
      unit: 'B',
      ours: mean(bytesOf(turns)),
      baseline: mean(bytesOf(stock[index].turns)),
    });
  const { animation } = paceOf(fakeHost().settings.get());
  heading('The largest turn at 80x24', `what 256 kbit/s carries in a turn's ${animation} ms`);
  for (const { scene, turns } of ours.filter(({ size }) => size.columns === 80))
    report({
      what: scene,
      unit: 'B',
      ours: Math.max(...bytesOf(turns)),
      baseline: SLOW_LINK * animation,
      ratio: 1,
    });
}

async function compare(): Promise<void> {
  const ours = costsOf(process.argv[1], 'ours');
  const incremental = costsOf('.build/stock/frames.js', 'incremental');
  const clearing = costsOf('.build/stock/frames.js');
  const table = (
    cost: keyof typeof COSTS,
    baseline: readonly Costs[],
    name: string,
    ratio?: number,
  ): void => {
    const { title, unit } = COSTS[cost];
    heading(title, name);
    for (const [index, { scene, [cost]: theirs }] of baseline.entries())
      report({ what: scene, unit, ours: ours[index][cost], baseline: theirs, ratio });
  };
  table('bytes', incremental, INCREMENTAL);
  table('bytes', clearing, 'stock Ink at full height, which clears the screen for each frame');
  const [mine, theirs] = [ours, clearing].map((all) => sum(all.map(({ clears }) => clears)));
  report({ what: 'frames that clear the screen', unit: '', ours: mine, baseline: theirs, most: 0 });
  reportTurns(ours, incremental);
  table('cpu', incremental, INCREMENTAL, 1.1);
  table('keyCpu', incremental, INCREMENTAL, 1);
  table('key', incremental, INCREMENTAL, 1);
  await reportPause();
}

await (process.argv[2] === 'ours' ? measure(mountOurs) : compare());
