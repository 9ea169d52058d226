/** Each program leads a process group, so that its children can be ended with it. */

import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

export const HAS_GROUPS: boolean = process.platform !== 'win32';

/** It is sent the list of groups at each change. Its input ends when Milepost does, even by SIGKILL. */
const GUARD: string =
  'while read -r line; do groups=$line; done; for id in $groups; do kill -s KILL -- "-$id"; done';

const running: Set<number> = new Set();
let guard: Socket | undefined;

function startGuard(): Socket {
  const child = spawn('/bin/sh', ['-c', GUARD], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  const input = child.stdin as Socket;
  // Without the guard, every way out but SIGKILL still ends the programs.
  child.on('error', () => {}).unref();
  input.on('error', () => {}).unref();
  return input;
}

function tellGuard(): void {
  if (!HAS_GROUPS) return;
  guard ??= startGuard();
  guard.write(`${[...running].join(' ')}\n`);
}

export function watchGroup(id: number): void {
  running.add(id);
  tellGuard();
}

/** Only once, since the id may then go to another process. */
export function endGroup(id: number): void {
  if (!running.delete(id)) return;
  try {
    process.kill(HAS_GROUPS ? -id : id, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
  tellGuard();
}

process.on('exit', () => {
  for (const id of running) endGroup(id);
});
