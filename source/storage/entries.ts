import { readdirSync, rmdirSync, type Stats, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { TEMPORARY_FILES } from './replace.ts';

export const MINUTE: number = 60_000;

export interface FolderEntry {
  readonly path: string;
  readonly changed: number;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Undefined if nothing can be seen there, for whatever reason. */
export function statusOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The files in a folder, newest first; none if it cannot be read. */
export function entriesIn(folder: string, pattern: RegExp = /\.json$/): FolderEntry[] {
  return namesIn(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))
    .map((path) => ({ path, changed: statusOf(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.changed - a.changed);
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something, or is gone.
  }
}

/** Removes what it can. A file that stays does no harm. */
export async function discard(entries: readonly FolderEntry[]): Promise<void> {
  await Promise.allSettled(entries.map(({ path }) => rm(path, { force: true })));
}

/** The temporary files of writes that were killed. */
export function temporaryFilesIn(folder: string): FolderEntry[] {
  return entriesIn(folder, TEMPORARY_FILES).filter(({ changed }) => Date.now() - changed > MINUTE);
}
