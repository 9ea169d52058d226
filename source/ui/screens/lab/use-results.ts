import { useEffect, useRef, useState } from 'react';
import type { LabWork } from '../../../lab/make-state.ts';
import type { Study, Workers } from '../../../lab/simulate.ts';
import { useScreenContext } from '../../context/screen.ts';

/** In milliseconds. */
const REDRAW: number = 100;
/** The first results take no time at all, so they are held back for the class to see the figures settle. */
const SLOWED = { results: 100, wait: 40 } as const;

export interface LiveResults<Result> {
  readonly latest?: Result;
  readonly status: LabWork['status'];
  /** Stops early, and keeps what there is. */
  readonly stop: () => void;
}

/** Plays each new study, and gives its results as they grow. */
export function useResults<Result>(
  study: Study | undefined,
  play: (study: Study, workers: Workers) => AsyncGenerator<Result>,
  slowly: boolean,
): LiveResults<Result> {
  const { host, settings } = useScreenContext();
  const [state, setState] = useState<Omit<LiveResults<Result>, 'stop'> & { readonly study: Study }>();
  const current = useRef({ stopped: false });

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new study starts a new run
  useEffect(() => {
    if (!study) return;
    const { clock, workers } = host;
    const run = { stopped: false };
    current.current = run;
    const work = async (): Promise<void> => {
      let toSlow = slowly && settings.animation ? SLOWED.results : 0;
      let drawnAt = clock.now();
      let latest: Result | undefined;
      for await (const result of play(study, workers)) {
        if (result !== latest && toSlow-- > 0 && !clock.isBusy())
          await new Promise<void>((resolve) => clock.whenIdle(SLOWED.wait, resolve));
        if (run.stopped) return;
        latest = result;
        if (clock.now() < drawnAt + REDRAW * (clock.isBusy() ? 10 : 1)) continue;
        drawnAt = clock.now();
        setState({ study, latest, status: 'running' });
      }
      if (!run.stopped) setState({ study, latest, status: 'done' });
    };
    work().catch(host.fail);
    return () => {
      run.stopped = true;
      setState(undefined);
    };
  }, [study]);

  const { latest, status = 'running' } = (state?.study === study && state) || {};
  const stop = (): void => {
    if (!study || status !== 'running') return;
    current.current.stopped = true;
    setState({ study, latest, status: 'stopped' });
  };
  return { latest, status, stop };
}
