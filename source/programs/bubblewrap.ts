/** The sandbox on Linux. */

import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../storage/entries.ts';
import { MEGABYTE } from '../system/files.ts';
import type { Interpreters } from './languages.ts';
import { COMPILER_LIMITS, LIMITS, type Sandbox } from './sandbox.ts';

const COPY: string = '/program';
const WORKING_FOLDER: string = '/tmp';
/** The working folder is in memory, so that it has a size and leaves nothing behind. */
const FILL: readonly string[] = ['/bin/sh', '-c', `cp -R ${COPY}/. . && exec "$@"`, 'sh'];
const NOBODY: number = 65_534;

/** Not all of /usr, since a class's folder may be in /usr/src. */
const SYSTEM: readonly string[] = [
  ...['', '/usr', '/usr/local'].flatMap((prefix) =>
    ['bin', 'lib', 'lib64', 'libexec', 'include'].map((part) => `${prefix}/${part}`),
  ),
  '/usr/share',
  '/etc/alternatives',
  '/etc/ld.so.cache',
];

const RESOURCES: Readonly<Record<string, number | string>> = {
  // Not "as", which counts the addresses that Node and Java reserve and never use.
  data: LIMITS.memoryMb * MEGABYTE,
  stack: `${LIMITS.stackMb * MEGABYTE}:${LIMITS.memoryMb * MEGABYTE}`,
  nproc: LIMITS.processes,
  fsize: LIMITS.scratchMb * MEGABYTE,
  nofile: 256,
  core: 0,
};

function isIn(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => `${path}/`.startsWith(`${folder}/`));
}

function readable(path: string, linksTo: (path: string) => string): string[] {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return [];
  // Bubblewrap would make the folders above it for its own user only.
  const above = ['--perms', '0755', '--dir', join(path, '..')];
  return [
    ...above,
    ...(found.isSymbolicLink() ? ['--symlink', linksTo(path), path] : ['--ro-bind', path, path]),
  ];
}

/** The system, and the interpreters that are installed elsewhere, as by pyenv, nvm or conda. */
function systemMounts(interpreters: Interpreters): string[] {
  const system = [
    ...SYSTEM,
    ...namesIn('/etc').flatMap((name) => (/^(java|crypto-policies)/.test(name) ? `/etc/${name}` : [])),
  ];
  const own = new Set(
    Object.values(interpreters).flatMap((each) => (each ? [...each.needs, each.path] : [])),
  );
  return [
    ...system.flatMap((path) => readable(path, readlinkSync)),
    ...[...own].filter((path) => !isIn(system, path)).flatMap((path) => readable(path, realpathSync)),
  ];
}

function scratch(path: string, megabytes: number): string[] {
  return ['--perms', '1777', '--size', String(megabytes * MEGABYTE), '--tmpfs', path];
}

/**
 * No limit on processes binds root, so root's programs run as nobody. Only root can reach an interpreter in root's
 * home, so that comes after the mounts. In a user namespace of its own, each has the limit to itself.
 */
function asRoot(): { flags: string[]; prefix: string[] } {
  return {
    flags: ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID'],
    prefix: [
      'setpriv',
      `--reuid=${NOBODY}`,
      `--regid=${NOBODY}`,
      '--clear-groups',
      '--inh-caps=-all',
      'unshare',
      '--user',
    ],
  };
}

export function bubblewrap(bwrap: string, interpreters: Interpreters): Sandbox {
  const { flags, prefix } = process.getuid?.() === 0 ? asRoot() : { flags: ['--unshare-user'], prefix: [] };
  const fixed = [
    ...flags,
    ...['pid', 'net', 'ipc', 'uts', 'cgroup-try'].map((namespace) => `--unshare-${namespace}`),
    '--die-with-parent',
    ...['--proc', '/proc', '--dev', '/dev', ...scratch('/dev/shm', 1), '--remount-ro', '/dev'],
    ...scratch(WORKING_FOLDER, LIMITS.scratchMb),
    ...systemMounts(interpreters),
  ];
  return {
    interpreters,
    hidesSignals: true,
    folderFor: () => WORKING_FOLDER,
    confine: (command, copy, isCompiler) => {
      const [bind, start] = isCompiler ? ['--bind', COPY] : ['--ro-bind', WORKING_FOLDER];
      const resources = { ...RESOURCES, ...(isCompiler && { data: COMPILER_LIMITS.memoryMb * MEGABYTE }) };
      const limits = Object.entries(resources).map(([name, most]) => `--${name}=${most}`);
      return [
        ...[bwrap, ...fixed, bind, copy, COPY, '--remount-ro', '/', '--chdir', start],
        ...['--', ...prefix, ...(isCompiler ? [] : FILL), 'prlimit', ...limits, '--', ...command],
      ];
    },
  };
}
