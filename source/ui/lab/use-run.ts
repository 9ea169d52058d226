import { useEffect, useRef, useState } from 'react';
import { runExperiment } from '../../lab/run.ts';
import type { Study } from '../../lab/simulate.ts';
import { emptyTally, type Tally } from '../../lab/tally.ts';
import { useScreenContext } from '../context.ts';

/** In milliseconds. */
const REDRAW: number = 100;
/** The first batches take no time at all, so they are held back for the class to see the figures settle. */
const SLOWED_BATCHES: number = 40;

export interface Run {
  readonly tally: Tally;
  readonly running: boolean;
  /** Stops early, and keeps what there is. */
  readonly stop: () => void;
}

export function useRun(study: Study, slowly: boolean): Run {
  const { host, settings } = useScreenContext();
  const [state, setState] = useState({ tally: emptyTally(), running: true });
  const current = useRef({ stopped: false });

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new study starts a new run
  useEffect(() => {
    const { clock, workers } = host;
    const run = { stopped: false };
    current.current = run;
    const work = async (): Promise<void> => {
      let batches = 0;
      let drawnAt = clock.now();
      for await (const tally of runExperiment(study.experiment, study.games, workers)) {
        const slowed = slowly && settings.animation && batches++ < SLOWED_BATCHES;
        const due = drawnAt + REDRAW * (clock.isBusy() ? 10 : 1) - clock.now();
        if (slowed && !clock.isBusy()) await new Promise<void>((resolve) => clock.whenIdle(due, resolve));
        if (run.stopped) return;
        if (!slowed && due > 0 && tally.games < study.games) continue;
        drawnAt = clock.now();
        setState({ tally, running: tally.games < study.games });
      }
    };
    setState(({ tally }) => ({ tally, running: true }));
    work().catch(host.fail);
    return () => {
      run.stopped = true;
    };
  }, [study]);

  const stop = (): void => {
    current.current.stopped = true;
    setState({ ...state, running: false });
  };
  return { ...state, stop };
}
