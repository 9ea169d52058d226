import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { isatty, ReadStream } from 'node:tty';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { causeOf } from './causes.ts';
import { decode, isUtf8 } from './encodings.ts';
import { whyNotText } from './file-kinds.ts';

const MEGABYTE: number = 2 ** 20;
const CHUNK: number = 2 ** 16;
const SAMPLE: number = 2 ** 12;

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
