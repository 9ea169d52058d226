/** Somebody's program, as the protocol needs it. Only this machine's own host can make one. */
export interface Program {
  /** Keeps a message, to be sent with the next request or by `flush`. */
  tell(message: object): void;
  flush(): void;
  /**
   * Gives the number that it answers, from 1 to `most`, and starts it if it is not running.
   * Anything else ends its process, and rejects with a ProgramError.
   */
  ask(message: object, most: number): Promise<number>;
  /** Ends its process and all that it started. The next request starts it afresh. */
  stop(): Promise<void>;
}

/** `late` and `unstartable` are apart because they are likely to happen again. */
export type FaultKind = 'unstartable' | 'late' | 'exit' | 'output';

/** Its message begins with "it", names the cause, and gives the cure where one is known. */
export class ProgramError extends Error {
  readonly kind: FaultKind;
  /** The last lines of its standard error, safe to print. */
  readonly stderr: readonly string[];

  constructor(kind: FaultKind, message: string, stderr: readonly string[] = []) {
    super(message);
    this.kind = kind;
    this.stderr = stderr;
  }
}

/** Heads the `stderr` of a program that does not compile. */
export const COMPILER_SAID: string = "The compiler's first lines:";

/** So many of the last lines of standard error, or of the compiler's first, under a heading. */
export function errorLines(stderr: readonly string[], most: number = stderr.length): string[] {
  if (most <= 0) return [];
  const [heading, lines] =
    stderr[0] === COMPILER_SAID
      ? [COMPILER_SAID, stderr.slice(1, most + 1)]
      : ['Its last lines on standard error:', stderr.slice(-most)];
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${line}`)];
}

/** In milliseconds, for one answer. */
export const USUAL_TIME: number = 1000;
