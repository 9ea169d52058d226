/** Runs a program as often as it takes to be sure of it. */

import {
  type Exercise,
  type Input,
  isOk,
  type Marking,
  type Mistake,
  type RunChecker,
  type RunMarking,
  unchecked,
} from '../engine/homework.ts';
import { breakdownOf, missingModule, type Run, ranOutOfInput, unmetRequest } from './run.ts';

/** Two alike may be a poor seed's luck. */
const RUNS_TO_CALL_FIXED: number = 3;

/** Some cases never come up in a wrong program's games, so it gets only this share of the most runs. */
const SHARE_WHEN_WRONG: number = 0.3;

export interface Verdict extends Marking {
  readonly runs: number;
  /** The run that the verdict's lines are in. */
  readonly run?: Run;
  /** For each mistake that showed only in another run. */
  readonly otherRuns?: ReadonlyMap<Mistake, Run>;
  /** What the program needs beyond the exercise's input. */
  readonly remark?: string;
  /** Whether every run had the same chance, so that only one game could be judged. */
  readonly isFixed?: boolean;
}

/** The same runs whenever it is called, each with its own chance. */
export type Runner = (input: string) => AsyncIterable<Run>;

interface Judged {
  readonly run: Run;
  readonly marking: RunMarking;
  readonly remark?: string;
}

const WAITS_AT_END: string = 'After its game it waits for more input, and fails when there is none.';

function judged(run: Run, check: RunChecker, exercise: Exercise): Judged {
  const alone = (): Marking => exercise.newRunChecker()(run.output);
  if (ranOutOfInput(run) && isOk(alone().status))
    return { run, marking: check(run.output), remark: WAITS_AT_END };
  const breakdown = breakdownOf(run, () => alone().rolls > 0);
  return { run, marking: check(run.output, breakdown) };
}

function stillUnshown(before: Marking['unshown'] | undefined, { unshown }: Marking): Marking['unshown'] {
  return unshown.filter(({ id }) => before?.some((each) => each.id === id) ?? true);
}

async function tryInput(runner: Runner, input: Input, exercise: Exercise): Promise<Verdict> {
  const check = exercise.newRunChecker();
  /** The run that has most to say. */
  let worst: Judged | undefined;
  let unshown: Marking['unshown'] | undefined;
  const outcomes = new Set<string>();
  let runs = 0;
  for await (const run of runner(input.text)) {
    const latest = judged(run, check, exercise);
    const { status, warning } = latest.marking;
    runs++;
    outcomes.add(latest.marking.outcomes);
    unshown = stillUnshown(unshown, latest.marking);
    if (!worst || !isOk(status) || worst.marking.status === 'right') worst = latest;
    const isFixed = isOk(status) && outcomes.size === 1 && runs >= RUNS_TO_CALL_FIXED;
    const isSure = !isOk(status) || isFixed || (unshown.length === 0 && !warning);
    if (!isSure && runs < exercise.mostRuns) continue;
    const remark = input.remark ?? worst.remark;
    const verdict = { ...worst.marking, unshown, warning, runs, run: worst.run, remark, isFixed };
    return remark && verdict.status === 'right' ? { ...verdict, status: 'format' } : verdict;
  }
  throw new Error('the runs came to an end');
}

/** A mistake that shows in every game must not hide one that is rare. */
async function withRarerMistakes(
  verdict: Verdict,
  runner: Runner,
  input: Input,
  exercise: Exercise,
): Promise<Verdict> {
  if (verdict.status !== 'wrong') return verdict;
  const check = exercise.newRunChecker();
  const mistakes = [...verdict.mistakes];
  const otherRuns = new Map<Mistake, Run>();
  const outcomes = new Set<string>();
  let { unshown } = verdict;
  let runs = 0;
  for await (const run of runner(input.text)) {
    const { marking } = judged(run, check, exercise);
    const known = new Set(mistakes.map(({ kind }) => kind));
    for (const mistake of marking.mistakes.filter(({ kind }) => !known.has(kind))) {
      mistakes.push(mistake);
      otherRuns.set(mistake, run);
    }
    const found = { ...verdict, mistakes, otherRuns, runs: ++runs };
    if (marking.status === 'crashed' || marking.status === 'endless')
      return { ...found, status: marking.status };
    unshown = stillUnshown(unshown, marking);
    const isFixed = outcomes.add(marking.outcomes).size === 1 && runs >= RUNS_TO_CALL_FIXED;
    if (isFixed || unshown.length === 0 || runs >= SHARE_WHEN_WRONG * exercise.mostRuns) return found;
  }
  throw new Error('the runs came to an end');
}

/** Whether the program got through a game on its input. */
const hasPlayed = ({ status, runs }: Verdict): boolean => runs > 1 || isOk(status) || status === 'wrong';

/** With the exercise's own input, unless the program fails at once with that, and does better with another. */
export async function tryProgram(runner: Runner, exercise: Exercise): Promise<Verdict> {
  const [own, ...others] = exercise.inputs;
  const first = await tryInput(runner, own, exercise);
  const isSettled = first.runs > 1 || first.status === 'no-compile' || first.run?.end === 'asleep';
  for (const input of isSettled ? [] : others) {
    const other = await tryInput(runner, input, exercise);
    if (isOk(other.status) || (hasPlayed(other) && !hasPlayed(first)))
      return withRarerMistakes(other, runner, input, exercise);
  }
  const request = first.rolls === 0 && first.run && (unmetRequest(first.run) ?? missingModule(first.run));
  if (request)
    return { ...unchecked(`${request} So its game never began.`), runs: first.runs, run: first.run };
  return withRarerMistakes(first, runner, own, exercise);
}
