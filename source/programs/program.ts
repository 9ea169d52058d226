import { COMPILER_SAID, type Program, ProgramError, USUAL_TIME } from '../agents/program.ts';
import { causeOf } from '../system/causes.ts';
import { buildOnce, CompileError } from './build.ts';
import { Child } from './child.ts';
import * as faults from './faults.ts';
import { ToolError } from './languages.ts';
import type { Sandbox } from './sandbox.ts';
import { submissionAt } from './submission.ts';

/** In milliseconds: the extra time for a first answer, and the time to leave once the input has ended. */
const START_UP: number = 4000;
const LEAVING: number = 250;

interface TimeLimits {
  /** In milliseconds, for each answer. */
  readonly time?: number;
  readonly startUp?: number;
}

/** A program in a file or a folder. It is built, if nobody has yet, and started at its first request. */
export class ProgramFile implements Program {
  readonly #file: string;
  readonly #sandbox: Sandbox;
  readonly #time: number;
  readonly #startUp: number;
  #child?: Child;
  #unsent: string = '';
  #stops: number = 0;

  constructor(file: string, sandbox: Sandbox, { time = USUAL_TIME, startUp = START_UP }: TimeLimits = {}) {
    this.#file = file;
    this.#sandbox = sandbox;
    this.#time = time;
    this.#startUp = startUp;
  }

  tell(message: object): void {
    this.#unsent += `${JSON.stringify(message)}\n`;
  }

  flush(): void {
    this.#child?.write(this.#unsent);
    this.#unsent = '';
  }

  async ask(message: object, most: number): Promise<number> {
    const isFirst = !this.#child;
    const child = this.#child ?? (await this.#start());
    this.tell(message);
    const answer = await this.#answer(child, most, isFirst);
    if (typeof answer === 'number') return answer;
    if (this.#child === child) this.#child = undefined;
    await child.kill();
    throw new ProgramError(...answer, child.lastErrors);
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#stops++;
    this.#child = undefined;
    this.#unsent = '';
    await child?.closeInput(LEAVING);
    await child?.kill();
  }

  async #start(): Promise<Child> {
    const stops = this.#stops;
    try {
      const built = await buildOnce(submissionAt(this.#file), this.#sandbox);
      if (stops !== this.#stops) throw new Error('it was stopped');
      this.#child = new Child(built);
      return this.#child;
    } catch (error) {
      if (error instanceof CompileError)
        throw new ProgramError('unstartable', error.message, [COMPILER_SAID, ...error.lines]);
      if (error instanceof ToolError) throw error;
      throw new ProgramError(...faults.unstartable(causeOf(error)));
    }
  }

  async #answer(child: Child, most: number, isFirst: boolean): Promise<number | faults.Fault> {
    const file = child.submission.main;
    const time = this.#time + (isFirst ? this.#startUp : 0);
    const isEarly = child.hasLine;
    this.flush();
    if (child.isNotReading) return faults.NOT_READING;
    await child.waitFor(() => child.hasLine || child.isFlooding, time);
    if (child.isFlooding) return faults.flood(file, child);
    if (!child.hasLine) {
      if (child.exit) return faults.exited(child.submission, child.exit, child.lastErrors);
      return isFirst ? faults.silence(file, child, time) : faults.late(time);
    }
    const line = child.takeLine();
    const number = faults.numberIn(line) ?? Number.NaN;
    if (isEarly && !Number.isNaN(number)) return faults.unasked(file, line);
    return number >= 1 && number <= most ? number : faults.wrongAnswer(file, line, most);
  }
}
