import { expect, test } from 'vitest';
import { planFor } from '../support/hosts.ts';
import { playedUntil } from '../support/sessions.ts';
import { KEY, Terminal } from '../support/terminal.ts';

const open = (game, names, turns) =>
  Terminal.open(
    playedUntil(planFor(game, names), (now) => now.number >= turns),
    { settings: { animation: false } },
  );

test('the header says how far back the game is, and dropping many turns asks first', async () => {
  const terminal = await open('mille', ['Ann', 'bot:easy'], 93);
  await terminal.press(KEY.home);
  expect(terminal.header).toContain('turn 0 of 93');
  await terminal.press('d', '1');
  expect(terminal.text).toMatch(/drops the 93 turns/);
  await terminal.press('n');
  expect(terminal.header).toContain('turn 0 of 93');
  await terminal.press('d', '1', 'y');
  expect(terminal.text).toMatch(/You discard/);
  expect(terminal.header).not.toContain('of 93');
});

test('"what if?" asks too, but not for a round or less', async () => {
  const terminal = await open('race', ['Ann', 'Bob'], 10);
  await terminal.press('u', 'u', 'f', KEY.enter);
  expect(terminal.header).toMatch(/turn 9 ·/);
  await terminal.press('u', 'u', 'u', 'f', KEY.enter);
  expect(terminal.text).toMatch(/drops the 3 turns/);
});
