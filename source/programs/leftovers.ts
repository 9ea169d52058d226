/** What programs would leave behind: each leads a process group, which is ended as one, and has a folder. */

import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { attempt, causeOf } from '../system/causes.ts';

export const HAS_GROUPS: boolean = process.platform !== 'win32';

/** It is sent the list of groups at each change. Its input ends when Milepost does, even by SIGKILL. */
const GUARD: string =
  'while read -r line; do groups=$line; done; for id in $groups; do kill -s KILL -- "-$id"; done; rm -rf -- "$1"';

const running: Set<number> = new Set();
/** Holds every program's folder, for this user's eyes only. */
let root: string | undefined;
let guard: Socket | undefined;

function startGuard(folder: string): Socket {
  const child = spawn('/bin/sh', ['-c', GUARD, 'sh', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const input = child.stdin as Socket;
  // Without the guard, every way out but SIGKILL still ends the programs.
  child.on('error', () => {}).unref();
  input.on('error', () => {}).unref();
  return input;
}

function tellGuard(): void {
  guard?.write(`${[...running].join(' ')}\n`);
}

export function newFolder(): string {
  try {
    root ??= realpathSync(mkdtempSync(join(tmpdir(), 'milepost-programs-')));
  } catch (error) {
    throw new InputError(`cannot use the temporary folder ${printable(tmpdir())}: ${causeOf(error)}.`);
  }
  if (HAS_GROUPS) guard ??= startGuard(root);
  const folder = mkdtempSync(join(root, 'run-'));
  // The sandbox may be another user's.
  chmodSync(folder, 0o755);
  return folder;
}

export function removeFolder(folder: string): void {
  // Windows keeps a folder while a process is in it. It is tried again at the end.
  attempt(() => rmSync(folder, { recursive: true, force: true }));
}

export function watchGroup(id: number): void {
  running.add(id);
  tellGuard();
}

/** Only once, since the id may then go to another process. */
export function endGroup(id: number): void {
  if (!running.delete(id)) return;
  // All of it may have ended already.
  attempt(() => process.kill(HAS_GROUPS ? -id : id, 'SIGKILL'));
  tellGuard();
}

process.on('exit', () => {
  for (const id of running) endGroup(id);
  if (root) removeFolder(root);
});
