import type { Clock } from '../room/clock.ts';
import { runIsolated, type Stop } from '../room/store.ts';

/** In milliseconds: how often the load is measured, and how long it counts as busy at least. */
const WINDOW: number = 250;
const LEAST_BUSY: number = 5000;
/** In milliseconds: how long idle tasks may run before keys are looked for again. */
const SLICE: number = 4;
const BUSY_SHARE: number = 0.7;
/** In milliseconds: an idle task that has waited so long makes it busy at once. */
const LATE: number = 80;

function after(milliseconds: number, task: () => void): Stop {
  if (milliseconds <= 0) {
    const immediate = setImmediate(task);
    return () => clearImmediate(immediate);
  }
  const timer = setTimeout(task, milliseconds);
  return () => clearTimeout(timer);
}

/** For one terminal, which has the machine to itself. */
export const OWN_CLOCK: Clock = {
  // Node takes a millisecond to load `performance`.
  now: () => process.uptime() * 1000,
  after,
  whenIdle: after,
  isBusy: () => false,
};

/** For many terminals. Idle tasks run in short slices, and any keys that have arrived go in between. */
export function sharedClock(): Clock {
  /** Each task, with the time since when it has waited. */
  const waiting = new Map<() => void, number>();
  let running = false;
  let sample = { at: performance.now(), load: performance.eventLoopUtilization() };
  let busyUntil = 0;

  async function runNext(): Promise<void> {
    const start = performance.now();
    for (const [task, since] of waiting) {
      // One that has come meanwhile lets the keys go first.
      if (since > start || performance.now() > start + SLICE) break;
      if (start - since > LATE) busyUntil = start + LEAST_BUSY;
      waiting.delete(task);
      runIsolated(task);
      // React draws what a task has changed in a microtask, which must count towards the slice.
      await undefined;
    }
    running = waiting.size > 0;
    if (running) setImmediate(runNext);
  }

  function whenIdle(milliseconds: number, task: () => void): Stop {
    const own = (): void => task();
    const join = (): void => {
      waiting.set(own, performance.now());
      if (!running) setImmediate(runNext);
      running = true;
    };
    const stop = milliseconds > 0 ? after(milliseconds, join) : join();
    return () => {
      stop?.();
      waiting.delete(own);
    };
  }

  function isBusy(): boolean {
    const now = performance.now();
    if (now - sample.at > WINDOW) {
      if (performance.eventLoopUtilization(sample.load).utilization > BUSY_SHARE)
        busyUntil = now + LEAST_BUSY;
      sample = { at: now, load: performance.eventLoopUtilization() };
    }
    return now < busyUntil;
  }

  return { ...OWN_CLOCK, whenIdle, isBusy };
}
