import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { constants } from 'node:os';
import { join, sep } from 'node:path';
import { printable } from '../engine/text.ts';
import type { Built } from './build.ts';
import { endGroup, HAS_GROUPS, newFolder, removeFolder, watchGroup } from './leftovers.ts';
import { environmentFor, type Sandbox } from './sandbox.ts';
import { copySubmission, type Submission } from './submission.ts';

/** In characters: the most that is kept of each stream. */
const MOST_OUTPUT: number = 2 ** 16;
const MOST_UNREAD: number = 2 ** 20;
const MOST_ERRORS: number = 2 ** 13;
const ERROR_LINES: number = 12;
const ERROR_WIDTH: number = 200;
/** In milliseconds: how long a child that has left the group can hold the output open. */
const DRAIN_TIME: number = 200;

export interface Ending {
  readonly status: number | null;
  readonly signal: string | null;
}

export type Exit = Ending | { readonly error: unknown };

/** What interpreters say that is of no use to a student. */
const NOISE: RegExp = /^\s+at .*\bnode:|^Node\.js v\d|^Picked up JAVA_TOOL_OPTIONS|^ ?\d+: 0x/;

/** The lines of a report that are of use, fit to show. */
export function errorLinesIn(report: string): string[] {
  return report
    .split('\n')
    .map((line) => printable(line.replaceAll('\t', '  ')).slice(0, ERROR_WIDTH).trimEnd())
    .filter((line) => line !== '' && !NOISE.test(line));
}

export function startIn(
  sandbox: Sandbox,
  copy: string,
  command: readonly string[],
  { environment, isCompiler }: { readonly environment?: NodeJS.ProcessEnv; readonly isCompiler?: boolean },
): ChildProcessWithoutNullStreams {
  const [first, ...args] = sandbox.confine(command, copy, isCompiler);
  const env = { ...environmentFor(sandbox, sandbox.folderFor(copy)), ...environment };
  // In a session of its own, it has no terminal to type into.
  return spawn(first, args, { cwd: copy, env, detached: HAS_GROUPS, windowsHide: true });
}

export function exitOf(status: number | null, signal: string | null, hidesSignals: boolean): Ending {
  const hidden =
    hidesSignals && Object.entries(constants.signals).find(([, number]) => 128 + number === status);
  return hidden ? { status: null, signal: hidden[0] } : { status, signal };
}

/** One run of a program: its pipes, with a limit on each, and its end. */
export class Child {
  /** What it has printed that has not been taken. */
  output: string = '';
  exit?: Exit;
  readonly submission: Submission;
  /** How the paths of its own files begin, as the program sees them. */
  readonly ownPaths: string;
  readonly #copy: string;
  readonly #mostOutput: number;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #waiting: Set<() => void> = new Set();
  #errors: string = '';

  constructor(built: Built, mostOutput: number = MOST_OUTPUT) {
    const { submission, sandbox } = built;
    const { hidesSignals } = sandbox;
    this.submission = submission;
    this.#mostOutput = mostOutput;
    this.#copy = newFolder();
    this.ownPaths = join(sandbox.folderFor(this.#copy), sep);
    try {
      copySubmission(built, this.#copy);
      const { command, environment } = built.launch(sandbox.folderFor(this.#copy));
      this.#process = startIn(sandbox, this.#copy, command, { environment });
    } catch (error) {
      removeFolder(this.#copy);
      throw error;
    }
    const child = this.#process;
    child.on('error', (error) => this.#end({ error }));
    if (child.pid === undefined) return;
    watchGroup(child.pid);
    // A program that has closed its input is judged by its answer or its exit.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
      if (this.isFlooding) child.stdout.pause();
      this.#wake();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#errors = (this.#errors + text).slice(-MOST_ERRORS);
    });
    child.on('close', (status, signal) => this.#end(exitOf(status, signal, hidesSignals)));
    child.on('exit', (status, signal) => {
      this.#endGroup();
      void this.waitFor(() => false, DRAIN_TIME).then(() => this.#end(exitOf(status, signal, hidesSignals)));
    });
  }

  get hasLine(): boolean {
    return this.output.includes('\n');
  }

  get isFlooding(): boolean {
    return this.output.length > this.#mostOutput;
  }

  get isNotReading(): boolean {
    return this.#process.pid !== undefined && this.#process.stdin.writableLength > MOST_UNREAD;
  }

  get lastErrors(): string[] {
    return errorLinesIn(this.#errors.replaceAll(this.ownPaths, '')).slice(-ERROR_LINES);
  }

  write(text: string): void {
    if (this.#process.pid !== undefined && !this.isNotReading) this.#process.stdin.write(text);
  }

  takeLine(): string {
    const end = this.output.indexOf('\n');
    const line = this.output.slice(0, end);
    this.output = this.output.slice(end + 1);
    return line;
  }

  /** Waits for something to be true, for the program's end, or for so many milliseconds. */
  waitFor(isTrue: () => boolean, milliseconds: number): Promise<void> {
    if (this.exit || isTrue()) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        resolve();
      };
      const check = (): void => (this.exit || isTrue() ? done() : undefined);
      // If it was Milepost that was held up, the answer is waiting in the pipe, and is read first.
      const timer = setTimeout(() => setImmediate(done), milliseconds);
      this.#waiting.add(check);
    });
  }

  /** Ends its input, and gives it so many milliseconds to leave by itself. */
  closeInput(milliseconds: number): Promise<void> {
    if (this.#process.pid !== undefined) this.#process.stdin.end();
    return this.waitFor(() => false, milliseconds);
  }

  kill(): Promise<void> {
    this.#endGroup();
    return this.waitFor(() => false, 2 * DRAIN_TIME);
  }

  #endGroup(): void {
    if (this.#process.pid !== undefined) endGroup(this.#process.pid);
  }

  #end(exit: Exit): void {
    if (!this.exit) removeFolder(this.#copy);
    this.exit ??= exit;
    for (const stream of this.#process.stdio ?? []) stream?.destroy();
    this.#wake();
  }

  #wake(): void {
    for (const check of this.#waiting) check();
  }
}
