import { delimiter, dirname } from 'node:path';
import type { Interpreters } from './languages.ts';

/** For one process of a program. */
export const LIMITS = { memoryMb: 512, processes: 64, scratchMb: 64 } as const;

/** Where a program finds itself. */
export interface Folders {
  /** Its own files. */
  readonly own: string;
  /** Its working folder, which has those files too, and is the only one that it can write to. */
  readonly scratch: string;
}

export interface Sandbox {
  readonly interpreters: Interpreters;
  /** Where commands are looked for, if not in the system's folders. */
  readonly searchPath?: string;
  /** Whether it reports a program's signal as a status of 128 and more. */
  readonly hidesSignals: boolean;
  /** What a program sees in place of the copy of its files. */
  foldersFor(copy: string): Folders;
  /** The command that runs another one confined. */
  confine(command: readonly string[], copy: string): string[];
}

/** No sandbox at all. The program still has a folder and an environment of its own. */
export function unconfined(interpreters: Interpreters): Sandbox {
  return {
    interpreters,
    searchPath: process.env.PATH,
    hidesSignals: false,
    foldersFor: (copy) => ({ own: copy, scratch: copy }),
    confine: (command) => [...command],
  };
}

/** The same on every machine, so that a program works on all or on none: it must flush, for one. */
export function environmentFor({ interpreters, searchPath }: Sandbox, scratch: string): NodeJS.ProcessEnv {
  const own = Object.values(interpreters).flatMap((each) => (each ? [dirname(each.path)] : []));
  return {
    PATH: [...new Set(own), searchPath ?? '/usr/local/bin:/usr/bin:/bin'].join(delimiter),
    HOME: scratch,
    TMPDIR: scratch,
    LANG: 'C.UTF-8',
    PYTHONUTF8: '1',
    PYTHONHASHSEED: '0',
    // These would size themselves by the machine, and so pass the limits on a large one.
    OMP_NUM_THREADS: '1',
    JAVA_TOOL_OPTIONS: '-Xms16m -Xmx256m -XX:+UseSerialGC -XX:ActiveProcessorCount=2 -Dfile.encoding=UTF-8',
  };
}
