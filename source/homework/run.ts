/** The runs of a student's homework, and what the end of each says of it. */

import type { Breakdown } from '../engine/homework.ts';
import { commonest } from '../engine/marks.ts';
import { quote, sentence } from '../engine/text.ts';
import type { Built } from '../programs/build.ts';
import { type Ending, errorLinesIn } from '../programs/child.ts';
import { runs, type Run as WholeRun } from '../programs/runs.ts';

/** Processor time does not pass faster on a busy machine. The clock is only for a program that waits for ever. */
const RUN_LIMITS = { processorSeconds: 5, clockSeconds: 60 } as const;
/** In characters: the start of an endless output shows why, and is quick to check. */
const START_OF_FLOOD: number = 2 ** 15;
const ERROR_LINES: number = 12;

/** Where Python, Java, C++ and Node begin to report an exception. */
const REPORT: RegExp =
  /Traceback \(most recent|^ {2}File ".*", line \d|Exception in thread "|terminate called|^\S{1,300}(?:js|node:\S{1,300}):\d+$/m;
const THROWN: RegExp =
  /^(?:Exception in thread ".*?" )?([\w.$]*(?:Error|Exception)\b.*)|^\s*what\(\):\s*(.*)/;
const BAD_SYNTAX: RegExp = /^(Syntax|Indentation|Tab)Error/;
const NO_MORE_INPUT: RegExp =
  /EOFError|NoSuchElementException.*(No line found|\.Scanner\.)|ERR_USE_AFTER_CLOSE/s;
/** What a prompt looks like. */
const ASKS: RegExp = /\?|\b(enter|press|type|hit|input|choose|choice|please|invalid|try again)\b/i;
const WAITS: string = 'it waits for more input than the exercise gives';
const BY_ZERO: string = 'a division by zero';
const SIGNALS: Readonly<Record<string, string>> = {
  SIGSEGV: 'a segmentation fault, often from an index outside its array or a bad pointer',
  SIGFPE: BY_ZERO,
  SIGABRT: 'it was aborted',
};
/** The commonest exceptions, in words that a beginner knows. */
const PLAIN_CAUSES: readonly [thrown: RegExp, cause: string][] = [
  [
    /_M_range_check|^(?:array|basic_string)::at|^vector$|IndexOutOfBounds|^IndexError: .*index out of range/,
    'an index outside its array, list or string: the first is 0, and the last is the size minus 1',
  ],
  [/^ZeroDivisionError|ArithmeticException: \/ by zero/, BY_ZERO],
];

export interface Run {
  readonly output: string;
  /** The report of the exception that ended it, which is not in `output`. */
  readonly errors: readonly string[];
  /** The limit that stopped it, or else how it left. */
  readonly end: 'flood' | 'busy' | 'asleep' | Ending;
}

function runOf({ output, exit, isCut, isLate }: WholeRun): Run {
  if (isCut) return { output: output.slice(0, START_OF_FLOOD), errors: [], end: 'flood' };
  if (isLate || exit.signal === 'SIGXCPU')
    return { output: output.slice(0, START_OF_FLOOD), errors: [], end: isLate ? 'asleep' : 'busy' };
  const report = exit.status === 0 ? -1 : output.search(REPORT);
  if (report < 0) return { output, errors: [], end: exit };
  const errors = errorLinesIn(output.slice(report));
  // Java names the exception first, and Python last.
  errors.splice(ERROR_LINES / 2, errors.length - ERROR_LINES);
  return { output: output.slice(0, report), errors, end: exit };
}

/** One run after another, for as long as they are asked for. */
export async function* runsOf(built: Built, input: string, signal: AbortSignal): AsyncGenerator<Run, void> {
  const limit = [
    '/bin/sh',
    '-c',
    `ulimit -c 0; ulimit -S -t ${RUN_LIMITS.processorSeconds}; exec "$@"`,
    'sh',
  ];
  const launch: Built['launch'] = (folder) => {
    const { command, environment } = built.launch(folder);
    return { command: [...limit, ...command], environment };
  };
  for await (const run of runs({ ...built, launch }, { input, time: RUN_LIMITS.clockSeconds * 1000, signal }))
    yield runOf(run);
}

export function ranOutOfInput({ errors }: Run): boolean {
  return NO_MORE_INPUT.test(errors.join('\n'));
}

/** The last lines of an output, parted also after each prompt. */
function lastParts(output: string): string[] {
  return output
    .slice(-2000)
    .split(/\n|(?<=[?:>]) /)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** The question that fills the end of an output. */
function repeatedPrompt(output: string): string | undefined {
  const parts = lastParts(output);
  return commonest(parts).find(([part, times]) => ASKS.test(part) && 5 * times > parts.length)?.[0];
}

/** It may be one that every student was told to install. */
export function missingModule({ errors }: Run): string | undefined {
  const name = /(?:No module named|Cannot find (?:module|package)) '(\w[^']*)'/.exec(errors.join('\n'))?.[1];
  return name && `it needs the module ${quote(name)}, which neither the submission nor this machine has.`;
}

/** In words, if the run came to its end by asking for input that it was not given. */
export function unmetRequest(run: Run): string | undefined {
  const isOut = ranOutOfInput(run);
  if (!isOut && run.end !== 'flood') return undefined;
  const prompt = repeatedPrompt(run.output) ?? (isOut ? lastParts(run.output).at(-1) : undefined);
  if (prompt) return `${WAITS}, and keeps asking ${quote(prompt)}.`;
  return isOut ? `${WAITS}.` : undefined;
}

function whyEndless(run: Run): string {
  const { end } = run;
  if (end === 'asleep') return `the program had not ended after ${RUN_LIMITS.clockSeconds} s.`;
  if (end === 'busy')
    return `the program never ends: it was stopped after ${RUN_LIMITS.processorSeconds} s of computing. It is stuck in a loop, or waits in one for more input.`;
  return `the program never ends: ${unmetRequest(run) ?? 'its output goes on past the limit.'}`;
}

/** An exit status alone is no crash if there is a game, since a C program may end with any. */
export function breakdownOf(run: Run, hasGame: () => boolean): Breakdown | undefined {
  const { end, output, errors } = run;
  if (typeof end === 'string') return { status: 'endless', message: whyEndless(run) };
  if (end.status === 0) return undefined;
  const thrown = errors.map((line) => THROWN.exec(line)?.slice(1).join('')).findLast(Boolean);
  if (thrown && BAD_SYNTAX.test(thrown) && output === '')
    return { status: 'no-compile', message: `the program does not compile: ${thrown}.` };
  if (!thrown && !end.signal && hasGame()) return undefined;
  const plain = thrown && PLAIN_CAUSES.find(([pattern]) => pattern.test(thrown))?.[1];
  const cause =
    plain ?? thrown ?? (end.signal ? (SIGNALS[end.signal] ?? end.signal) : `exit status ${end.status}`);
  const why = ranOutOfInput(run) ? ` ${sentence(WAITS)}` : '';
  return { status: 'crashed', message: `the program crashed (${cause}).${why}` };
}
