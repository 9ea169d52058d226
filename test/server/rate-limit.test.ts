import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { range } from '../../source/engine/lists.ts';
import { rateLimit } from '../../source/server/rate-limit.ts';
import { FakeClock } from '../support/fake-clock.ts';

/** A socket with so many chunks waiting, each of which takes `cost` milliseconds to deal with. */
function reading(chunks, cost) {
  const [clock, socket] = [new FakeClock(), new PassThrough({ objectMode: true })];
  const state = { clock, socket, read: 0 };
  rateLimit(socket, clock);
  socket.on('data', () => {
    state.read++;
    clock.time += cost;
  });
  for (const chunk of range(chunks)) socket.write(chunk);
  return state;
}

test('a cheap paste is read with no pause, and a costly flood gets a hundredth of the time', async () => {
  const [paste, flood] = [reading(32, 2), reading(1000, 20)];
  await paste.clock.advance(100);
  expect(paste.read).toBe(32);
  await flood.clock.advance(1000);
  const burst = flood.read;
  await flood.clock.advance(60_000);
  expect([burst, flood.read - burst]).toEqual([21, 30]);
});

test('a stall costs ten seconds at most, and a closed socket leaves no timer', async () => {
  const stalled = reading(5, 3_600_000);
  await stalled.clock.advance(0);
  expect([...stalled.clock.timers].map(({ at }) => at - stalled.clock.time)).toEqual([10_000]);
  stalled.socket.destroy();
  await stalled.clock.advance(0);
  expect(stalled.clock.timers.size).toBe(0);
});
