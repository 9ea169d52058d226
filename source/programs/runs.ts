/** Many whole runs of a program, on one input. They share a sandbox, which takes longer to start than most runs. */

import { randomUUID } from 'node:crypto';
import { InputError } from '../engine/errors.ts';
import { causeOf } from '../system/causes.ts';
import { MEGABYTE } from '../system/files.ts';
import type { Built } from './build.ts';
import { CHANCE, chanceOfRun } from './chance.ts';
import { Child, type Ending, exitOf } from './child.ts';
import { HAS_GROUPS } from './leftovers.ts';

/**
 * For each line that it is sent, it runs the program, and then prints the line's first word and the status.
 * The input is piped: `rewind(stdin)`, which clears the keyboard on Windows, would start a file again.
 */
const LOOP: string = `input=$1; shift; echo
while read -r mark ${CHANCE}; do printf %s "$input" | (export ${CHANCE}; exec "$@" 2>&1); echo "$mark $?"; done`;
/** In milliseconds. */
const START_UP: number = 30_000;
const KILLED: Ending = { status: null, signal: 'SIGKILL' };

export interface Run {
  readonly number: number;
  /** Both streams, in order, cut at 1 MB. */
  readonly output: string;
  /** SIGKILL if it was late or cut. */
  readonly exit: Ending;
  /** It was stopped because it ran out of time. */
  readonly isLate: boolean;
  /** It was stopped because it printed too much. */
  readonly isCut: boolean;
}

interface Plan {
  /** All of its standard input, which then ends. */
  readonly input: string;
  /** The number of the first run. */
  readonly from?: number;
  /** In milliseconds, for each run. */
  readonly time: number;
  readonly signal?: AbortSignal;
}

async function startLoop(built: Built, input: string): Promise<Child> {
  if (!HAS_GROUPS) throw new InputError('homework cannot be run on Windows itself. Run Milepost in WSL 2.');
  const launch: Built['launch'] = (folder) => {
    const { command, environment } = built.launch(folder);
    return { command: ['/bin/sh', '-c', LOOP, 'sh', input, ...command], environment };
  };
  const child = new Child({ ...built, launch }, MEGABYTE);
  await child.waitFor(() => child.hasLine, START_UP);
  if (child.hasLine) return child;
  const cause = child.exit && 'error' in child.exit ? causeOf(child.exit.error) : child.lastErrors.at(-1);
  await child.kill();
  throw new InputError(`the sandbox does not start (${cause ?? 'it says nothing'}).`);
}

async function runIn(child: Child, number: number, time: number): Promise<Run> {
  const mark = randomUUID();
  const ending = new RegExp(`${mark} (\\d+)\n`);
  child.output = '';
  child.write(`${mark} ${chanceOfRun(number)}\n`);
  await child.waitFor(() => child.isFlooding || ending.test(child.output), time);
  const found = ending.exec(child.output);
  const isCut = !found && child.isFlooding;
  const isLate = !found && !isCut && !child.exit;
  const output = child.output
    .slice(0, Math.min(found?.index ?? MEGABYTE, MEGABYTE))
    .replace(/^Picked up JAVA_TOOL_OPTIONS.*\n/, '')
    .replaceAll(child.ownPaths, '');
  if (!found || child.isFlooding) await child.kill();
  return { number, output, exit: found ? exitOf(Number(found[1]), null, true) : KILLED, isLate, isCut };
}

/**
 * One run after another, for as long as they are asked for: leave the loop to end them. For a program that was built
 * with `variesChance`, the same number gives the same run. It throws the signal's reason.
 */
export async function* runs(
  built: Built,
  { input, from = 1, time, signal }: Plan,
): AsyncGenerator<Run, never> {
  let child: Child | undefined;
  const stop = (): void => void child?.kill();
  signal?.addEventListener('abort', stop);
  try {
    for (let number = from; ; number++) {
      if (!child || child.exit) child = await startLoop(built, input);
      signal?.throwIfAborted();
      const run = await runIn(child, number, time);
      signal?.throwIfAborted();
      yield run;
    }
  } finally {
    signal?.removeEventListener('abort', stop);
    await child?.kill();
  }
}
