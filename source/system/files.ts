import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { isatty, ReadStream } from 'node:tty';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { causeOf } from './causes.ts';
import { decode, decoder, isUtf8 } from './encodings.ts';
import { whyNotText } from './file-kinds.ts';

const MEGABYTE: number = 2 ** 20;
const CHUNK: number = 2 ** 16;
const SAMPLE: number = 2 ** 12;

/** As much of a text as a limit allows. */
export interface Start {
  /** With its line endings as they were. */
  readonly text: string;
  readonly isCut: boolean;
}

/** Makes something of what was read, which passes the limit if the file does. */
type Finish<Result> = (bytes: Buffer, megabytes: number) => Result;

export function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE) throw new Error(`it is larger than the limit of ${megabytes} MB`);
}

function checkIsText(bytes: Buffer): void {
  const start = bytes.subarray(0, SAMPLE);
  const cause = whyNotText(bytes, isUtf8(start, false) ? '' : decode(start));
  if (cause) throw new Error(cause);
}

function wholeText(bytes: Buffer, megabytes: number): string {
  // What a file is says more than how large it is.
  checkIsText(bytes);
  checkSize(bytes.length, megabytes);
  return decode(bytes);
}

export function startOf(bytes: Buffer, megabytes: number): Start {
  checkIsText(bytes);
  const isCut = bytes.length > megabytes * MEGABYTE;
  return { text: decoder(!isCut)(bytes.subarray(0, megabytes * MEGABYTE)), isCut };
}

/** Gathers bytes by chunks, since a pipe or a device does not tell its size. */
class Chunks {
  readonly #all: Buffer[] = [];
  #room: number;

  constructor(megabytes: number) {
    this.#room = megabytes * MEGABYTE;
  }

  /** Says whether all is still within the limit. */
  add(chunk: Uint8Array): boolean {
    this.#room -= chunk.length;
    this.#all.push(Buffer.from(chunk));
    return this.#room >= 0;
  }

  bytes(): Buffer {
    return Buffer.concat(this.#all);
  }
}

/** No signal is heard while a call waits, and Node cannot exit while one of its threads does. */
function openAtOnce(path: string): number {
  return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
}

function readAtOnce(file: number, megabytes: number): Buffer {
  const chunks = new Chunks(megabytes);
  const chunk = Buffer.allocUnsafe(CHUNK);
  try {
    for (let read = readSync(file, chunk); read > 0; read = readSync(file, chunk))
      if (!chunks.add(chunk.subarray(0, read))) break;
    return chunks.bytes();
  } finally {
    closeSync(file);
  }
}

export async function readStream(stream: AsyncIterable<Uint8Array>, megabytes: number): Promise<Buffer> {
  const chunks = new Chunks(megabytes);
  for await (const chunk of stream) if (!chunks.add(chunk)) break;
  return chunks.bytes();
}

/** The event loop waits for a pipe or a terminal, as it does for standard input. */
async function readAsItComes(file: number, megabytes: number): Promise<Buffer> {
  const { Socket } = await import('node:net');
  const stream = isatty(file) ? new ReadStream(file) : new Socket({ fd: file, writable: false });
  return readStream(stream, megabytes);
}

function unreadable(path: string, error: unknown): InputError {
  return new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`, { cause: error });
}

/** Reads what a file holds now. It never waits, even if a pipe has been put in the file's place. */
export function readNow<Result>(path: string, megabytes: number, finish: Finish<Result>): Result {
  try {
    return finish(readAtOnce(openAtOnce(path), megabytes), megabytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Reads a file that the user supplies, which may be a pipe or a terminal. Signals are heard meanwhile. */
export async function readSupplied<Result>(
  path: string,
  megabytes: number,
  finish: Finish<Result>,
): Promise<Result> {
  try {
    const file = openAtOnce(path);
    const waits = fstatSync(file).isFIFO() || isatty(file);
    return finish(await (waits ? readAsItComes : readAtOnce)(file, megabytes), megabytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export function readText(path: string, megabytes: number): string {
  return readNow(path, megabytes, wholeText);
}

export function readInput(path: string, megabytes: number): Promise<string> {
  return readSupplied(path, megabytes, wholeText);
}
