import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { isFolder } from '../programs/submission.ts';
import { readNow, readStream, readSupplied, type Start, startOf } from '../system/files.ts';

const MEGABYTES: number = 1;
const DEEPEST: number = 50;

/** What one student handed in. */
export interface Submission {
  readonly file: string;
  read(): Promise<Start>;
}

/** Links to folders are not followed, since they may go round in a circle. */
function inFolder(folder: string, depth: number = 0): Submission[] {
  try {
    if (depth > DEEPEST) throw new InputError(`it lies deeper than the limit of ${DEEPEST} folders`);
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    if (entries.length === 0) throw new InputError('the folder holds no files');
    return entries.flatMap((entry) => {
      const file = join(folder, entry.name);
      return entry.isDirectory()
        ? inFolder(file, depth + 1)
        : [{ file, read: async () => readNow(file, MEGABYTES, startOf) }];
    });
  } catch (error) {
    return [{ file: folder, read: () => Promise.reject(error) }];
  }
}

export function submissionsAt(path: string): Submission[] {
  if (path === '-')
    return [{ file: path, read: async () => startOf(await readStream(process.stdin, MEGABYTES), MEGABYTES) }];
  return isFolder(path)
    ? inFolder(path)
    : [{ file: path, read: () => readSupplied(path, MEGABYTES, startOf) }];
}
