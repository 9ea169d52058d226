import { expect, it, onTestFinished, vi } from 'vitest';
import { WriteQueue } from '../../source/storage/write-queue.ts';

it('makes one more write of the requests that come during a write, and never two at once', async () => {
  const [started, finishers] = [vi.fn(), []];
  const queue = new WriteQueue(() => new Promise((resolve) => started(finishers.push(resolve))));
  const first = queue.request();
  await vi.waitUntil(() => finishers[0], { interval: 1 });
  const later = [queue.request(), queue.request()];
  await new Promise(setImmediate);
  expect(started).toHaveBeenCalledTimes(1);
  finishers[0]('old');
  (await vi.waitUntil(() => finishers[1], { interval: 1 }))('new');
  expect(await Promise.all([first, ...later])).toEqual(['old', 'new', 'new']);
  expect(started).toHaveBeenCalledTimes(2);
});

it('holds a write back until a pause is over, or until it is flushed', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const write = vi.fn(async () => queue.pause(100));
  const queue = new WriteQueue(write);
  await queue.request();
  queue.request();
  await queue.catchUp();
  await vi.advanceTimersByTimeAsync(99);
  expect(write).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(write).toHaveBeenCalledTimes(2);
  queue.request();
  await queue.flush();
  expect(write).toHaveBeenCalledTimes(3);
});
