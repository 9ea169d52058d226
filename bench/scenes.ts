import { range } from '../source/engine/lists.ts';
import type { Size } from '../source/presentation/fit.ts';
import type { Route } from '../source/room/plan.ts';
import { OWN_CLOCK } from '../source/system/clock.ts';
import type { Host } from '../source/ui/context/host.ts';
import { fakeHost, playing } from '../test/support/hosts.ts';
import { sleep } from './child.ts';
import { mean, percentile } from './report.ts';

const TURNS: number = 6;
/** Longer than stock Ink's throttle, so that every key finds it ready. */
const BETWEEN_KEYS: number = 45;
const KEYS: number = 30;
const WARM_UP_GAMES: number = 2;

/** A way to put Milepost's screens on a terminal: ours, or stock Ink's. `animating` lifts the limit on frames. */
export type Mount = (
  host: Host,
  route: Route,
  size: Size,
  write: (text: string) => void,
  animating: boolean,
) => Mounted;

export interface Mounted {
  press(key: string): void;
  close(): void;
}

export interface Costs {
  readonly scene: string;
  readonly size: Size;
  readonly bytes: number;
  /** All that is written for each turn, from its key on. */
  readonly turns: readonly string[];
  readonly cpu: number;
  readonly clears: number;
  readonly keyCpu: number;
  /** At the 95th percentile. */
  readonly key: number;
}

const GAMES: Readonly<Record<string, (seed: number) => Route>> = {
  race: (seed) => playing('race', ['Ann', 'Bob'], { seed }),
  'race --hand': (seed) => playing('race', ['bot', 'bot'], { seed, hand: true }),
  dice: (seed) => playing('dice', ['John', 'Paul', 'George', 'Ringo'], { seed }),
  mille: (seed) => playing('mille', ['bot', 'bot'], { seed }),
};
const SEED: number = 11;

const SIZES: readonly Size[] = [
  { columns: 80, rows: 24 },
  { columns: 200, rows: 50 },
];

/** In milliseconds. */
function cpuSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** On a fake clock, so that both draw the very same frames. */
async function animate(
  mount: Mount,
  route: Route,
  size: Size,
): Promise<Omit<Costs, 'scene' | 'size' | 'key' | 'keyCpu'>> {
  const host = fakeHost();
  let written = '';
  let inTurn = '';
  const write = (text: string): void => {
    written += text;
    inTurn += text;
  };
  const { press, close } = mount(host, route, size, write, true);
  const frames: string[] = [];
  const turns: string[] = [];
  await sleep(20);
  let [cpu, ticks] = [0, 0];
  for (const _ of range(TURNS)) {
    inTurn = '';
    press(' ');
    await host.clock.advance(0);
    await sleep(5);
    for (; host.clock.timers.size > 0; ticks++) {
      written = '';
      const before = process.cpuUsage();
      await host.clock.advance(40);
      cpu += cpuSince(before);
      await sleep(2);
      if (written) frames.push(written);
    }
    await sleep(5);
    turns.push(inTurn);
  }
  close();
  const clears = frames.filter((frame) => /\x1b\[[23]?J/.test(frame)).length;
  return {
    bytes: mean(frames.map((frame) => Buffer.byteLength(frame))),
    turns,
    cpu: cpu / ticks,
    clears,
  };
}

/** Three turns forward, then two back, and so on. */
async function timeKeys(mount: Mount, route: Route, size: Size): Promise<Pick<Costs, 'key' | 'keyCpu'>> {
  let onWrite = (): void => {};
  const { press, close } = mount(
    fakeHost({ clock: OWN_CLOCK, settings: { animation: false } }),
    route,
    size,
    (text) => text.length > 20 && onWrite(),
    false,
  );
  const times: number[] = [];
  const cpus: number[] = [];
  for (const index of range(KEYS)) {
    await sleep(BETWEEN_KEYS);
    const [start, before] = [performance.now(), process.cpuUsage()];
    await new Promise<void>((resolve) => {
      onWrite = resolve;
      press(index % 5 < 3 ? ' ' : 'u');
    });
    times.push(performance.now() - start);
    cpus.push(cpuSince(before));
  }
  close();
  return { key: percentile(times, 0.95), keyCpu: mean(cpus) };
}

/** Plays other games first, so that V8 has compiled what a long game or a server runs. */
async function warmUp(mount: Mount): Promise<void> {
  for (const seed of range(Number(process.env.WARM_UP ?? WARM_UP_GAMES)))
    for (const route of Object.values(GAMES)) {
      const host = fakeHost();
      const { press, close } = mount(host, route(seed), SIZES[0], () => {}, true);
      for (const _ of range(KEYS)) {
        press(' ');
        for (const _ of range(3)) await host.clock.advance(160);
      }
      close();
    }
}

/** Prints each scene's costs as JSON, for the benchmark that started this. A `brief` run has one size and no keys. */
export async function measure(mount: Mount, brief: boolean = false): Promise<void> {
  const costs: Costs[] = [];
  if (!brief) await warmUp(mount);
  for (const size of brief ? SIZES.slice(0, 1) : SIZES) {
    for (const [name, route] of Object.entries(GAMES)) {
      costs.push({
        scene: `${name}, ${size.columns}x${size.rows}`,
        size,
        ...(await animate(mount, route(SEED), size)),
        ...(brief ? { key: 0, keyCpu: 0 } : await timeKeys(mount, route(SEED), size)),
      });
    }
  }
  console.log(JSON.stringify(costs));
}
