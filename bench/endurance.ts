import { range } from '../source/engine/lists.ts';
import { reduce } from '../source/engine/session.ts';
import { USUAL_DECK } from '../source/games/race/course.ts';
import { sessionOf } from '../source/room/plan.ts';
import { LocalFiles } from '../source/storage/local/local-files.ts';
import { OWN_CLOCK } from '../source/system/clock.ts';
import { fakeHost, planFor, playing } from '../test/support/hosts.ts';
import { SCRATCH, sleep } from './child.ts';
import { mountOurs } from './mount.ts';
import { heading, heapInUse, percentile, report } from './report.ts';

const SIZE = { columns: 80, rows: 24 } as const;

function localFiles(): LocalFiles {
  return new LocalFiles(SCRATCH, true, (warning) => {
    throw new Error(warning);
  });
}

/** From when a key is due, so that a save that holds the program up counts against it. */
async function timeKeysAt(turn: number): Promise<number> {
  const plan = planFor('race', ['Ann', 'Bob'], {
    deck: { ...USUAL_DECK, race: { ...USUAL_DECK.race, goal: 1_000_000 } },
  });
  const session = range(2 * turn).reduce(
    (each) => reduce(each, { type: 'continue' }),
    sessionOf(plan, () => 0),
  );
  const files = localFiles();
  let paintedAt = 0;
  const host = fakeHost({ clock: OWN_CLOCK, files, settings: { animation: false } });
  const { press, close } = mountOurs(
    host,
    { to: 'game', session },
    SIZE,
    () => (paintedAt = performance.now()),
    false,
  );
  const times: number[] = [];
  for (const index of range(300)) {
    const due = performance.now() + 30;
    await sleep(30);
    press(index % 2 ? 'u' : ' ');
    times.push(paintedAt - due);
  }
  close();
  await files.flush();
  return percentile(times, 0.95);
}

/** The heap after each ten minutes of one race after another. */
async function autoplayForAnHour(): Promise<number[]> {
  const files = localFiles();
  const host = fakeHost({ files });
  const { press, close } = mountOurs(host, playing('race', ['Ann', 'Bob']), SIZE, () => {}, true);
  const heaps: number[] = [];
  press('a');
  for (const second of range(3600)) {
    await host.clock.advance(1000);
    // No timer means that the race is over.
    if (host.clock.timers.size === 0) for (const key of 'pa') press(key);
    if ((second + 1) % 600 === 0) heaps.push(heapInUse());
  }
  close();
  await files.flush();
  return heaps;
}

await timeKeysAt(50);
heading('Key to changed screen with saving on, 95th percentile', 'the same at turn 50');
report({
  what: 'at turn 5,000',
  unit: 'ms',
  ours: await timeKeysAt(5000),
  baseline: await timeKeysAt(50),
  ratio: 1.2,
});

const heaps = await autoplayForAnHour();
heading('An hour of autoplay, on a fast clock', 'the largest heap in its first half');
report({
  what: 'the largest heap in its second half',
  unit: 'MB',
  ours: Math.max(...heaps.slice(3)),
  baseline: Math.max(...heaps.slice(0, 3)),
  ratio: 1.1,
});
