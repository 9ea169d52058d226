import { closeSync, openSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';

export const MEGABYTE: number = 2 ** 20;
const CHUNK: number = 2 ** 16;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'the name is too long',
};

export function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException | undefined)?.code);
}

/** A system error in everyday words. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError && error.cause) return causeOf(error.cause);
  return CAUSES[codeOf(error)] ?? printable(messageOf(error));
}

/** From the byte-order mark, or else from where the zero bytes fall. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 8).indexOf(0);
  return zero < 0 ? 'utf-8' : zero % 2 ? 'utf-16le' : 'utf-16be';
}

function characters(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What older Windows editors save.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Text as editors save it, with every line ending as \n. */
export function decode(bytes: Uint8Array): string {
  return characters(bytes)
    .replace(/\r*\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/\ufeff|\x1a$/g, '');
}

/** Reads by chunks, since a pipe or a device does not tell its size. */
function readBytes(path: string, megabytes: number): Buffer {
  const file = openSync(path, 'r');
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK);
  try {
    for (let size = 0, read = readSync(file, chunk); read > 0; read = readSync(file, chunk)) {
      size += read;
      if (size > megabytes * MEGABYTE) throw new Error(`it is larger than the limit of ${megabytes} MB`);
      chunks.push(Buffer.from(chunk.subarray(0, read)));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

export function readText(path: string, megabytes: number): string {
  try {
    return decode(readBytes(path, megabytes));
  } catch (error) {
    throw new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`, { cause: error });
  }
}
