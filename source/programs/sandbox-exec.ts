/** The sandbox on macOS. The system has no limit on one program's memory or processes. */

import { realpathSync } from 'node:fs';
import type { Interpreters } from './languages.ts';
import { type Sandbox, unconfined } from './sandbox.ts';

const SYSTEM: readonly string[] = [
  ...['/usr/bin', '/usr/lib', '/usr/libexec', '/usr/share', '/usr/local/Cellar', '/usr/local/lib'],
  ...['/bin', '/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot/Cryptexes'],
  ...[
    '/Library/Apple',
    '/Library/Developer',
    '/Library/Frameworks',
    '/Library/Java',
    '/Applications/Xcode.app',
  ],
  ...['/opt/homebrew/Cellar', '/opt/homebrew/opt', '/opt/homebrew/lib', '/opt/homebrew/etc/openssl@3'],
  ...[
    '/private/var/db/dyld',
    '/private/var/db/timezone',
    '/private/var/select',
    '/private/etc/ssl/openssl.cnf',
  ],
];

/** Paths go in as parameters, so that no name is ever read as a rule. */
function profile(readable: number): string {
  const paths = Array.from({ length: readable }, (_, index) => `(subpath (param "READ${index}"))`);
  return `(version 1)
    (deny default)
    (allow process-fork ipc-posix-sem file-read-metadata)
    (allow process-exec (subpath (param "OWN")) ${paths.join(' ')})
    (allow signal process-info* (target same-sandbox))
    (allow sysctl-read)
    (deny sysctl-read (sysctl-name-prefix "kern.proc"))
    (allow file-read* file-map-executable (literal "/") (literal "/dev/random") (literal "/dev/urandom") ${paths.join(' ')})
    (allow file-read* file-write* file-map-executable (literal "/dev/null") (subpath "/dev/fd") (subpath (param "OWN")))`;
}

export function sandboxExec(path: string, interpreters: Interpreters): Sandbox {
  const readable = [
    ...SYSTEM,
    ...Object.values(interpreters).flatMap((each) => each?.needs.map((path) => realpathSync(path)) ?? []),
  ];
  const fixed = [
    ...readable.flatMap((each, index) => ['-D', `READ${index}=${each}`]),
    '-p',
    profile(readable.length),
  ];
  return {
    ...unconfined(interpreters),
    searchPath: undefined,
    confine: (command, copy) => [path, '-D', `OWN=${copy}`, ...fixed, ...command],
  };
}
