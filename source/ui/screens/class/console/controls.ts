import { useCallback } from 'react';
import type { Classroom } from '../../../../classroom/classroom.ts';
import { type ConsoleState, type Shown, STEPS, type Step } from '../../../../classroom/console-state.ts';
import { GAMES } from '../../../../games/index.ts';
import type { Plan, Route } from '../../../../room/plan.ts';
import { type ClassContext, type Host, planAt } from '../../../context/host.ts';
import { useClass, useScreenContext, useWatched } from '../../../context/screen.ts';
import type { Binding, Bindings } from '../../../input/use-keys.ts';
import { useNamesKey } from '../hidden-names.ts';

/** About as many games as a class plays, so that the lab starts as unsure as the pool. */
const FIRST_RUN: number = 100;

/** What the console's screens share. */
export interface Controls extends ClassContext {
  readonly consoleState: ConsoleState;
  readonly setConsoleState: (change: Partial<ConsoleState>) => void;
  /** The rules that the lesson is about just now. */
  readonly plan: () => Plan;
  readonly goTo: (step: Step) => void;
  readonly simulate: (plan: Plan) => void;
  readonly stepKey: Binding;
  /** That key, and those for the pause, the odds and the names. */
  readonly keys: Bindings;
  /** The key that puts this on everybody's screen, or takes off what is there. */
  readonly showKey: (wanted: Shown | undefined) => Binding | undefined;
}

function lessonPlan(host: Host, { lesson, console }: Classroom): Plan {
  const { round, question, pools } = lesson.get();
  const played = round ?? pools.at(-1);
  const asked = GAMES.find(({ questions }) => questions?.some(({ text }) => text === question?.text));
  const game = played?.game ?? asked ?? GAMES.find(({ questions }) => questions) ?? GAMES[0];
  return console.get().proposal ?? { ...planAt(host, game), seats: played?.seats ?? game.usualSeats };
}

function labRoute(host: Host, { game, seats, options }: Plan): Route {
  const experiment = { game: game.id, seats, options, seed: host.newSeed(false) };
  return { to: 'lab', study: { experiment, games: FIRST_RUN }, skipsSetup: true };
}

/** The console opens where the lesson was left. */
export function openingRoute(host: Host): Route {
  const classroom = host.inClass?.classroom;
  return classroom?.console.get().isInLab ? labRoute(host, lessonPlan(host, classroom)) : { to: 'menu' };
}

export function useControls(): Controls {
  const inClass = useClass();
  const { host, go } = useScreenContext();
  const { classroom, me } = inClass;
  const { lesson } = classroom;
  const consoleState = useWatched(classroom.console);
  const setConsoleState = useCallback(
    (change: Partial<ConsoleState>) => classroom.console.set({ ...classroom.console.get(), ...change }),
    [classroom],
  );
  const { shown } = classroom.get();
  const { oddsHidden } = lesson.get();
  const namesKey = useNamesKey();

  const plan = (): Plan => lessonPlan(host, classroom);
  /** A class that is looking at the pool or the lab follows the teacher from one to the other. */
  const takeAlong = (kind: 'pool' | 'lab'): void => {
    if (shown?.kind === (kind === 'pool' ? 'lab' : 'pool')) classroom.show(me, { kind });
  };
  const simulate = (rules: Plan): void => {
    takeAlong('lab');
    go(labRoute(host, rules));
  };
  const goTo = (step: Step): void => {
    if (step === 'simulate') {
      simulate(plan());
      return;
    }
    if (step === 'pool') takeAlong('pool');
    setConsoleState({ step });
    go({ to: 'menu' });
  };
  const isPaused = shown?.kind === 'pause';
  const showKey = (wanted: Shown | undefined): Binding | undefined => {
    const stops = shown && (!wanted || wanted.kind === 'table' || wanted.kind === shown.kind);
    if (stops)
      return {
        key: 'everyone',
        label: 'stop showing',
        quiet: isPaused,
        run: () => classroom.show(me, undefined),
      };
    return wanted && { key: 'everyone', run: () => classroom.show(me, wanted) };
  };
  const stepKey: Binding = { key: 'step', quiet: true, run: (pressed) => goTo(STEPS[Number(pressed) - 1]) };
  const keys: Bindings = [
    stepKey,
    {
      key: 'pause',
      label: isPaused ? 'carry on' : undefined,
      kept: isPaused,
      run: () => classroom.show(me, isPaused ? undefined : { kind: 'pause' }),
    },
    { key: 'hideOdds', quiet: true, run: () => lesson.hideOdds(me, !oddsHidden) },
    namesKey,
  ];
  return { ...inClass, consoleState, setConsoleState, plan, goTo, simulate, stepKey, keys, showKey };
}
