import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ProgramError } from '../../source/agents/program.ts';
import { readComputer } from '../../source/engine/players.ts';

export const programFixture = (name) =>
  fileURLToPath(new URL(`../fixtures/programs/${name}`, import.meta.url));

/** A process that has ended counts as gone, even if nobody has collected it yet. */
export function isRunning(id) {
  try {
    process.kill(id, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export function idsIn(file) {
  return (readFileSync(file, 'utf8').match(/\d+/g) ?? []).map(Number);
}

/** A program with no process. It keeps what each run of it has heard, and fails once it has given so many answers. */
export function fakeProgram(answers = Infinity) {
  const runs = [];
  let heard = null;
  let left = answers;
  const tell = (message) => {
    if (!heard) {
      heard = [];
      runs.push(heard);
    }
    heard.push(JSON.parse(JSON.stringify(message)));
  };
  return {
    runs,
    isRunning: () => heard !== null,
    tell,
    flush: () => {},
    ask: async (message) => {
      tell(message);
      if (left-- > 0) return 1;
      heard = null;
      const stderr = Array.from({ length: 12 }, (_, line) => `line ${line + 1} of the traceback`);
      throw new ProgramError('exit', 'it crashed (KeyError)', stderr);
    },
    stop: async () => {
      heard = null;
    },
  };
}

export const fakePrograms = (program) => ({ find: readComputer, open: async () => program });

export const PROGRAM_PLAYER = { name: 'my', bot: 'normal', program: true, file: 'my.py' };
