/** Reads a zip where it lies, and believes nothing that it says of itself. */

import { isUtf8 } from 'node:buffer';
import { constants, createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { crc32, createInflateRaw } from 'node:zlib';
import { Entry, getFileNameLowLevel, openPromise, type ZipFile } from 'yauzl';
import { grouped } from '../../engine/text.ts';
import { MEGABYTE } from '../../system/files.ts';
import { folderItem, type Item } from './items.ts';
import { isJunk, leadsOutside } from './names.ts';

const NAMES_MB: number = 16;
const LONGEST_PATH: number = 1000;
const UTF8_FLAG: number = 0x800;
const STORED: number = 0;
const DEFLATED: number = 8;

export interface Zip {
  /** Without junk. */
  readonly items: readonly Item[];
  /** With it. */
  readonly count: number;
  close(): void;
}

/** A fault of the disk keeps its own cause. */
function asDamage(error: unknown, cause: string): unknown {
  return (error as NodeJS.ErrnoException).syscall ? error : new Error(cause);
}

/** A Mac writes UTF-8 without saying so. Code page 437 is hardly ever valid as that. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? UTF8_FLAG : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false)
    .replace(/(?<=^|\/)\.\/+/g, '')
    .replace(/\/+/g, '/');
}

function faultOf(entry: Entry, path: string): string | undefined {
  if (path.length === LONGEST_PATH) return 'the name is too long';
  if (entry.isEncrypted()) return 'it is locked with a password';
  if (![STORED, DEFLATED].includes(entry.compressionMethod))
    return 'it is compressed in an unusual way, and must be zipped again with the usual settings';
}

/** All that is kept of an entry, which may carry 128 kB of comments. */
type Place = Pick<
  Entry,
  'compressedSize' | 'uncompressedSize' | 'compressionMethod' | 'relativeOffsetOfLocalHeader' | 'crc32'
>;

/** The library's own streams check no sum, and may throw if one is stopped while another is read. */
async function* chunksAt(place: Place, file: string, zip: ZipFile): AsyncIterable<Buffer> {
  if (!zip.isOpen) throw new Error('the download is closed');
  try {
    const entry = Object.assign(new Entry(), place);
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    let [size, sum] = [0, 0];
    if (place.compressedSize > 0) {
      const raw = createReadStream(file, { start, end: start + place.compressedSize - 1 });
      const chunks = place.compressionMethod === STORED ? raw : pipeline(raw, createInflateRaw(), () => {});
      for await (const chunk of chunks as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > place.uncompressedSize) break;
        sum = crc32(chunk, sum);
        yield chunk;
      }
    }
    if (size !== place.uncompressedSize || sum !== place.crc32) throw new Error('not as declared');
  } catch (error) {
    throw asDamage(error, 'it is damaged');
  }
}

function fileItem(file: string, zip: ZipFile, entry: Entry, path: string): Item {
  const { compressedSize, uncompressedSize, compressionMethod, relativeOffsetOfLocalHeader, crc32 } = entry;
  const place: Place = {
    compressedSize,
    uncompressedSize,
    compressionMethod,
    relativeOffsetOfLocalHeader,
    crc32,
  };
  const mode = entry.externalFileAttributes >>> 16;
  return {
    path,
    kind: (mode & constants.S_IFMT) === constants.S_IFLNK ? 'other' : 'file',
    size: Math.max(compressedSize, uncompressedSize),
    mode,
    fault: faultOf(entry, path),
    read: () => chunksAt(place, file, zip),
  };
}

function unreadable(error: unknown): never {
  throw asDamage(error, 'it is damaged, or not a zip');
}

async function itemsOf(file: string, zip: ZipFile, check: (item: Item) => void): Promise<Item[]> {
  const items = new Map<string, Item>();
  const entries = zip.eachEntry();
  for (let bytes = 0; bytes <= NAMES_MB * MEGABYTE; ) {
    const { done, value: entry } = await entries.next().catch(unreadable);
    if (done) return [...items.values()];
    const whole = pathOf(entry);
    const path = whole.slice(0, LONGEST_PATH);
    const parts = path.split('/');
    const junk = leadsOutside(path) ? -1 : parts.findIndex((name, at) => isJunk(name, at < parts.length - 1));
    // Junk still shows that its folder is there, which may be all that a student handed in.
    const item =
      junk >= 0 || path.endsWith('/')
        ? folderItem(parts.slice(0, junk).join('/'))
        : fileItem(file, zip, entry, path);
    const key = item.kind === 'folder' ? `${item.path}/` : item.path;
    check(item);
    if (!items.has(key)) bytes += whole.length;
    if (item.path !== '') items.set(key, item);
  }
  throw new Error(`the names in it pass the limit of ${NAMES_MB} MB`);
}

export function checkCount(count: number, most: number): void {
  if (count > most) throw new Error(`it holds more than the limit of ${grouped(most)} files`);
}

/** `before` of the `most` files are used up by other zips. `check` may stop the listing by throwing. */
export async function openZip(
  file: string,
  most: number,
  before: number = 0,
  check: (item: Item) => void = () => {},
): Promise<Zip> {
  const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
  const zip = await openPromise(file, options).catch(unreadable);
  try {
    // No more are ever read than this count.
    checkCount(before + zip.entryCount, most);
    return { items: await itemsOf(file, zip, check), count: zip.entryCount, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
