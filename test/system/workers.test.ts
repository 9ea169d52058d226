import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { threadedWorkers } from '../../source/system/workers.ts';

const threads = vi.hoisted(() => []);

vi.mock('node:worker_threads', () => ({
  Worker: class extends EventEmitter {
    ref = vi.fn();
    unref = vi.fn();
    postMessage = vi.fn();
    terminate = vi.fn();
    constructor() {
      super();
      threads.push(this);
    }
  },
}));

test('jobs that nobody wants are never begun, or lose their thread, and the next job runs', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [workers, channel] = [threadedWorkers(1), new AbortController()];
  const unwanted = Promise.allSettled(
    ['running', 'queued'].map((job) => workers.simulate(job, channel.signal)),
  );
  const wanted = workers.simulate('wanted');
  channel.abort();
  await vi.advanceTimersByTimeAsync(1000);
  expect(threads.map(({ postMessage }) => postMessage.mock.calls)).toEqual([
    [[[1, { batch: 'running' }]]],
    [[[1, { batch: 'wanted' }]]],
  ]);
  expect(threads.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  threads[1].emit('message', [1, 'tally']);
  expect([await wanted, ...(await unwanted).map(({ status }) => status)]).toEqual([
    'tally',
    'rejected',
    'rejected',
  ]);
});
