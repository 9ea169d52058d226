import { expect, onTestFinished, test, vi } from 'vitest';
import { createStore } from '../../source/room/store.ts';
import { sharedClock } from '../../source/system/clock.ts';
import { settle } from '../support/fake-clock.ts';

/** The errors that would reach the process uncaught. */
function uncaught() {
  const errors = [];
  const spy = vi.spyOn(globalThis, 'queueMicrotask').mockImplementation((task) =>
    Promise.resolve()
      .then(task)
      .catch((error) => errors.push(error)),
  );
  onTestFinished(() => spy.mockRestore());
  return errors;
}

const faulty = () => JSON.parse('{');

test('a listener that throws stops neither the others nor the setter, and is reported', async () => {
  const [errors, store, heard] = [uncaught(), createStore(0), vi.fn()];
  store.subscribe(faulty);
  store.subscribe(heard);
  store.set(1);
  await settle();
  expect([heard.mock.calls.length, errors]).toEqual([1, [expect.any(SyntaxError)]]);
});

test('a listener that an earlier one has stopped hears nothing', () => {
  const [store, heard] = [createStore(0), vi.fn()];
  store.subscribe(() => stop());
  const stop = store.subscribe(heard);
  store.set(1);
  expect(heard).not.toHaveBeenCalled();
});

test('an idle task that throws stops no other, now or later, and is reported', async () => {
  const [errors, clock] = [uncaught(), sharedClock()];
  clock.whenIdle(0, faulty);
  for (const wait of [0, 1]) await new Promise((resolve) => clock.whenIdle(wait, resolve));
  expect(errors).toEqual([expect.any(SyntaxError)]);
});
