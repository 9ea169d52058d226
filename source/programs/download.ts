/** The one reader: from what a course's system gives a teacher, to submissions with owners. */

import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { causeOf } from '../system/causes.ts';
import { gradescope } from './reader/gradescope.ts';
import { byName, type Item, itemsInFolder } from './reader/items.ts';
import {
  blackboard,
  byHand,
  canvas,
  checkClassSize,
  inside,
  isInFolder,
  isWork,
  type Layout,
  moodle,
  type Sorted,
  type Student,
} from './reader/layouts.ts';
import { isJunk, isSource, leadsOutside, topOf, ZIP } from './reader/names.ts';
import { type Unpacked, unpack } from './reader/unpack.ts';
import { checkCount, openZip, type Zip } from './reader/zip.ts';

export type { Unpacked };

const MOST_FILES: number = 100_000;
const MOST_WRAPPINGS: number = 5;
const PART_OF_A_PROJECT: RegExp = /^main\.|\.(h|hpp|sln|vcxproj)$/i;
/** In characters. */
const LONGEST_NAME: number = 255;

export type System = 'Moodle' | 'Canvas' | 'Blackboard' | 'Gradescope' | 'folders';

/** The surest first. */
const LAYOUTS: readonly (readonly [System, Layout])[] = [
  ['Gradescope', gradescope],
  ['Moodle', moodle],
  ['Blackboard', blackboard],
  ['Canvas', canvas],
];

export interface Entry {
  /** Fit to print, and never empty. Two entries may have the same. */
  readonly name: string;
  /** The system's own. It is empty where there is no system, and for a stray file. */
  readonly id: string;
  readonly isLate: boolean;
  /** The name of its file or folder in the download. The members of a group have the same. */
  readonly file: string;
  /** It rejects with the cause, as a clause, if the files are damaged, oversized, escaping or none. */
  unpack(): Promise<Unpacked>;
}

export interface Download {
  readonly system: System;
  /** By name, then by id. */
  readonly entries: readonly Entry[];
  close(): void;
}

async function listingOf(path: string): Promise<Pick<Zip, 'items' | 'close'>> {
  const status = statSync(path);
  if (status.isFile()) return openZip(path, MOST_FILES);
  if (!status.isDirectory()) throw new Error('it is neither a zip nor a folder');
  const items: Item[] = [];
  for (const item of itemsInFolder(path, isJunk)) {
    if (item.path !== '') checkCount(items.push(item), MOST_FILES);
    else if (item.fault) throw new Error(item.fault);
  }
  return { items, close: () => {} };
}

/** What is at the top of a folder, if it could be a student's: subfolders, programs and archives. */
function worksIn(items: readonly Item[]): string[] {
  const works = items.filter((item) => item.path !== '' && (isInFolder(item) || isWork(item.path)));
  return [...new Set(works.map(({ path }) => topOf(path)))];
}

/** It tells the only student's folder from a folder around the class. */
function isOneProgram(items: readonly Item[]): boolean {
  const files = items.filter((item) => !isInFolder(item)).map(({ path }) => path);
  const works = worksIn(items);
  const hasOneFolder = worksIn(items.filter(isInFolder)).length <= 1;
  if (works.includes('src') || (hasOneFolder && files.some((name) => PART_OF_A_PROJECT.test(name))))
    return true;
  return works.length === 1 ? isSource(works[0]) : works.length === 0 && files.length <= 1;
}

async function sort(items: readonly Item[], name: string, depth: number = 0): Promise<[System, Student[]]> {
  let rest = items;
  let best: (Sorted & { readonly system: System }) | undefined;
  // The one that fits most files, since a student's own name for a file may fit another system.
  for (const [system, layout] of LAYOUTS) {
    const { students, strays } = await layout(rest);
    if (students.length === 0) rest = strays;
    else if (!best || strays.length < best.strays.length) best = { system, students, strays };
  }
  if (best) return [best.system, [...best.students, ...byHand(best.strays, '')]];
  const [only, ...others] = worksIn(rest);
  const isWrapped = (item: Item): boolean => isInFolder(item) && topOf(item.path) === only;
  const wrapped = inside(only ?? '', rest.filter(isWrapped));
  const inner = wrapped.filter(({ path }) => path !== '');
  if (others.length === 0 && inner.length > 0 && depth < MOST_WRAPPINGS) {
    const [system, students] = await sort(inner, only, depth + 1);
    const beside = rest.filter((item) => !isWrapped(item));
    if (system !== 'folders' || !isOneProgram(inner)) return [system, [...students, ...byHand(beside, '')]];
  }
  return ['folders', byHand(rest, name)];
}

function entryOf({ name, id, isLate = false, isLoneFile = false, file, items }: Student): Entry {
  const shown = (text: string): string => printable(text.slice(0, LONGEST_NAME)).normalize().trim();
  return {
    name: shown(name) || shown(id) || shown(file) || 'unnamed',
    id: shown(id),
    isLate,
    file: shown(file),
    unpack: () => unpack(items, isLoneFile),
  };
}

/** A path that starts outside the download is no student's. */
function isNobodys({ path }: Item): boolean {
  return leadsOutside(path.replace(/(?<=\/).*/s, ''));
}

async function entriesOf(listed: readonly Item[], name: string): Promise<Omit<Download, 'close'>> {
  // A Mac writes a letter and its accent apart.
  const items = listed.map((item) => ({ ...item, path: item.path.normalize() }));
  items.sort((a, b) => byName(a.path, b.path));
  const [system, students] = await sort(
    items.filter((item) => !isNobodys(item)),
    name,
  );
  for (const item of items.filter(isNobodys))
    students.push({ name: item.path, id: '', file: item.path, items: [item] });
  if (students.length === 0) throw new Error('it holds no files');
  checkClassSize(students.length);
  return {
    system,
    entries: students.map(entryOf).sort((a, b) => byName(a.name, b.name) || byName(a.id, b.id)),
  };
}

/** For a zip or a folder. It throws an InputError if that cannot be read at all. */
export async function openDownload(path: string): Promise<Download> {
  let close = (): void => {};
  try {
    const listing = await listingOf(path);
    close = listing.close;
    return { ...(await entriesOf(listing.items, basename(resolve(path)).replace(ZIP, ''))), close };
  } catch (error) {
    close();
    throw new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`, { cause: error });
  }
}
