import { expect, test } from 'vitest';
import { privateRandom } from '../../source/engine/chance.ts';
import { emptyTally } from '../../source/lab/tally.ts';
import { KEYS } from '../../source/presentation/keys.ts';
import { MADE_UP_JUDGE } from '../support/judge.ts';
import { KEY } from '../support/terminal.ts';
import { checkLayout, MAIN_SIZES, NARROW_SIZES } from './layout.ts';
import { reach } from './reach.ts';
import { allScreens, HARD_NAMES } from './screens.ts';

const STEPS = Number(process.env.FUZZ_STEPS ?? 20);
/** Names are cut where room is short, so the smallest size is always tried. */
const [SMALLEST, ...LARGER] = MAIN_SIZES;
/** Screens come in families of like ones, so random keys in one of so many still meet each family. */
const FUZZED_ONE_IN = process.env.FUZZ_STEPS ? 1 : 4;
const LETTERS = Object.values(KEYS).flatMap(({ keys }) => keys.filter((key) => /^[!-~]$/.test(key)));
const INPUTS = [
  ...LETTERS,
  ...Object.values(KEY),
  ...'      \r\r\r\x7f\x15\x0c',
  '王',
  '👍🏽',
  '\u0301',
  '\x1b[3~',
  '\x1b[5~',
  '\x1b[6~',
  '\x1b[99x',
  'bot:x\r',
];
const SIZES = [
  [1, 1],
  [30, 9],
  [40, 20],
  [47, 31],
  [60, 18],
  [61, 19],
  [80, 24],
  [77, 21],
  [127, 35],
  [131, 25],
  [181, 40],
];

/** Random keys open the lab and the odds again and again, so simulating must cost nothing. */
const workers = {
  threads: 1,
  judge: MADE_UP_JUDGE.judge,
  rank: MADE_UP_JUDGE.rank,
  advise: async ({ moves }) => ({ move: moves[0], reason: '' }),
  simulate: async ({ count }) =>
    count > 2000
      ? new Promise(() => {})
      : { ...emptyTally(), games: count, wins: { 0: count }, lengths: { 30: count } },
};

function withIdleWorkers(opened) {
  Object.assign(opened.host ?? opened, { workers });
  return opened;
}

const screens = Object.entries(allScreens(HARD_NAMES)).map(([name, screen], seed) => [name, screen, seed]);

test.each(screens)('%s: fits long names, and survives random keys and resizes', async (_, screen, seed) => {
  const terminal = await reach({ ...screen, open: () => withIdleWorkers(screen.open()) }, {}, 256, SMALLEST);
  await checkLayout(terminal, SMALLEST, screen.shows);
  if (screen.narrow) await checkLayout(terminal, NARROW_SIZES[0], screen.narrow);
  if (seed % FUZZED_ONE_IN !== 0) return;
  for (const size of LARGER) await checkLayout(terminal, size, screen.shows);
  await terminal.resize(80, 24);

  const { settings } = terminal.host;
  settings.set({ ...settings.get(), animation: true });
  const random = privateRandom(seed, STEPS);
  const any = (all) => all[Math.floor(random() * all.length)];
  for (let step = 0; step < STEPS; step++) {
    const roll = random();
    if (roll < 0.08) await terminal.resize(...any(SIZES));
    else if (roll < 0.16) await terminal.wait(random() * 300);
    else if (roll < 0.24) await terminal.type(any(INPUTS) + any(INPUTS) + any(INPUTS));
    else await terminal.press(any(INPUTS));
    const { lines } = terminal.screen;
    if (lines.length < 18) continue;
    if (terminal.screen.terminal.cols >= 60) expect(lines[0], terminal.text).toContain('MILEPOST');
    expect(lines.at(-1), terminal.text).toMatch(/q quit|Esc /);
  }
  terminal.display.close();
  expect(terminal.screen.restored).toBe(true);
});
