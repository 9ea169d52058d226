import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { isatty, ReadStream } from 'node:tty';
import { InputError, messageOf } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { whyNotText } from './file-kinds.ts';

const MEGABYTE: number = 2 ** 20;
const CHUNK: number = 2 ** 16;
const SAMPLE: number = 2 ** 12;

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

/** A system error in everyday words. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError && error.cause) return causeOf(error.cause);
  return CAUSES[codeOf(error)] ?? printable(messageOf(error));
}

/** Bytes that are not the whole text may stop in the middle of a character. */
function isUtf8(bytes: Uint8Array, whole: boolean): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: !whole });
    return true;
  } catch {
    return false;
  }
}

/** From the byte-order mark, or else from where the zero bytes fall. Older Windows editors save code page 1252. */
function encodingOf(bytes: Uint8Array, whole: boolean): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // One zero byte alone is a key, Ctrl+Space.
  const zero = bytes.length > 1 ? bytes.subarray(0, 8).indexOf(0) : -1;
  if (zero >= 0) return zero % 2 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes, whole) ? 'utf-8' : 'windows-1252';
}

/** Turns bytes into characters piece by piece, in the encoding that the first piece shows. */
export function decoder(whole: boolean = false): (bytes: Uint8Array) => string {
  let chosen: InstanceType<typeof TextDecoder> | undefined;
  return (bytes) => {
    chosen ??= new TextDecoder(encodingOf(bytes, whole));
    // Only as a stream does every Node read code page 1252 rightly.
    return chosen.decode(bytes, { stream: true });
  };
}

/** Text as editors save it, with every line ending as \n. */
function decode(bytes: Uint8Array): string {
  const mend = (piece: string): string =>
    piece.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n').replaceAll('\ufeff', '');
  // Piece by piece, since millions of replacements at once take many times the text's memory.
  return decoder(true)(bytes)
    .replace(/.{1,65536}\r{0,2}\n?/gs, mend)
    .replace(/\x1a$/, '');
}

export class TooLarge extends Error {}

export function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE) throw new TooLarge(`it is larger than the limit of ${megabytes} MB`);
}

/** Gathers a text by chunks, since a pipe or a device does not tell its size. */
class Chunks {
  readonly #all: Buffer[] = [];
  readonly #megabytes: number;
  #size: number = 0;

  constructor(megabytes: number) {
    this.#megabytes = megabytes;
  }

  add(chunk: Uint8Array): void {
    this.#size += chunk.length;
    this.#all.push(Buffer.from(chunk));
    // What a file is says more than how large it is.
    if (this.#size > this.#megabytes * MEGABYTE) this.#textBytes();
    checkSize(this.#size, this.#megabytes);
  }

  #textBytes(): Buffer {
    const bytes = Buffer.concat(this.#all);
    const start = bytes.subarray(0, SAMPLE);
    const cause = whyNotText(bytes, isUtf8(start, false) ? '' : decode(start));
    if (cause) throw new Error(cause);
    return bytes;
  }

  text(): string {
    return decode(this.#textBytes());
  }
}

/** No signal is heard while a call waits, and Node cannot exit while one of its threads does. */
function openAtOnce(path: string): number {
  return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
}

function readAtOnce(file: number, megabytes: number): string {
  const chunks = new Chunks(megabytes);
  const chunk = Buffer.allocUnsafe(CHUNK);
  try {
    for (let read = readSync(file, chunk); read > 0; read = readSync(file, chunk))
      chunks.add(chunk.subarray(0, read));
    return chunks.text();
  } finally {
    closeSync(file);
  }
}

export async function readStream(stream: AsyncIterable<Uint8Array>, megabytes: number): Promise<string> {
  const chunks = new Chunks(megabytes);
  for await (const chunk of stream) chunks.add(chunk);
  return chunks.text();
}

/** The event loop waits for a pipe or a terminal, as it does for standard input. */
async function readAsItComes(file: number, megabytes: number): Promise<string> {
  const { Socket } = await import('node:net');
  const stream = isatty(file) ? new ReadStream(file) : new Socket({ fd: file, writable: false });
  return readStream(stream, megabytes);
}

function unreadable(path: string, error: unknown): InputError {
  return new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`, { cause: error });
}

/** Reads what a file holds now. It never waits, even if a pipe has been put in the file's place. */
export function readText(path: string, megabytes: number): string {
  try {
    return readAtOnce(openAtOnce(path), megabytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Reads a file that the user supplies, which may be a pipe or a terminal. Signals are heard meanwhile. */
export async function readInput(path: string, megabytes: number): Promise<string> {
  try {
    const file = openAtOnce(path);
    const waits = fstatSync(file).isFIFO() || isatty(file);
    return await (waits ? readAsItComes : readAtOnce)(file, megabytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}
