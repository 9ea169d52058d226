import { existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { printable } from '../engine/text.ts';
import { attempt, codeOf } from '../system/causes.ts';
import { readText } from '../system/files.ts';
import { MINUTE, namesIn, removeIfEmpty, statusOf } from './entries.ts';

/** In milliseconds. Another machine's process cannot be seen, so its claims last only while it renews them. */
export const RENEW_EVERY: number = MINUTE / 4;
const LAPSES_AFTER: number = MINUTE;

/** In milliseconds. A wait gives up in time for an ending process to say so. */
const TIMEOUT: number = 3000;
const LONGEST_PAUSE: number = 40;
const MOST_TRIES: number = 150;

/** Loaded with the first lock: most games take none, and it would slow their start. */
const crypto = (): typeof import('node:crypto') => process.getBuiltinModule('node:crypto');

/** When a process started, where Linux tells. It sets a process apart from a later one with its id. */
function startOf(pid: number): string {
  const status = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  if (status === undefined) return 'unknown';
  const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? 'ended' : fields[19];
}

function isRunning(pid: number, start: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  return startOf(pid) === start;
}

/**
 * Says who owns each thing of some kind. A claim is a file, `KEY.MACHINE.PID.START.NUMBER`. Each makes
 * its own before it looks for others, so of two that try at once, at least one sees the other.
 * The libraries for this wait until a dead process's lock is stale, and a class cannot.
 */
export class Locks {
  readonly #folder: string;
  readonly #machine: string = crypto().createHash('sha256').update(hostname()).digest('hex').slice(0, 12);
  readonly #owner: string =
    `${this.#machine}.${process.pid}.${startOf(process.pid)}.${crypto().randomInt(2 ** 32)}`;

  /** What a server that is refused is told of this one. */
  description: string = '';

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Makes or renews claims, and gives the keys that are now this server's. */
  take(keys: readonly string[]): Set<string> {
    const won = new Set(keys);
    // A claim that is already held does not yield to a newcomer's, which will be withdrawn.
    const held = new Set(keys.filter((key) => existsSync(join(this.#folder, this.#nameOf(key)))));
    for (const key of keys) this.#mark(key);
    for (const name of namesIn(this.#folder)) {
      const [key] = name.split('.');
      if (name === this.#nameOf(key)) continue;
      if (!this.#isLive(name)) this.#remove(name);
      else if (!held.has(key) && won.delete(key)) this.release(key);
    }
    return won;
  }

  isClaimed(key: string): boolean {
    return namesIn(this.#folder).some((name) => name.startsWith(`${key}.`));
  }

  /** Who else has a key, as they describe themselves. */
  holderOf(key: string): string {
    const name = namesIn(this.#folder).find((each) => each.startsWith(`${key}.`));
    return printable(attempt(() => readText(join(this.#folder, name ?? ''), 1)) ?? 'it has just gone');
  }

  release(key: string): void {
    this.#remove(this.#nameOf(key));
    removeIfEmpty(this.#folder);
  }

  #nameOf(key: string): string {
    return `${key}.${this.#owner}`;
  }

  #isLive(name: string): boolean {
    const [, machine, pid, start] = name.split('.');
    const age = Date.now() - (statusOf(join(this.#folder, name))?.mtimeMs ?? 0);
    if (machine !== this.#machine) return age < LAPSES_AFTER;
    return age < uptime() * 1000 && isRunning(Number(pid), start);
  }

  #mark(key: string, tries: number = MOST_TRIES): void {
    const path = join(this.#folder, this.#nameOf(key));
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(path, this.description);
      utimesSync(path, new Date(), new Date());
    } catch (error) {
      // Another has just left, and taken the folder away.
      if (codeOf(error) === 'ENOENT' && tries > 1) this.#mark(key, tries - 1);
      // Where no claim can be made, nothing can be saved either, and that is warned of.
    }
  }

  #remove(name: string): void {
    // A claim that stays behind lapses with its owner.
    attempt(() => rmSync(join(this.#folder, name)));
  }
}

/** Runs a short task that no other Milepost runs for this file meanwhile. */
export async function exclusively<Value>(
  path: string,
  task: () => Value | Promise<Value>,
  timeout: number = TIMEOUT,
): Promise<Value> {
  const locks = new Locks(`${path}.claims`);
  for (let waited = 0; waited < timeout; waited += LONGEST_PAUSE / 2) {
    try {
      if (locks.take(['file']).size > 0) return await task();
    } finally {
      locks.release('file');
    }
    await setTimeout(Math.random() * LONGEST_PAUSE);
  }
  throw new Error('another Milepost is writing there');
}
