import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, isAbsolute, sep } from 'node:path';

/** The names of the temporary files that a killed write leaves beside JSON files. */
export const TEMPORARY_FILES: RegExp = /\.json\.\d+$/;

/** Where a path's links end, whether or not a file is there yet. */
export function targetOf(path: string): string {
  // This throws if the links go round in a circle.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  const link = readlinkSync(path);
  // Not `join`, which would cancel a ".." against a folder that is itself a link.
  return targetOf(isAbsolute(link) ? link : dirname(path) + sep + link);
}

export function checkOrdinary(found: Stats | undefined): void {
  if (found && !found.isFile()) throw new Error('it is not an ordinary file');
}

/**
 * Writes a new file beside the old one, and renames it only when all of it is on the disk.
 * Without a `mode`, it keeps the old file's.
 */
export async function replaceFile(path: string, text: string, mode?: number): Promise<void> {
  const target = targetOf(path);
  const old = statSync(target, { throwIfNoEntry: false });
  checkOrdinary(old);
  const temporary = `${target}.${Math.floor(Math.random() * 2 ** 32)}`;
  const file = await open(temporary, 'wx', mode ?? old?.mode);
  try {
    try {
      // Unlike `write`, this goes on after a short write, and so learns that the disk is full.
      await file.writeFile(text);
      // Not every user may give a file away, and not every disk has owners and modes.
      if (old && (mode === undefined || old.uid !== process.getuid?.()))
        await Promise.allSettled([file.chown(old.uid, old.gid), file.chmod(mode ?? old.mode)]);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}
