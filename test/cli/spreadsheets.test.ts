import { expect, test } from 'vitest';
import { newHome } from '../support/command.ts';
import { fixtureText } from '../support/matches.ts';

test.concurrent.each([
  'check dice Zoë.txt',
  'tournament race easy normal --games 2 --seed 1',
  'odds dice --games 10 --seed 1',
])('%s --csv starts a file with a byte-order mark, and a pipe without', async (line) => {
  const home = newHome();
  home.write('Zoë.txt', fixtureText('homework/dice-handout.txt'));
  const { out } = await home.run(`${line} --csv`);
  expect(out).toMatch(/^[a-z]/);
  await home.run(`${line} --csv`, '', 'exec >sheet.csv');
  await home.run(`${line} --csv`, '', 'exec >>sheet.csv');
  expect(home.read('sheet.csv')).toBe(`\ufeff${out}${out}`);
  await home.run(`${line} --json`, '', 'exec >figures.json');
  expect(home.read('figures.json')).toMatch(/^\{/);
});
