import { InputError, messageOf } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';

export const STATUS = { done: 0, failure: 1, wrongCall: 2, hungUp: 129, interrupted: 130 } as const;

/** Ctrl+C, where it arrives as a key and not as a signal. */
export class Interrupted extends Error {}

export interface Ending {
  readonly status: number;
  /** For standard error: one or two lines, and never a stack trace. */
  readonly message?: string;
}

export function endingFor(error: unknown): Ending {
  if (error instanceof Interrupted) return { status: STATUS.interrupted };
  const lines = messageOf(error).split('\n', 2).map(printable).join('\n');
  return error instanceof InputError
    ? { status: STATUS.wrongCall, message: `milepost: ${lines}\n` }
    : { status: STATUS.failure, message: `milepost: something went wrong: ${lines}\n` };
}
