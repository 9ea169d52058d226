import type { Workers } from '../lab/simulate.ts';
import type { Clock } from '../room/clock.ts';
import type { Stop } from '../room/store.ts';

interface Services {
  readonly clock: Clock;
  readonly workers: Workers;
}

/** The same clock and workers, except that every timer and job of theirs ends at the signal. */
export function withAbort(signal: AbortSignal, { clock, workers }: Services): Services {
  const pending = new Set<Stop>();
  signal.addEventListener('abort', () => {
    for (const stop of pending) stop();
  });

  function timer(kind: 'after' | 'whenIdle'): Clock['after'] {
    return (milliseconds, task) => {
      if (signal.aborted) return () => {};
      const stop = (): void => {
        pending.delete(stop);
        cancel();
      };
      const cancel = clock[kind](milliseconds, () => {
        pending.delete(stop);
        task();
      });
      pending.add(stop);
      return stop;
    };
  }

  return {
    clock: {
      now: () => clock.now(),
      isBusy: () => clock.isBusy(),
      after: timer('after'),
      whenIdle: timer('whenIdle'),
    },
    workers: {
      threads: workers.threads,
      advise: (question) => workers.advise(question, signal),
      simulate: (batch) => workers.simulate(batch, signal),
      judge: (positions) => workers.judge(positions, signal),
      rank: (openChoice) => workers.rank(openChoice, signal),
    },
  };
}
