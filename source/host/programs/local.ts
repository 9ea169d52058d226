import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { type Computer, readComputer } from '../../engine/players.ts';
import { hasPrograms } from '../../lab/simulate.ts';
import type { Workers } from '../../lab/workers.ts';
import type { Programs } from '../../room/programs.ts';
import type { Flags } from '../command-line/request.ts';
import { threadedWorkers } from '../workers.ts';
import { checkRunnable } from './launch.ts';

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
export function withPrograms({ time, threads }: Flags): { programs: Programs; workers: Workers } {
  const programs: Programs = {
    find: (text) => {
      const found = computerOrFile(text);
      if (typeof found !== 'string') checkRunnable(found.file);
      return found;
    },
    open: async (file) => new (await import('./program.ts')).ProgramFile(file, { time }),
  };
  const workers = threadedWorkers(threads);
  let lab: Promise<Workers['simulate']> | undefined;
  const simulate: Workers['simulate'] = async (batch, signal) => {
    if (!hasPrograms(batch)) return workers.simulate(batch, signal);
    lab ??= import('../../lab/contests.ts').then(({ contestLab }) => contestLab(programs.open, workers));
    return (await lab)(batch, signal);
  };
  return { programs, workers: { ...workers, simulate } };
}
