/** What a folder or a zip holds, in one form. Nothing is read until it is asked for. */

import { constants, createReadStream, lstatSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, causeOf } from '../../system/causes.ts';

const DEEPEST: number = 50;

export interface Item {
  /** With forward slashes. From a zip it may lead anywhere. */
  readonly path: string;
  /** A link or a device is `other`. A folder need not be listed if something in it is. */
  readonly kind: 'file' | 'folder' | 'other';
  /** The most bytes that reading it should take. */
  readonly size: number;
  readonly mode: number;
  /** Why it cannot be used, if that is known already. */
  readonly fault?: string;
  read(): AsyncIterable<Buffer>;
}

/** As people sort: 9 comes before 10. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true }).compare;

async function* nothing(): AsyncIterable<Buffer> {}

export function folderItem(path: string, fault?: string): Item {
  return { path, kind: 'folder', size: 0, mode: 0, fault, read: nothing };
}

function fileItem(path: string, file: string, isFile: boolean): Item {
  const { size = 0, mode = 0 } = attempt(() => lstatSync(file)) ?? {};
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const read = (): AsyncIterable<Buffer> => createReadStream(file, { fd: openSync(file, flags) });
  return { path, kind: isFile ? 'file' : 'other', size, mode, read };
}

/** In order. It lists a folder only if that is empty or cannot be read, and follows no link. */
export function* itemsInFolder(
  root: string,
  isLeftOut: (name: string, isFolder: boolean) => boolean,
  parts: readonly string[] = [],
): Iterable<Item> {
  const folder = join(root, ...parts);
  try {
    if (parts.length > DEEPEST) throw new Error(`it lies deeper than the limit of ${DEEPEST} folders`);
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !isLeftOut(entry.name, entry.isDirectory()))
      .sort((a, b) => byName(a.name, b.name));
    if (entries.length === 0) yield folderItem(parts.join('/'));
    for (const entry of entries) {
      const inner = [...parts, entry.name];
      if (entry.isDirectory()) yield* itemsInFolder(root, isLeftOut, inner);
      else yield fileItem(inner.join('/'), join(folder, entry.name), entry.isFile());
    }
  } catch (error) {
    yield folderItem(parts.join('/'), causeOf(error));
  }
}
