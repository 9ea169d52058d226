import { expect, test } from 'vitest';
import { Terminal } from '../support/terminal.ts';
import { allScreens, SHORT_NAMES } from './screens.ts';

test('the end shows a whole score sheet where it fits, and otherwise its totals', async () => {
  const { route } = allScreens(SHORT_NAMES)['race with a score: the winner'].open();
  const terminal = await Terminal.open(route);
  await terminal.until(/The winner is[\s\S]*Trip completed[\s\S]*Score +\d+ +\d+/);
  await terminal.resize(60, 18);
  expect(terminal.text).toMatch(/Bob +\*{50}[\s\S]*The winner is[\s\S]*Score +\d+ +\d+/);
  expect(terminal.text).not.toContain('Trip completed');
});
