import type { Socket } from 'node:net';
import type { Clock } from '../room/clock.ts';
import type { Stop } from '../room/store.ts';

/** Of the server's time, the share that may go on reading one connection. */
const SHARE: number = 0.01;
/** In milliseconds: the reading that a quiet connection has in hand, which is enough for a huge paste. */
const BURST: number = 400;
/** In milliseconds. A machine that stalls in the middle of a read must not silence its client for long. */
const LONGEST_PAUSE: number = 10_000;

/**
 * Reads a socket one chunk at a time, and pauses it for as long as its chunks have cost too much.
 * Bytes are no measure of that: a paste is cheap, and the same bytes as tiny or compressed packets are not.
 */
export function rateLimit(socket: Socket, clock: Clock): void {
  let paidUntil = 0;
  let stopPausing: Stop | undefined;
  socket.once('close', () => stopPausing?.());
  socket.prependListener('data', () => {
    const start = clock.now();
    socket.pause();
    // By then ssh2 has dealt with the chunk, and no screen has begun to answer it.
    process.nextTick(() => {
      const now = clock.now();
      const free = now + BURST / SHARE;
      paidUntil = Math.min(Math.max(paidUntil, now) + (now - start) / SHARE, free + LONGEST_PAUSE);
      if (!socket.destroyed) stopPausing = clock.after(paidUntil - free, () => socket.resume());
    });
  });
}
