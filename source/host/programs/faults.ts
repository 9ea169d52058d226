/** What went wrong with a program, in words that a beginner can act on. */

import { extname } from 'node:path';
import type { FaultKind } from '../../agents/program.ts';
import { quote } from '../../engine/text.ts';
import type { Child, Exit } from './child.ts';
import { whyUnstarted } from './launch.ts';

export type Fault = readonly [kind: FaultKind, message: string];

interface Cures {
  readonly debug: string;
  readonly flush: string;
}

const JAVASCRIPT: Cures = { debug: 'console.error(...)', flush: 'console.log(number)' };
const CURES: Readonly<Record<string, Cures>> = {
  '.py': { debug: 'print(..., file=sys.stderr)', flush: 'print(number, flush=True)' },
  '.js': JAVASCRIPT,
  '.mjs': JAVASCRIPT,
};
const OTHER_CURES: Cures = { debug: 'in C++, std::cerr', flush: 'in C++, std::cout << number << std::endl' };

/** In milliseconds: how long a silent program is watched once its input is closed. */
const WATCH: number = 500;

function curesFor(file: string): Cures {
  return CURES[extname(file).toLowerCase()] ?? OTHER_CURES;
}

export function numberIn(line: string): number | undefined {
  return /^\s*[-+]?\d+\s*$/.test(line) ? Number(line) : undefined;
}

function firstLine({ output }: Child): string {
  return output.split('\n', 1)[0];
}

function stray(file: string, what: string): Fault {
  return ['output', `it ${what}. Send debugging to standard error: ${curesFor(file).debug}`];
}

export function unstartable(why: string): Fault {
  return ['unstartable', `it could not be started: ${why}`];
}

export const NOT_READING: Fault = ['output', 'it does not read its input. Read every line'];

export function wrongAnswer(file: string, line: string, most: number): Fault {
  if (numberIn(line) !== undefined)
    return ['output', `it answered ${quote(line.trim())}, but the moves are numbered from 1 to ${most}`];
  const shown = line.trim() === '' ? 'an empty line' : quote(line);
  return stray(file, `printed ${shown} on standard output, which is only for a move's number`);
}

export function unasked(file: string, line: string): Fault {
  return stray(file, `printed ${quote(line)} when no choice was open, and each choice takes one line`);
}

export function flood(file: string, child: Child): Fault {
  return stray(file, `flooded its standard output, starting with ${quote(firstLine(child))}`);
}

export function exited(file: string, exit: Exit, errors: readonly string[]): Fault {
  if ('error' in exit) return unstartable(whyUnstarted(file, exit.error));
  if (exit.status === 0)
    return ['exit', 'it exited before it answered. Keep reading until the input ends, game after game'];
  const named = errors.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line));
  if (named && /^(Syntax|Indentation|Tab)Error/.test(named))
    return ['exit', `it has a syntax error (${named})`];
  const signal = exit.signal === 'SIGSEGV' ? 'a segmentation fault' : exit.signal;
  return ['exit', `it crashed (${named ?? signal ?? `exit status ${exit.status}`})`];
}

export function late(milliseconds: number, why: string = 'It is too slow, or stuck in a loop'): Fault {
  return ['late', `it gave no answer within ${milliseconds / 1000} s. ${why}`];
}

/** Why a program has never answered. Closing its input tells, since a program that ends flushes its output. */
export async function silence(file: string, child: Child, milliseconds: number): Promise<Fault> {
  const { flush } = curesFor(file);
  if (child.output !== '')
    return late(milliseconds, `It printed ${quote(child.output)} and did not end the line: ${flush}`);
  await child.closeInput(WATCH);
  if (!child.exit) return late(milliseconds, 'It is stuck in a loop, too slow, or not reading its input');
  if (child.output === '')
    return late(milliseconds, 'It printed nothing: answer each "choice" with a number');
  const held = `It held back ${quote(firstLine(child))} until its input ended`;
  return late(milliseconds, `${held}. Read one line at a time, and flush each answer: ${flush}`);
}
