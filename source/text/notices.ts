import { errorLines } from '../agents/program.ts';
import type { Access } from '../room/access.ts';
import type { Stop } from '../room/store.ts';
import type { Console } from './console.ts';

/** Passes on each of a room's notices, and each failure of a program, as it comes. */
export function tellNotices(access: Access, console: Console): Stop {
  let told = access.get().notice;
  let failuresTold = 0;
  return access.subscribe(() => {
    const { notice, failures = [] } = access.get();
    for (const { headline, cause, stderr } of failures.slice(failuresTold))
      for (const line of [`${headline} ${cause}`, ...errorLines(stderr)]) console.note(line);
    failuresTold = failures.length;
    if (notice && notice !== told) console.note(notice);
    told = notice;
  });
}
