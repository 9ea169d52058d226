import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { printable } from '../engine/text.ts';
import { NoSandbox } from '../room/programs.ts';
import { attempt, causeOf } from '../system/causes.ts';
import { bubblewrap } from './bubblewrap.ts';
import { findInterpreters, findOnPath, type Interpreters } from './languages.ts';
import { newFolder, removeFolder } from './leftovers.ts';
import { environmentFor, type Sandbox, unconfined } from './sandbox.ts';
import { sandboxExec } from './sandbox-exec.ts';

/** It starts a second process too, which the limit on processes forbids before Linux 5.14. */
const TRIAL: readonly string[] = ['/bin/sh', '-c', 'true & wait $!'];
const APPARMOR: string = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

function isBlockedByAppArmor(): boolean {
  return attempt(() => readFileSync(APPARMOR, 'utf8').trim()) === '1';
}

function sandboxOfSystem(interpreters: Interpreters): Sandbox {
  if (process.platform === 'darwin') return sandboxExec('/usr/bin/sandbox-exec', interpreters);
  if (process.platform !== 'linux')
    throw new NoSandbox('this system has none. On Windows, run Milepost in WSL 2');
  const bwrap = findOnPath('bwrap');
  if (!bwrap)
    throw new NoSandbox('bubblewrap is not installed. Install it, as with "sudo apt install bubblewrap"');
  return bubblewrap(bwrap, interpreters);
}

/** Why a command fails in the sandbox, if it does. */
function faultOf(sandbox: Sandbox, trial: readonly string[]): string | undefined {
  const folder = newFolder();
  const [command, ...args] = sandbox.confine(trial, folder);
  const env = environmentFor(sandbox, sandbox.folderFor(folder));
  const { status, stderr, error } = spawnSync(command, args, { cwd: folder, env, encoding: 'utf8' });
  removeFolder(folder);
  if (status === 0) return undefined;
  return error ? causeOf(error) : printable(stderr.trim().split('\n').at(-1) ?? '');
}

function checkWorks(sandbox: Sandbox): void {
  const said = faultOf(sandbox, TRIAL);
  if (said === undefined) return;
  const fix = isBlockedByAppArmor()
    ? 'Ubuntu blocks bubblewrap until an AppArmor profile allows it: see "Confinement" in the manual'
    : 'Linux needs version 5.14 or later, with user namespaces allowed; most containers forbid them';
  throw new NoSandbox(`it does not start (${said})${process.platform === 'linux' ? `. ${fix}` : ''}`);
}

/** Or the teacher's installation would cost students their games. */
function checkPython(sandbox: Sandbox): void {
  const path = sandbox.interpreters.python?.path;
  const said = path && faultOf(sandbox, [path, '-c', 'pass']);
  if (said)
    throw new NoSandbox(
      `${printable(path)} does not start in it (${said}). Put a Python that every user can read first in PATH`,
    );
}

/** The system's own, once it has been seen to work. It throws a NoSandbox, and never falls back. */
export function findSandbox(isUnconfined: boolean = false): Sandbox {
  const interpreters = findInterpreters();
  if (isUnconfined) return unconfined(interpreters);
  const sandbox = sandboxOfSystem(interpreters);
  checkWorks(sandbox);
  checkPython(sandbox);
  return sandbox;
}
