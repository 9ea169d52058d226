import { accessSync, constants, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { printable } from '../../engine/text.ts';
import { causeOf, codeOf } from '../causes.ts';

const PYTHON: string = process.platform === 'win32' ? 'python' : 'python3';

const INTERPRETERS: Readonly<Record<string, string>> = {
  '.py': PYTHON,
  '.js': process.execPath,
  '.mjs': process.execPath,
};

export const NEEDS_COMPILING: RegExp = /\.(c|cc|cpp|cxx|rs|go)$/i;

export function interpreterOf(file: string): string | undefined {
  return INTERPRETERS[extname(file).toLowerCase()];
}

/** The path is made whole, so that it is never looked for in PATH or taken for a flag. */
export function commandFor(file: string): [command: string, args: string[]] {
  const interpreter = interpreterOf(file);
  return interpreter ? [interpreter, [resolve(file)]] : [resolve(file), []];
}

/** A program that forgets to flush fails on every machine alike, and not only on some. */
export function environment(): NodeJS.ProcessEnv {
  return { ...process.env, PYTHONUNBUFFERED: undefined };
}

/** What can be seen to be wrong with a file before it is run. */
export function whyUnrunnable(file: string): string | undefined {
  try {
    const found = statSync(file);
    if (!found.isFile()) return found.isDirectory() ? causeOf({ code: 'EISDIR' }) : 'it is not a plain file';
    if (interpreterOf(file)) return void accessSync(file, constants.R_OK);
  } catch (error) {
    return causeOf(error);
  }
  if (NEEDS_COMPILING.test(file)) return 'it is source code. Compile it, and name the program that comes out';
  try {
    return void accessSync(file, constants.X_OK);
  } catch {
    return `it has no permission to run. Give it that with: chmod +x ${printable(file)}`;
  }
}

/** For a file that the user has named. It throws an InputError. */
export function checkRunnable(file: string): void {
  const fault = whyUnrunnable(file);
  if (fault) throw new InputError(`cannot run ${printable(file)}: ${fault}.`);
}

/** Why the system could not start a file that looked runnable. */
export function whyUnstarted(file: string, error: unknown): string {
  if (codeOf(error) !== 'ENOENT') return causeOf(error);
  return interpreterOf(file) === PYTHON
    ? `Python 3 is not installed, or "${PYTHON}" is not in PATH`
    : 'the interpreter on its #! line is missing, or that line has a Windows line ending';
}
