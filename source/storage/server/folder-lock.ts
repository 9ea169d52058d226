import { existsSync, realpathSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { printable } from '../../engine/text.ts';
import { datedName } from '../dates.ts';
import { removeIfEmpty } from '../entries.ts';
import { Locks } from '../locks.ts';

const KEY: string = 'server';

/** One name for a folder, however it is reached and whether or not it is there yet. */
export function truePath(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(truePath(dirname(whole)), basename(whole));
}

/** Makes one server the only writer of a class's folder. */
export class FolderLock {
  readonly path: string;
  readonly #locks: Locks;
  readonly #isNew: boolean;

  constructor(path: string) {
    this.path = path;
    this.#isNew = !existsSync(path);
    this.#locks = new Locks(join(path, '.in-use'));
  }

  /** Takes or renews it, unless a running server has it. */
  take(port?: number): boolean {
    this.#locks.description = `process ${process.pid} on ${hostname()}${port ? `, port ${port}` : ''}`;
    return this.#locks.take([KEY]).has(KEY);
  }

  refusal(): InputError {
    return new InputError(
      `another server (${this.#locks.holderOf(KEY)}) is writing to ${printable(this.path)}. Stop it, or choose another --results.`,
    );
  }

  release(): void {
    this.#locks.release(KEY);
    if (this.#isNew) removeIfEmpty(this.path);
  }
}

/** A new folder beside the saved games, which is this server's. */
export function datedFolder(stateFolder: string, time: number): FolderLock {
  const pathOf = (name: string): string => join(stateFolder, 'classes', name);
  const lock = new FolderLock(pathOf(datedName(time, (name) => !existsSync(pathOf(name)))));
  return lock.take() ? lock : datedFolder(stateFolder, time);
}
