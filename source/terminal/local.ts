import type { Size } from '../presentation/fit.ts';
import type { Route } from '../room/plan.ts';
import { STATUS } from '../system/ending.ts';
import type { Lifetime } from '../system/lifetime.ts';
import type { Host } from '../ui/context/host.ts';
import { Display, type Terminal } from './display.tsx';
import { UNLIMITED } from './keyboard.ts';

const NO_SUSPENDING: string = 'The server cannot be suspended: the whole class would freeze.';

function ownSize(): Size {
  return { columns: process.stdout.columns, rows: process.stdout.rows };
}

/** Takes over this process's terminal until the process ends. It returns the way to start afresh with another host. */
export function openLocally(
  host: Host,
  route: Route,
  lifetime: Lifetime,
): (host: Host, route: Route) => void {
  const { stdin, stdout } = process;
  // A class would freeze with its server.
  const suspends = process.platform !== 'win32' && !host.inClass;
  const terminal: Terminal = {
    rateLimit: UNLIMITED,
    write: (text) => stdout.write(text),
    isBehind: () => stdout.writableNeedDrain,
    interrupt: () => lifetime.end({ status: STATUS.interrupted }),
    // The whole process group, as the terminal would, so that "npm start" stops too.
    suspend: () => (suspends ? stop(0) : host.inClass && host.warning.set(NO_SUSPENDING)),
  };
  let display = new Display(terminal, ownSize(), host);

  function giveBack(): void {
    display.hide();
    stdin.setRawMode(false);
  }

  function take(): void {
    // Node remembers the mode, and would not set again what a shell has changed meanwhile.
    stdin.setRawMode(false).setRawMode(true);
    display.show();
  }

  function onStopSignal(): void {
    stop(process.pid);
  }

  function stop(target: number): void {
    giveBack();
    process.off('SIGTSTP', onStopSignal);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
    take();
    // The terminal may have changed size while nobody was listening.
    process.kill(process.pid, 'SIGWINCH');
  }

  lifetime.atEnd(() => {
    display.close();
    giveBack();
  });
  if (suspends) process.on('SIGTSTP', onStopSignal).on('SIGCONT', take);
  stdout.on('resize', () => display.resize(ownSize())).on('drain', () => display.paint());
  stdin.setRawMode(true).setEncoding('utf8');
  stdin.on('data', (input: string) => display.type(input));
  for (const event of ['end', 'error']) stdin.on(event, () => lifetime.end({ status: STATUS.hungUp }));
  display.open(route);
  return (next, start) => {
    display.close();
    display = new Display(terminal, ownSize(), next);
    display.open(start);
  };
}
