import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gameNamed } from '../../source/games/index.ts';
import { sessionOf } from '../../source/room/plan.ts';
import { playing } from '../support/hosts.ts';
import { SAME_THREAD } from '../support/same-thread.ts';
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

test('screens that open the odds of one turn work them out once, and outlast the one that began', async () => {
  const route = {
    to: 'game',
    session: sessionOf(playing('race', ['Ann', 'Bob']).plan, () => 1, expect.unreachable),
  };
  const gate = new AbortController();
  const released = once(gate.signal, 'abort');
  const opened = async (simulate) => {
    const terminal = await Terminal.open(route, { workers: { ...SAME_THREAD, simulate } });
    await terminal.press('o');
    return terminal;
  };
  const [second, third] = [vi.fn(SAME_THREAD.simulate), vi.fn(SAME_THREAD.simulate)];
  const first = await opened((batch) => released.then(() => SAME_THREAD.simulate(batch)));
  const others = [await opened(second), await opened(third)];
  expect(second).not.toHaveBeenCalled();

  first.display.close();
  gate.abort();
  await others[0].until('20,000');
  await others[1].until('20,000');
  expect(second).toHaveBeenCalled();
  expect(third).not.toHaveBeenCalled();
});
