import { mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { codeOf } from '../../causes.ts';
import { MINUTE, statusOf } from '../entries.ts';

/** With pauses of up to so many milliseconds, it gives up in time for an ending process to say so. */
const LONGEST_PAUSE: number = 40;
const MOST_TRIES: number = 150;
const CLAIM: RegExp = /^(\d+)-\d+@(.*)$/;

const machine = (): string => encodeURIComponent(hostname());

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** A task takes a moment, so an old claim is a killed one's, on whatever machine. */
function isAbandoned(lock: string, claim: string): boolean {
  const [, pid, where] = CLAIM.exec(claim) ?? [];
  if (where === machine() && !isRunning(Number(pid))) return true;
  return Date.now() - (statusOf(join(lock, claim))?.mtimeMs ?? Date.now()) > MINUTE;
}

/** Each makes its claim and then looks for others, so no two can both find themselves alone. */
function isAlone(lock: string, own: string): boolean {
  try {
    mkdirSync(lock);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  try {
    writeFileSync(join(lock, own), '');
  } catch (error) {
    // Another has just left, and taken the folder away.
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
  const others = readdirSync(lock).filter((claim) => claim !== own && CLAIM.test(claim));
  const abandoned = others.filter((claim) => isAbandoned(lock, claim));
  for (const claim of abandoned) rmSync(join(lock, claim), { force: true });
  return abandoned.length === others.length;
}

function withdraw(lock: string, own: string): void {
  try {
    rmSync(join(lock, own), { force: true });
    rmdirSync(lock);
  } catch {
    // Whoever leaves last removes the folder.
  }
}

/** Runs a short task that no other Milepost runs for this file meanwhile. The folder `PATH.claims` holds the claims. */
export async function exclusively<Value>(path: string, task: () => Value | Promise<Value>): Promise<Value> {
  const lock = `${path}.claims`;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const own = `${process.pid}-${Math.floor(Math.random() * 2 ** 32)}@${machine()}`;
    try {
      if (isAlone(lock, own)) return await task();
    } finally {
      withdraw(lock, own);
    }
    await setTimeout(Math.random() * LONGEST_PAUSE);
  }
  throw new Error('another Milepost is writing there');
}
