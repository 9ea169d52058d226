import { useEffect, useMemo, useRef, useState } from 'react';
import { clamp, range } from '../../../engine/lists.ts';
import { checkOptions, fittedTo } from '../../../engine/options.ts';
import { gameNamed } from '../../../games/index.ts';
import { isSameStudy, NO_COMPARISON, refitted, withRepeats, withRun } from '../../../lab/comparison.ts';
import { type LabWork, labStateOf, SHORT_RUNS_PAGE } from '../../../lab/make-state.ts';
import { MOST_GAMES, repeatStudy, runTraced, SHORT_RUNS, usualGames } from '../../../lab/run.ts';
import type { Study, Workers } from '../../../lab/simulate.ts';
import type { LabState } from '../../../lab/state.ts';
import { emptyTally } from '../../../lab/tally.ts';
import type { Plan } from '../../../room/plan.ts';
import { cycled } from '../../components/form.tsx';
import { useHost, useScreenContext } from '../../context/screen.ts';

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

const FEWEST_GAMES: number = 10;

export interface LabControls {
  readonly study: Study;
  readonly state: LabState;
  readonly stop: () => void;
  readonly runAgain: () => void;
  /** Ten times more games, or fewer, in the long run or in each short one. Undefined at the limit. */
  readonly scaled: (direction: number) => (() => void) | undefined;
  /** It throws an InputError for rules that do not go together. */
  readonly changeRules: (plan: Plan, keepsPresent: boolean) => void;
  readonly turnPage: (direction: number) => void;
  readonly changeSide: (direction: number) => void;
  readonly fitAxes: () => void;
}

function usualShortRun({ experiment: { game, options } }: Study): number {
  return gameNamed(game).traits(options).costly ? FEWEST_GAMES : 100;
}

/** Rules that make games much slower or quicker bring their own number of games. */
function studyWith({ experiment, games }: Study, { game, seats, options: chosen }: Plan): Study {
  const options = seats === experiment.seats ? chosen : fittedTo(game, chosen, seats);
  checkOptions(game, options, seats);
  const { bots } = experiment;
  const levels =
    bots && game.traits(options).choices
      ? range(game.sides(seats)).map((side) => bots[side] ?? 'normal')
      : undefined;
  const changed = { ...experiment, seats, options, bots: levels };
  return {
    experiment: changed,
    games: usualGames(changed) === usualGames(experiment) ? games : usualGames(changed),
  };
}

/** Runs the lab's experiments, and keeps the earlier ones to compare. */
export function useLab(given: Study, exactHidden: boolean): LabControls {
  const host = useHost();
  const [{ study, number, slowly }, setPresent] = useState({ study: given, number: 1, slowly: true });
  const [shortRun, setShortRun] = useState(usualShortRun(given));
  const [comparison, setComparison] = useState(NO_COMPARISON);
  const [page, setPage] = useState(0);
  const [chosenSide, setSide] = useState(0);
  const { experiment } = study;
  const sides = range(gameNamed(experiment.game).sides(experiment.seats));
  const side = Math.min(chosenSide, sides.length - 1);
  const onShortRuns = page === SHORT_RUNS_PAGE;

  const shortStudy = useMemo(() => ({ experiment, games: shortRun }), [experiment, shortRun]);
  const long = useResults(study, runTraced, slowly);
  const short = useResults(onShortRuns ? shortStudy : undefined, repeatStudy, true);
  const { status, stop } = onShortRuns ? short : long;
  const run = useMemo(
    () => ({ ...study, number, ...(long.latest ?? { tally: emptyTally(), trace: [] }) }),
    [study, number, long.latest],
  );
  const repeats = useMemo(() => ({ ...shortStudy, runs: short.latest ?? [] }), [shortStudy, short.latest]);
  const state = useMemo(
    () => labStateOf({ first: given.experiment, run, repeats, comparison, page, side, status, exactHidden }),
    [given, run, repeats, comparison, page, side, status, exactHidden],
  );

  const start = (next: Study, keepsPresent: boolean = true): void => {
    const kept = keepsPresent ? withRun(withRepeats(comparison, repeats), run) : comparison;
    setComparison(kept);
    setPresent({
      study: next,
      number: (kept.runs.at(-1)?.number ?? 0) + 1,
      slowly: next.experiment.seed !== experiment.seed,
    });
    if (usualShortRun(next) !== usualShortRun(study)) setShortRun(usualShortRun(next));
  };
  const scaled: LabControls['scaled'] = (direction) => {
    const [now, most] = onShortRuns ? [shortRun, MOST_GAMES / SHORT_RUNS] : [study.games, MOST_GAMES];
    const games = clamp(Math.round(now * 10 ** direction), Math.min(now, FEWEST_GAMES), most);
    if (games === now) return undefined;
    if (!onShortRuns) return () => start({ experiment, games });
    return () => {
      setComparison(withRepeats(comparison, repeats));
      setShortRun(games);
    };
  };
  return {
    study,
    state,
    stop,
    scaled,
    runAgain: () => start({ ...study, experiment: { ...experiment, seed: host.newSeed(false) } }),
    changeRules: (plan, keepsPresent) => {
      const next = studyWith(study, plan);
      if (!isSameStudy(next, study)) start(next, keepsPresent);
    },
    turnPage: (direction) => {
      setComparison(withRepeats(comparison, repeats));
      setPage(cycled(range(state.pages.length), page, direction));
    },
    changeSide: (direction) => setSide(cycled(sides, side, direction)),
    fitAxes: () => setComparison(refitted(comparison, run)),
  };
}
