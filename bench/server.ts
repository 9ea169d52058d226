import { fork } from 'node:child_process';
import { once } from 'node:events';
import { ENVIRONMENT } from './child.ts';

/** Loaded into the server, to answer questions about its memory. */
const REPORTER: string = `process.on('message', (collect) => {
  if (collect) for (const _ of [1, 2]) gc();
  process.send({ peak: process.resourceUsage().maxRSS / 1024, heap: process.memoryUsage().heapUsed / 2 ** 20 });
});`;

export interface Served {
  readonly port: number;
  /** In MB: the most that the process has ever held, and its heap now. */
  memory(collect: boolean): Promise<{ peak: number; heap: number }>;
  stop(): Promise<void>;
}

/** Starts a server on a free port of the loopback address. */
export async function startServer(program: string, args: string[]): Promise<Served> {
  const execArgv = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(REPORTER)}`];
  const child = fork(program, args, {
    env: ENVIRONMENT,
    execArgv,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  process.on('exit', () => child.kill('SIGKILL'));
  const [first] = await once(child.stdout as NodeJS.ReadableStream, 'data');
  return {
    port: Number(/:(\d+)/.exec(String(first))?.[1]),
    memory: async (collect) => {
      child.send(collect);
      return (await once(child, 'message'))[0];
    },
    stop: async () => {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}
