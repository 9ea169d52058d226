import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { isatty, ReadStream } from 'node:tty';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { causeOf } from './causes.ts';
import { decode, decoder } from './encodings.ts';
import { checkIsText } from './file-kinds.ts';

export const MEGABYTE: number = 2 ** 20;
const CHUNK: number = 2 ** 16;

export function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE) throw new Error(`it is larger than the limit of ${megabytes} MB`);
}

function wholeText(bytes: Buffer, megabytes: number): string {
  // What a file is says more than how large it is.
  checkIsText(bytes);
  checkSize(bytes.length, megabytes);
  return decode(bytes);
}

/** As much of a text as a limit allows, with its line endings as they were. */
export function startOf(bytes: Buffer, megabytes: number): { text: string; isCut: boolean } {
  checkIsText(bytes);
  const isCut = bytes.length > megabytes * MEGABYTE;
  return { text: decoder(!isCut)(bytes.subarray(0, megabytes * MEGABYTE)), isCut };
}

/** No signal is heard while a call waits, and Node cannot exit while one of its threads does. */
function openWithoutWaiting(path: string): number {
  return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
}

/** By chunks, since a device does not tell its size. Like every reader here, it stops just past the limit. */
function readAndClose(file: number, megabytes: number): Buffer {
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK);
  try {
    for (let size = 0, read = -1; read !== 0 && size <= megabytes * MEGABYTE; size += read) {
      read = readSync(file, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, read)));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

export async function readStream(stream: AsyncIterable<Uint8Array>, megabytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > megabytes * MEGABYTE) break;
  }
  return Buffer.concat(chunks);
}

/** Reads what a file holds now. It never waits, even if a pipe has been put in the file's place. */
export function readBytes(path: string, megabytes: number): Buffer {
  return readAndClose(openWithoutWaiting(path), megabytes);
}

/** Reads a file that the user supplies. The event loop waits for a pipe or a terminal, so signals are heard. */
export async function readInputBytes(path: string, megabytes: number): Promise<Buffer> {
  const file = openWithoutWaiting(path);
  if (isatty(file)) return readStream(new ReadStream(file), megabytes);
  if (!fstatSync(file).isFIFO()) return readAndClose(file, megabytes);
  const { Socket } = await import('node:net');
  return readStream(new Socket({ fd: file, writable: false }), megabytes);
}

function unreadable(path: string, error: unknown): InputError {
  return new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`, { cause: error });
}

export function readText(path: string, megabytes: number): string {
  try {
    return wholeText(readBytes(path, megabytes), megabytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export async function readInput(path: string, megabytes: number): Promise<string> {
  try {
    return wholeText(await readInputBytes(path, megabytes), megabytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}
