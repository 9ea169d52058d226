import type { Warn } from '../engine/errors.ts';
import type { Host } from '../ui/context/host.ts';

/** For the files on a command line, which are read before a screen opens: on standard error, and on that screen. */
export function warnAtStart(host?: Pick<Host, 'warning'>): Warn {
  return (text) => {
    process.stderr.write(`${text}\n`);
    host?.warning.set(text);
  };
}
