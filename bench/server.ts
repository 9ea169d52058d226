import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { ENVIRONMENT, SCRATCH } from './child.ts';

/** Loaded into the server, to say what it has used. It ends the server when the benchmark lets go of it. */
const REPORTER: string = `const end = () =>
  process.execArgv.includes('--cpu-prof') ? process.exit() : process.kill(process.pid, 'SIGKILL');
process.on('disconnect', end).on('message', (collect) => {
  if (collect) for (const _ of [1, 2]) gc();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const heap = process.memoryUsage().heapUsed / 2 ** 20;
  process.send({ peak: maxRSS / 1024, heap, cpu: (userCPUTime + systemCPUTime) / 1000 });
});`;

/** Node cannot open a terminal for a child, and Python can. */
const ON_TERMINAL: readonly string[] = [
  'python3',
  '-c',
  'import pty, sys; pty.spawn(["sh", "-c", \'stty cols 120 rows 40; exec "$@"\', "sh", *sys.argv[1:]])',
];

export interface Usage {
  /** In MB: the most that the process has ever held, and its heap now. */
  readonly peak: number;
  readonly heap: number;
  /** In milliseconds, on all its threads. */
  readonly cpu: number;
}

export interface Launched {
  /** Its own, so that it finds no tables of an earlier server. */
  readonly stateFolder: string;
  readonly input: Writable;
  readonly output: Readable;
  usage(collect?: boolean): Promise<Usage>;
  stop(): Promise<void>;
}

export interface Served extends Launched {
  readonly port: number;
  readonly webPort: number;
}

export const WEB_ADDRESS: RegExp = /http:\/\/[\w.]+:(\d+)/;

function launch(wrapper: readonly string[], program: string, args: readonly string[]): Launched {
  const stateHome = mkdtempSync(join(SCRATCH, 'state-'));
  const profile = process.env.PROFILES ? ['--cpu-prof', '--cpu-prof-dir', process.env.PROFILES] : [];
  const reporter = `data:text/javascript,${encodeURIComponent(REPORTER)}`;
  const [command, ...words] = [...wrapper, process.execPath, '--expose-gc', ...profile, '--import', reporter];
  const child: ChildProcess = spawn(command, [...words, program, 'serve', '--port', '0', ...args], {
    env: { ...ENVIRONMENT, LANG: 'C.UTF-8', XDG_STATE_HOME: stateHome },
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  return {
    stateFolder: join(stateHome, 'milepost'),
    input: child.stdin as Writable,
    output: child.stdout as Readable,
    usage: async (collect = false) => {
      child.send(collect);
      return (await once(child, 'message'))[0];
    },
    stop: async () => {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** Starts a server on a free port of the loopback address. */
export async function startServer(program: string, args: readonly string[] = []): Promise<Served> {
  const server = launch([], program, args);
  let said = '';
  while (!(args.includes('--web') ? WEB_ADDRESS : /:\d/).test(said))
    said += await once(server.output, 'data');
  return { ...server, port: Number(/:(\d+)/.exec(said)?.[1]), webPort: Number(WEB_ADDRESS.exec(said)?.[1]) };
}

/** The same with the teacher's console, which shows the port. */
export function startConsole(program: string, args: readonly string[]): Launched {
  return launch(ON_TERMINAL, program, args);
}

/** The path of a deck on which no race ends while it is being timed. */
export function longDeck(): string {
  const path = join(SCRATCH, 'long.toml');
  writeFileSync(path, '[race]\ngoal = 5000\n');
  return path;
}
