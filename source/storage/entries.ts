import { readdirSync, rmdirSync, type Stats, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { attempt } from '../system/causes.ts';
import { TEMPORARY_FILES } from './replace.ts';

export const MINUTE: number = 60_000;

export interface FolderEntry {
  readonly path: string;
  readonly changed: number;
}

export function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder)) ?? [];
}

/** Undefined if nothing can be seen there, for whatever reason. */
export function statusOf(path: string): Stats | undefined {
  return attempt(() => statSync(path));
}

export function isFolder(path: string): boolean {
  return statusOf(path)?.isDirectory() === true;
}

/** It changes whenever the file is written. */
export function stampOf(path: string): string | undefined {
  const found = statusOf(path);
  return found && `${found.ino} ${found.size} ${found.mtimeMs}`;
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
  attempt(() => rmdirSync(folder));
}

/** Removes what it can. A file that stays does no harm. */
export async function discard(entries: readonly FolderEntry[]): Promise<void> {
  await Promise.allSettled(entries.map(({ path }) => rm(path, { force: true })));
}

/** The temporary files of writes that were killed. */
export function temporaryFilesIn(folder: string): FolderEntry[] {
  return entriesIn(folder, TEMPORARY_FILES).filter(({ changed }) => Date.now() - changed > MINUTE);
}
