import { expect, onTestFinished, test, vi } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { playing } from '../support/hosts.ts';
import { Terminal } from '../support/terminal.ts';

test('the odds panel lets others have their turn between exact positions', async () => {
  const terminal = await Terminal.open(playing('dice', ['Ann', 'Bob'], { goal: 1000 }), {
    settings: { animation: false },
  });
  await terminal.press(...Array(20).fill(' '));
  const { analysis } = gameNamed('dice');
  const { exact } = analysis;
  const order = [];
  const { clock } = terminal.host;
  const spy = vi.spyOn(analysis, 'exact').mockImplementation((...position) => {
    order.push('position');
    clock.after(0, () => order.push('other'));
    return exact(...position);
  });
  onTestFinished(() => spy.mockRestore());
  await terminal.press('o');
  await terminal.wait(1000);
  expect(terminal.text).toContain('Exact figures.');
  expect(order.filter((each) => each === 'position').length).toBeGreaterThan(10);
  expect(order.join()).not.toContain('position,position');
});
