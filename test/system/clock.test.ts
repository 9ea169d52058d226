import { expect, onTestFinished, test, vi } from 'vitest';
import { sharedClock } from '../../source/system/clock.ts';

/** A shared clock whose time moves only when it is told to. */
function stoppedClock() {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return { clock: sharedClock(), spend: (milliseconds) => (now += milliseconds) };
}

test('a key goes between idle tasks whose drawing, in a microtask, has used up the slice', async () => {
  const { clock, spend } = stoppedClock();
  const order = [];
  clock.whenIdle(0, () => queueMicrotask(() => spend(10)));
  setImmediate(() => order.push('key'));
  await new Promise((resolve) => clock.whenIdle(0, () => resolve(order.push('second'))));
  expect(order).toEqual(['key', 'second']);
});

test.each([
  [10, false],
  [100, true],
])('after an idle task has waited %i ms, being busy is %s', async (wait, busy) => {
  const { clock, spend } = stoppedClock();
  const done = new Promise((resolve) => clock.whenIdle(0, resolve));
  spend(wait);
  await done;
  expect(clock.isBusy()).toBe(busy);
});
