import { delimiter, dirname } from 'node:path';
import type { Interpreters } from './languages.ts';

/** For one process of a program. */
export const LIMITS = { memoryMb: 512, processes: 64, scratchMb: 100, stackMb: 8 } as const;

export const COMPILER_LIMITS = { memoryMb: 1024, seconds: 60 } as const;

const SYSTEM_PATH: readonly string[] = ['/usr/local/bin', '/usr/bin', '/bin'];

export interface Sandbox {
  readonly interpreters: Interpreters;
  /** Where commands are looked for, if not in the system's folders. */
  readonly searchPath?: string;
  /** Whether it reports a program's signal as a status of 128 and more. */
  readonly hidesSignals: boolean;
  /** A program's working folder as it sees it, given the copy of its files. It can write nowhere else. */
  folderFor(copy: string): string;
  /** The command that runs another one confined. What a compiler writes stays in the copy. */
  confine(command: readonly string[], copy: string, isCompiler?: boolean): string[];
}

/** No sandbox at all. The program still has a folder and an environment of its own. */
export function unconfined(interpreters: Interpreters): Sandbox {
  return {
    interpreters,
    searchPath: process.env.PATH,
    hidesSignals: false,
    folderFor: (copy) => copy,
    confine: (command) => [...command],
  };
}

/** The same on every machine, so that a program works on all or on none: it must flush, for one. */
export function environmentFor({ interpreters, searchPath }: Sandbox, scratch: string): NodeJS.ProcessEnv {
  const own = Object.values(interpreters).flatMap((each) => (each ? [dirname(each.path)] : []));
  return {
    PATH:
      searchPath ??
      [...own.filter((folder) => !SYSTEM_PATH.includes(folder)), ...SYSTEM_PATH].join(delimiter),
    USER: 'player',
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
