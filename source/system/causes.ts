import { InputError, messageOf } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on the size of a file',
  EIO: 'the disk has a fault',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code);
}

/** Node puts U+FFFD for the bytes of a name that it cannot decode, and then finds no such file. */
function isMisnamed(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' && String((error as NodeJS.ErrnoException).path).includes('\ufffd');
}

/** A system error in everyday words. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError && error.cause) return causeOf(error.cause);
  if (isMisnamed(error)) return 'its name is not in UTF-8, so it must be renamed';
  return CAUSES[codeOf(error)] ?? printable(messageOf(error));
}

/** Undefined if the task throws. For where the cause makes no difference. */
export function attempt<Value>(task: () => Value): Value | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
