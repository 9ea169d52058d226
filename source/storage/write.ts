import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { causeOf } from '../system/causes.ts';
import { checkSize, readText } from '../system/files.ts';
import { NO_HOME } from './folders.ts';
import { checkOrdinary, replaceFile, targetOf } from './replace.ts';

export const LARGEST_RECORD_MB: number = 20;

export function unsaved(path: string, error: unknown, advice: string = ''): InputError {
  return new InputError(`cannot save to ${printable(path)}: ${causeOf(error)}.${advice}`, { cause: error });
}

/** A reader finds the old file or the new one, and never half of either. */
export async function writeAtomically(path: string, text: string, mode?: number): Promise<void> {
  try {
    // A file too large to open again must not replace one that can be opened.
    checkSize(Buffer.byteLength(text), LARGEST_RECORD_MB);
    await replaceFile(path, text, mode);
  } catch (error) {
    throw unsaved(path, error);
  }
}

export async function makeOwnFolder(folder: string): Promise<void> {
  if (folder.startsWith(NO_HOME)) throw new Error('there is no home folder, and HOME names none');
  await mkdir(folder, { recursive: true, mode: 0o700 });
}

/** Writes one of Milepost's own files, for this user's eyes only. */
export async function writeOwn(path: string, text: string): Promise<void> {
  if (!existsSync(dirname(path))) await makeOwnFolder(dirname(path));
  await writeAtomically(path, text, 0o600);
}

/** Throws an InputError unless the path is free, or holds an empty file or one that `mayReplace` accepts. */
export function checkWritable(path: string, kind: string, mayReplace: (text: string) => boolean): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    checkOrdinary(found);
    accessSync(dirname(targetOf(path)), constants.W_OK);
    if (!found) return;
    if (found.size > 0 && !mayReplace(readText(path, LARGEST_RECORD_MB)))
      throw new Error(`it exists and is not ${kind}`);
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw unsaved(path, error, ' Choose another name.');
  }
}
