/** One run of a compiler, confined, and what it says. */

import { chmodSync, mkdirSync } from 'node:fs';
import { printable } from '../engine/text.ts';
import { startIn } from './child.ts';
import { endGroup, watchGroup } from './leftovers.ts';
import { COMPILER_LIMITS, type Sandbox } from './sandbox.ts';

/** In a program's folder: what Milepost adds. A submission has no hidden files. */
export const OWN: string = '.milepost';

const MOST_SAID: number = 2 ** 16;
const MOST_LINES: number = 12;
const WIDTH: number = 200;
const NOISE: RegExp =
  /^Picked up JAVA_TOOL|^compilation terminated|^collect2:|^\d+ errors?$|^Note: |^ in function .*:$/;

/** The student's fault. Its message begins with "it". */
export class CompileError extends Error {
  /** The compiler's first errors, safe to print. */
  readonly lines: readonly string[];

  constructor(lines: readonly string[], message?: string) {
    const first = lines.find((line) => /\berror\b/.test(line)) ?? lines.at(0);
    super(message ?? `it does not compile${first ? ` (${first})` : ''}`);
    this.lines = lines;
  }
}

function errorIn(said: string): CompileError {
  if (/out of memory|memory exhausted|OutOfMemoryError/.test(said))
    return new CompileError([], `it does not compile in ${COMPILER_LIMITS.memoryMb} MB of memory`);
  if (/undefined reference to .main'/.test(said))
    return new CompileError([], 'it does not compile, since it has no function "main"');
  const lines = said
    .replaceAll(`${OWN}/`, '')
    // The linker names temporary files, which would make the same fault read differently each time.
    .replace(/\S*\/ld: |\S*\/cc\w{6}\.o:|\(\.text\S*\):|(?<=^|\s)\.\//gm, '')
    .split('\n')
    .map((line) => printable(line.replaceAll('\t', ' ')).slice(0, WIDTH).trimEnd())
    .filter((line) => line !== '' && !NOISE.test(line));
  return new CompileError(lines.slice(0, MOST_LINES));
}

/** What it makes is left in the folder. It rejects with a CompileError, or with the signal's reason. */
export function runCompiler(
  command: readonly string[],
  folder: string,
  sandbox: Sandbox,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  mkdirSync(`${folder}/${OWN}`, { recursive: true });
  // The sandbox may be another user's.
  for (const each of [folder, `${folder}/${OWN}`]) chmodSync(each, 0o777);
  const child = startIn(sandbox, folder, command, { isCompiler: true });
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    const { pid } = child;
    if (pid === undefined) return;
    watchGroup(pid);
    const end = (): void => endGroup(pid);
    let said = '';
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      end();
    }, COMPILER_LIMITS.seconds * 1000);
    signal?.addEventListener('abort', end);
    child.stdin.destroy();
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => {
        said += text;
        if (said.length > MOST_SAID) end();
      });
    child.on('exit', end).on('close', (status) => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      if (signal?.aborted) reject(signal.reason);
      else if (status === 0) resolve();
      else if (isLate)
        reject(new CompileError([], `it does not compile within ${COMPILER_LIMITS.seconds} s`));
      else reject(errorIn(said.slice(0, MOST_SAID)));
    });
  });
}
