import { expect, test, vi } from 'vitest';
import { dice } from '../../source/games/dice/index.ts';
import { race } from '../../source/games/race/index.ts';
import { percent } from '../../source/lab/formats.ts';
import { reportOf } from '../../source/lab/report.ts';
import { simulate } from '../../source/lab/simulate.ts';
import { fakeClass } from '../support/class.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const DICE = { game: 'dice', seats: 4, options: {}, seed: 5 };
const RACE = { game: 'race', seats: 2, options: race.usualOptions, seed: 5 };
const lab = (experiment, games) => ({ to: 'lab', study: { experiment, games } });
const played = (terminal) => Number(terminal.text.match(/([\d,]+) of/)[1].replaceAll(',', ''));

test('the estimates converge to the figures that --json gives, beside the exact ones', async () => {
  const terminal = await Terminal.open(lab(DICE, 3000));
  const steps = new Set();
  await terminal.until(/Done/, async () => {
    steps.add(played(terminal));
    await terminal.wait(100);
  });
  expect(steps.size).toBeGreaterThan(10);
  const { seats } = reportOf(DICE, await simulate({ ...DICE, from: 0, count: 3000 }));
  expect(terminal.text).toMatch(new RegExp(`Seat 1 ${percent(seats[0].win, 2)} .* 47.05%`));
  expect(terminal.text).toMatch(/Seat 1 wins [23]\.\d to [45]\.\d times as often as Seat 4/);
  await terminal.press(KEY.tab, KEY.tab, KEY.tab);
  expect(terminal.text).toMatch(/Points for a roll[\s\S]*exact %/);
});

test('a key stops early and keeps the result', async () => {
  const terminal = await Terminal.open(lab(DICE, 1_000_000));
  await terminal.wait(1500);
  await terminal.press('z');
  const games = played(terminal);
  await terminal.wait(5000);
  expect([played(terminal), games > 0]).toEqual([games, true]);
  expect(terminal.text).toContain('Stopped early');
});

test('a weight moves the odds, an endless deck is refused, and the deck can be saved', async () => {
  const saveOption = vi.fn();
  const terminal = await Terminal.open(lab(RACE, 400), {
    files: { saveOption },
    settings: { animation: false },
  });
  const mean = () => Number(terminal.text.match(/▶ .* ([\d.]+) turns/)[1]);
  await terminal.until(/Done/);
  const before = mean();
  await terminal.type(`w${KEY.down.repeat(4)}${KEY.left.repeat(6)}`);
  await terminal.until(/Done/);
  expect(mean()).toBeGreaterThan(1.5 * before);
  expect(terminal.text).toContain('▶ roll ×1');
  await terminal.type(KEY.left);
  expect(terminal.text).toContain('No car can ever finish');
  await terminal.type('s\r');
  expect(saveOption.mock.calls[0]).toMatchObject([
    'my-deck.toml',
    { name: 'deck' },
    { deck: { weights: { roll: 1 } } },
  ]);
});

test('the menu leads to it', async () => {
  const terminal = await Terminal.open({ to: 'menu' }, { settings: { animation: false } });
  await terminal.press(
    KEY.down,
    KEY.down,
    KEY.down,
    KEY.down,
    KEY.enter,
    KEY.down,
    KEY.left,
    KEY.left,
    KEY.down,
    KEY.left,
    KEY.left,
    KEY.enter,
  );
  await terminal.until(/1,000 of 1,000 games[\s\S]*69\.25%/);
});

const still = { settings: { animation: false } };

test('a new rule runs at once, beside the earlier run and on its axes', async () => {
  const terminal = await Terminal.open(lab(DICE, 1000), still);
  const axes = () => terminal.text.match(/^ +\d+%|^ turns .*/gm).map((line) => line.trim());
  await terminal.until(/Done/);
  await terminal.press(KEY.tab, KEY.tab);
  const before = axes();
  await terminal.press('r', KEY.down, '5', '0', 'r');
  await terminal.until(/Done/);
  expect(terminal.text).toMatch(/1 usual rules[^\n]*\n[^\n]*\n[^\n]*▶ goal 50/);
  expect(terminal.text).toContain('62.59%');
  expect([axes(), before.length]).toEqual([before, 2]);
  await terminal.press('f');
  expect(axes()).not.toEqual(before);
  expect(terminal.text).not.toContain('fit the axes');
});

test('rules that do not go together are refused, and fewer players lose their head starts', async () => {
  const options = { headStart: [0, 3, 5, 8] };
  const terminal = await Terminal.open(lab({ ...DICE, options }, 100), still);
  await terminal.until(/Done/);
  await terminal.press('r', KEY.down, '7');
  expect(terminal.text).toMatch(/below the goal/);
  expect(terminal.text).not.toContain('goal 7');
  await terminal.press(KEY.up, KEY.left);
  expect(terminal.text).toMatch(/3 players, head start 0,3,5 *\n/);
});

test('one key plays ten times more games, in the long run or in each short one', async () => {
  const terminal = await Terminal.open(lab(DICE, 100), still);
  const spread = () => {
    const [, low, high] = terminal.text.match(/won from ([\d.]+)% to ([\d.]+)%/);
    return high - low;
  };
  await terminal.until(/Done/);
  await terminal.press('+');
  await terminal.until(/1,000 of 1,000 games/);
  await terminal.press(KEY.tab, '-');
  await terminal.until(/Done. In runs of 10 games/);
  const wide = spread();
  await terminal.press('+');
  await terminal.until(/Done. In runs of 100 games/);
  expect(spread()).toBeLessThan(wide / 2);
  expect(terminal.text).toMatch(/━ 10 games/);
});

async function teachersLab(games) {
  const { classroom, enter, hostFor } = fakeClass();
  const teacher = enter('Teacher', 'teacher');
  const terminal = await Terminal.open(lab(DICE, games), { host: hostFor(teacher) });
  return { lesson: classroom.lesson, teacher, terminal };
}

test("the teacher's lab hides exact values with the odds, and gives its rules to the class", async () => {
  const { lesson, teacher, terminal } = await teachersLab(100);
  await terminal.until(/Done/);
  expect(terminal.footer).toMatch(/Tab chart · r try rules · \+ ten times more/);
  lesson.hideOdds(teacher, true);
  await terminal.press('r', KEY.down, '5', '0', KEY.esc);
  await terminal.until(/Done/);
  expect(terminal.text).not.toMatch(/exact|◆/);
  expect(lesson.lab.get()).toMatchObject({ rules: 'goal 50', running: false });
  await terminal.press('g', 'y');
  expect(lesson.rulesFor(dice)).toEqual({ goal: 50 });
  lesson.hideOdds(teacher, false);
  await terminal.until(/62\.59%/);
});

test('a lab that is left in the middle of a run leaves the class a stopped one', async () => {
  const { lesson, terminal } = await teachersLab(1_000_000);
  await terminal.wait(1000);
  expect(lesson.lab.get().running).toBe(true);
  await terminal.press(KEY.esc);
  expect(lesson.lab.get().running).toBe(false);
});

test.each([
  [KEY.right, '10,000'],
  [KEY.left, '1,000'],
])('the set-up steps from an odd number of games to its neighbours', async (key, games) => {
  const terminal = await Terminal.open({ ...lab(DICE, 5000), to: 'labSetup' }, still);
  await terminal.press(KEY.down, key);
  expect(terminal.text).toContain(`◂ ${games} ▸`);
});
