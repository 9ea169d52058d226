import { useState } from 'react';
import { InputError } from '../../engine/errors.ts';
import { sentence } from '../../engine/text.ts';
import { useHost } from '../context/screen.ts';

export interface Attempts {
  /** What was wrong with the last attempt, if anything. */
  readonly problem: string;
  readonly attempt: (task: () => unknown) => void;
}

/** Runs tasks that the user's input may spoil. An InputError is kept to be shown, and any other is a fault. */
export function useAttempt(): Attempts {
  const { fail } = useHost();
  const [problem, setProblem] = useState('');
  const report = (error: unknown): void =>
    error instanceof InputError ? setProblem(sentence(error.message)) : fail(error);
  const attempt = (task: () => unknown): void => {
    setProblem('');
    try {
      Promise.resolve(task()).catch(report);
    } catch (error) {
      report(error);
    }
  };
  return { problem, attempt };
}
