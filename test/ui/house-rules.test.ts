import { expect, test } from 'vitest';
import { planFor, playing } from '../support/hosts.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const STILL = { settings: { animation: false } };
const BACKSPACE = '\x7f';

/** The set-up screen, with the focus on the goal. */
async function atGoal(size) {
  const terminal = await Terminal.open(
    { to: 'setup', plan: planFor('dice', [], { seats: 8 }) },
    { ...STILL, size },
  );
  await terminal.press(...Array(8).fill(KEY.down));
  return terminal;
}

test('the form scrolls, and its numbers are typed or stepped', async () => {
  const terminal = await atGoal([60, 18]);
  expect(terminal.text).toMatch(/▲[\s\S]*▶ Goal +◂ 100 ▸/);
  await terminal.press(
    ...'755',
    BACKSPACE,
    KEY.up,
    KEY.down,
    ...Array(4).fill(KEY.down),
    KEY.right,
    KEY.right,
  );
  expect(terminal.text).toMatch(/Goal +◂ 75 ▸[\s\S]*Head start +◂ 0,2,4,6,8,10,12,14 ▸/);
  await terminal.press(...'0 3,5', KEY.enter);
  await terminal.resize(80, 24);
  expect(terminal.header).toContain('goal 75 · head start 0,3,5 · turn 0');
});

test('a number out of range is explained, starts nothing and changes nothing', async () => {
  const terminal = await atGoal();
  await terminal.press(...'20000', KEY.enter);
  expect(terminal.text).toContain('Goal must be a whole number from 1 to 10,000');
  await terminal.press(KEY.down);
  expect(terminal.text).toMatch(/Goal +◂ 100 ▸/);
});

test('Enter leads to a head start that is not below the goal', async () => {
  const terminal = await atGoal();
  await terminal.press('5', ...Array(4).fill(KEY.down), '9', KEY.up, KEY.enter);
  expect(terminal.text).toMatch(/▶ Head start[\s\S]*below the goal of 5, and 9 is not/);
});

test('the header counts the rules that it has no room for', async () => {
  const house = { goal: 200, dice: 8, points: 'sum', ending: 'round', headStart: [0, 3] };
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], house), STILL);
  expect(terminal.header).toMatch(/goal 200 · dice 8 · points sum · 2 more · turn 0/);
});

test.each([
  [{ dice: 3, points: 'sum', script: '615' }, /1 +\+ +5 +\+ +6 += +12/],
  [{ dice: 4, script: '6121' }, /average 10\/4 → 3 .*median 3\/2 → 2 .*7\/2 → 4 += +9/],
])('the arithmetic follows %j', async (house, working) => {
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], house), STILL);
  await terminal.press(' ');
  expect(terminal.text).toMatch(working);
});

test('the last round is announced, and a tie has two winners', async () => {
  const house = { goal: 15, ending: 'round', headStart: [3], script: '44444\n55555' };
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], house), STILL);
  await terminal.press(' ');
  expect(terminal.text).toContain('Last round!');
  await terminal.press(' ');
  expect(terminal.text).toMatch(/The winners are Ann and Bob[\s\S]*Ann +15 +1 +12\.0/);
});
