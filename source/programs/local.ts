import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import type { Flags } from '../commands/request.ts';
import { type Computer, readComputer } from '../engine/players.ts';
import { hasPrograms, type Workers } from '../lab/simulate.ts';
import type { Programs } from '../room/programs.ts';
import { threadedWorkers } from '../system/workers.ts';
import { findSandbox } from './find-sandbox.ts';
import { checkTools } from './languages.ts';
import { ProgramFile } from './program.ts';
import type { Sandbox } from './sandbox.ts';
import { checkRunnable, pathOfSubmission } from './submission.ts';

function computerOrFile(text: string): Computer {
  try {
    // A shell leaves a ~ alone in the middle of a word.
    return readComputer(text.replace(/^~(?=\/)/, homedir));
  } catch (error) {
    if (existsSync(text)) return { file: text };
    throw error;
  }
}

/** For this machine's own keyboard only: the right to run programs, and workers whose lab can play them. */
export function withPrograms({ time, threads, unconfined }: Flags): { programs: Programs; workers: Workers } {
  let found: Sandbox | undefined;
  const sandbox = (): Sandbox => (found ??= findSandbox(unconfined));
  const programs: Programs = {
    find: (text) => {
      const computer = computerOrFile(text);
      if (typeof computer === 'string') return computer;
      checkTools(checkRunnable(computer.file).main, sandbox().interpreters);
      return { file: pathOfSubmission(computer.file) };
    },
    open: async (file) => new ProgramFile(file, sandbox(), { time }),
    doWithoutSandbox: () => {
      found = findSandbox(true);
    },
  };
  const workers = threadedWorkers(threads);
  let lab: Promise<Workers['simulate']> | undefined;
  const simulate: Workers['simulate'] = async (batch, signal) => {
    if (!hasPrograms(batch)) return workers.simulate(batch, signal);
    lab ??= import('../lab/contests.ts').then(({ contestLab }) => contestLab(programs.open, workers));
    return (await lab)(batch, signal);
  };
  return { programs, workers: { ...workers, simulate } };
}
