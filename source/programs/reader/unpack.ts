/** Puts one student's files in a scratch folder. It makes only plain files and folders, so none leads outside. */

import { chmodSync, createWriteStream, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../engine/errors.ts';
import { printable } from '../../engine/text.ts';
import { causeOf, codeOf } from '../../system/causes.ts';
import { checkSize } from '../../system/files.ts';
import { isCompiled } from '../languages.ts';
import { newFolder, removeFolder } from '../leftovers.ts';
import { LARGEST_MB, MOST_FILES } from '../submission.ts';
import type { Item } from './items.ts';
import { BINARY, isJunk, isSource, isToolsFile, leadsOutside, OTHER_ARCHIVE, ZIP } from './names.ts';
import { checkCount, openZip } from './zip.ts';

const MOST_FOLDERS_DEEP: number = 50;
/** These two count what is left out as well. */
const ZIPS_MB: number = 500;
const MOST_IN_ZIPS: number = 50_000;
const MOST_ZIPS_DEEP: number = 3;

export interface Unpacked {
  /** A folder, or the file itself if a student is just one file in the download. */
  readonly path: string;
  remove(): void;
}

/** What one student's files have come to so far. */
interface Job {
  readonly folder: string;
  /** The paths of the files that were written. */
  readonly written: string[];
  files: number;
  bytes: number;
  zipBytes: number;
  inZips: number;
  /** What was passed over, and may have been the program. */
  link?: string;
  archive?: string;
}

/** It has named its file already. */
class FileFault extends Error {}

function faultIn(path: string, error: unknown): Error {
  if (error instanceof FileFault || error instanceof InputError) return error;
  if (['ENOSPC', 'EDQUOT'].includes(codeOf(error)))
    return new InputError(`cannot unpack into the temporary folder: ${causeOf(error)}.`);
  const isClash = ['EEXIST', 'EISDIR', 'ENOTDIR'].includes(codeOf(error));
  const cause = isClash ? 'a file and a folder have the same name' : causeOf(error);
  return new FileFault(path === '' ? cause : `${printable(path).slice(0, 200)}: ${cause}`);
}

/** A program that is only handed in compiled, or that a script starts, is kept. */
function wanted(items: readonly Item[]): Item[] {
  const names = items.map(({ path }) => posix.basename(path));
  const isRebuilt = names.some(isCompiled) && !names.includes('main.sh');
  return items.filter(({ path, kind, fault }) => {
    if (leadsOutside(path)) return true;
    if (kind === 'folder') return fault !== undefined;
    return !(isJunk(posix.basename(path), false) || isToolsFile(path) || (isRebuilt && BINARY.test(path)));
  });
}

/** Whoever the program runs as can read it, whatever the umask. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder);
  chmodSync(folder, 0o755);
}

async function write(item: Item, file: string): Promise<void> {
  makeFolder(dirname(file));
  await pipeline(item.read(), createWriteStream(file));
  chmodSync(file, item.mode & 0o100 ? 0o755 : 0o644);
}

async function addZip(job: Job, item: Item, path: string, depth: number): Promise<void> {
  if (depth === MOST_ZIPS_DEEP) throw new Error(`it lies deeper than the limit of ${MOST_ZIPS_DEEP} zips`);
  job.zipBytes += item.size;
  checkSize(job.zipBytes, ZIPS_MB);
  const copy = join(job.folder, `${job.files}.zip`);
  await write(item, copy);
  let files = job.files;
  const zip = await openZip(copy, MOST_IN_ZIPS, job.inZips, (inner) => {
    // A swarm is refused before all of it is listed. Whether a binary counts is only known at the end.
    if (!BINARY.test(inner.path)) files += wanted([inner]).length;
    checkCount(files, MOST_FILES);
  });
  job.inZips += zip.count;
  try {
    await addAll(job, zip.items, path, depth + 1);
  } finally {
    zip.close();
    removeFolder(copy);
  }
}

/** `inside` is the path of the zip that holds the items. Each zip becomes a folder of its name. */
async function addAll(job: Job, items: readonly Item[], inside: string, depth: number): Promise<void> {
  const kept = wanted(items);
  const isPlain = ({ path, kind }: Item): boolean =>
    kind === 'file' && !ZIP.test(path) && !OTHER_ARCHIVE.test(path);
  // Before anything is read. No item gives more than its size.
  checkCount(job.files + kept.length, MOST_FILES);
  job.bytes += kept.filter(isPlain).reduce((sum, { size }) => sum + size, 0);
  checkSize(job.bytes, LARGEST_MB);
  for (const item of kept) {
    const shown = inside === '' ? item.path : `${inside}/${item.path}`;
    try {
      checkCount(++job.files, MOST_FILES);
      const path = shown.replace(/(?<=[^/.])\.zip\//gi, '/');
      if (leadsOutside(item.path) || leadsOutside(path)) throw new Error('it leads outside its folder');
      if (path.includes('\0')) throw new Error('its name is damaged');
      if (path.split('/').length > MOST_FOLDERS_DEEP)
        throw new Error(`it lies deeper than the limit of ${MOST_FOLDERS_DEEP} folders`);
      if (item.fault) throw new Error(item.fault);
      if (item.kind === 'other') job.link = shown;
      else if (OTHER_ARCHIVE.test(path)) job.archive = shown;
      else if (ZIP.test(path)) await addZip(job, item, shown, depth);
      else {
        await write(item, join(job.folder, 'files', path));
        job.written.push(path);
      }
    } catch (error) {
      throw faultIn(shown, error);
    }
  }
}

function withoutWrapping(folder: string): string {
  const [first, ...others] = readdirSync(folder, { withFileTypes: true });
  return others.length === 0 && first.isDirectory() ? withoutWrapping(join(folder, first.name)) : folder;
}

/** It rejects with the cause, as a plain Error. An InputError is our fault, and not the student's. */
export async function unpack(items: readonly Item[], isLoneFile: boolean): Promise<Unpacked> {
  const job: Job = { folder: newFolder(), written: [], files: 0, bytes: 0, zipBytes: 0, inZips: 0 };
  const remove = (): void => removeFolder(job.folder);
  try {
    await addAll(job, items, '', 0);
    if (job.archive && !job.written.some(isSource))
      throw faultIn(job.archive, new Error('only zips are opened, so it must be handed in as one'));
    if (job.written.length === 0)
      throw job.link
        ? faultIn(job.link, new Error('it is not a plain file, and links are not followed'))
        : new Error('nothing was handed in');
    const folder = join(job.folder, 'files');
    return { path: isLoneFile ? join(folder, job.written[0]) : withoutWrapping(folder), remove };
  } catch (error) {
    remove();
    throw error;
  }
}
