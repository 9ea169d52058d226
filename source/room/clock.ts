import type { Stop } from './store.ts';

export interface Clock {
  /** Milliseconds since some fixed moment. */
  now(): number;
  after(milliseconds: number, task: () => void): Stop;
  /** Like `after`, for drawing that nobody's key is waiting on: it runs later when the machine is busy. */
  whenIdle(milliseconds: number, task: () => void): Stop;
  /** Whether there is too much to do to begin an animation. */
  isBusy(): boolean;
}
