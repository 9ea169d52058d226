/** What went wrong with a program, in words that a beginner can act on. */

import { parse } from 'node:path';
import type { FaultKind } from '../agents/program.ts';
import { printable, quote } from '../engine/text.ts';
import { namesIn } from '../storage/entries.ts';
import { causeOf, codeOf } from '../system/causes.ts';
import type { Child, Exit } from './child.ts';
import { type Language, languageOf } from './languages.ts';
import { LIMITS } from './sandbox.ts';
import { isNamedMain, type Submission } from './submission.ts';

export type Fault = readonly [kind: FaultKind, message: string];

interface Fixes {
  readonly debug: string;
  readonly flush: string;
}

const FIXES: Readonly<Record<Language, Fixes>> = {
  c: { debug: 'fprintf(stderr, ...)', flush: 'printf("%d\\n", number); fflush(stdout)' },
  cpp: { debug: 'std::cerr', flush: 'std::cout << number << std::endl' },
  java: { debug: 'System.err.println(...)', flush: 'System.out.println(number)' },
  python: { debug: 'print(..., file=sys.stderr)', flush: 'print(number, flush=True)' },
  javascript: { debug: 'console.error(...)', flush: 'console.log(number)' },
};
const OTHER_FIXES: Fixes = { debug: `in C++, ${FIXES.cpp.debug}`, flush: `in C++, ${FIXES.cpp.flush}` };

/** In milliseconds: how long a silent program is watched once its input is closed. */
const WATCH: number = 500;

function fixesFor(file: string): Fixes {
  const language = languageOf(file);
  return language ? FIXES[language] : OTHER_FIXES;
}

/** What a program printed. A colour's codes would be left out, and with them the cause. */
function quoted(line: string): string {
  return quote(
    line.replace(/(?![\t\r])\p{Cc}/gu, (code) => `\\x${code.charCodeAt(0).toString(16).padStart(2, '0')}`),
  );
}

export function numberIn(line: string): number | undefined {
  return /^\s*[-+]?\d+\s*$/.test(line) ? Number(line) : undefined;
}

function firstLine({ output }: Child): string {
  return output.split('\n', 1)[0];
}

function stray(file: string, what: string): Fault {
  return ['output', `it ${what}. Send debugging to standard error: ${fixesFor(file).debug}`];
}

export function unstartable(why: string): Fault {
  return ['unstartable', `it could not be started: ${why}`];
}

export const NOT_READING: Fault = ['output', 'it does not read its input. Read every line'];

export function wrongAnswer(file: string, line: string, most: number): Fault {
  if (numberIn(line) !== undefined)
    return ['output', `it answered ${quote(line.trim())}, but the moves are numbered from 1 to ${most}`];
  const shown = line.trim() === '' ? 'an empty line' : quoted(line);
  return stray(file, `printed ${shown} on standard output, which is only for a move's number`);
}

export function unasked(file: string, line: string): Fault {
  return stray(file, `printed ${quoted(line)} when no choice was open, and each choice takes one line`);
}

export function flood(file: string, child: Child): Fault {
  return stray(file, `flooded its standard output, starting with ${quote(firstLine(child))}`);
}

const NO_INTERPRETER: Fault = unstartable(
  'the interpreter on its #! line is missing, or that line has a Windows line ending',
);
const NOT_FOUND: RegExp =
  /No module named|cannot import|Cannot find (module|package)|No such file|ENOENT|not find or load|Unable to access|can.t open|cannot open|not found/i;

/** What the sandbox does to a program, by what the program then says. */
const LIMITS_MET: readonly (readonly [RegExp, string])[] = [
  [
    /MemoryError|bad_alloc|out of memory|allocation failed|Cannot allocate|AddressSanitizer/i,
    `A program has ${LIMITS.memoryMb} MB of memory`,
  ],
  [/Read-only file system|EROFS/i, 'A program can write only in its working folder'],
  [
    /^a segmentation fault$/,
    `It used memory that is not its own, or passed ${LIMITS.memoryMb} MB, or ${LIMITS.stackMb} MB of stack`,
  ],
  [
    /ModuleNotFoundError/,
    'A program has only the packages of the system, or of the virtual environment that Milepost runs in',
  ],
  [/No space left|File too large|SIGXFSZ/i, `A program can write ${LIMITS.scratchMb} MB`],
  [/unreachable|ENETUNREACH|name resolution|EAI_AGAIN/i, 'A program has no network'],
  [
    /can.t start new thread|Resource temporarily unavailable|EAGAIN/i,
    `A program can have ${LIMITS.processes} processes and threads, whose stacks count as memory`,
  ],
];

function fixFor({ folder, main, isLoneFile }: Submission, errors: readonly string[]): string | undefined {
  const words = new Set(
    errors.filter((line) => NOT_FOUND.test(line)).flatMap((line) => line.split(/[\s'"/\\:]+/)),
  );
  const isWanted = (name: string): boolean =>
    name !== main && (words.has(name) || words.has(parse(name).name));
  const neighbour = isLoneFile && namesIn(folder).find(isWanted);
  if (neighbour && isNamedMain(main))
    return `A lone file cannot see ${printable(neighbour)}. Name its folder instead, as in bot:${printable(folder)}/`;
  if (neighbour)
    return `A lone file cannot see ${printable(neighbour)}. Put them in a folder of their own, call this one main${parse(main).ext}, and name the folder, as in bot:./mine/`;
  return LIMITS_MET.find(([said]) => errors.some((line) => said.test(line)))?.[1];
}

export function exited(submission: Submission, exit: Exit, errors: readonly string[]): Fault {
  if ('error' in exit)
    return codeOf(exit.error) === 'ENOENT' ? NO_INTERPRETER : unstartable(causeOf(exit.error));
  if (/^(prlimit: failed to execute|sandbox-exec: execvp|\S*env:).*No such file/.test(errors[0]))
    return NO_INTERPRETER;
  if (exit.status === 0)
    return ['exit', 'it exited before it answered. Keep reading until the input ends, game after game'];
  const named = errors.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line));
  if (named && /^(Syntax|Indentation|Tab)Error/.test(named))
    return ['exit', `it has a syntax error (${named})`];
  const signal = exit.signal === 'SIGSEGV' ? 'a segmentation fault' : exit.signal;
  const cause = named ?? signal ?? `exit status ${exit.status}`;
  const fix = fixFor(submission, [...errors, cause]);
  return ['exit', `it crashed (${cause})${fix ? `. ${fix}` : ''}`];
}

export function late(milliseconds: number, why: string = 'It is too slow, or stuck in a loop'): Fault {
  return ['late', `it gave no answer within ${milliseconds / 1000} s. ${why}`];
}

/** Why a program has never answered. Closing its input tells, since a program that ends flushes its output. */
export async function silence(file: string, child: Child, milliseconds: number): Promise<Fault> {
  const { flush } = fixesFor(file);
  if (child.output !== '')
    return late(milliseconds, `It printed ${quote(child.output)} and did not end the line: ${flush}`);
  await child.closeInput(WATCH);
  if (!child.exit) return late(milliseconds, 'It is stuck in a loop, too slow, or not reading its input');
  if (child.output === '')
    return late(milliseconds, 'It printed nothing: answer each "choice" with a number');
  const held = `It held back ${quote(firstLine(child))} until its input ended`;
  return late(milliseconds, `${held}. Read one line at a time, and flush each answer: ${flush}`);
}
