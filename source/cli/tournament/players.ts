/** What the players on a command line stand for: levels, programs, and the submissions of downloads. */

import { chmodSync, lstatSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, type Warn } from '../../engine/errors.ts';
import { LEVELS } from '../../engine/game.ts';
import { type Computer, fitName, nameOfComputer, readComputer } from '../../engine/players.ts';
import { printable } from '../../engine/text.ts';
import { type Download, type Entry as Handed, openDownload } from '../../programs/download.ts';
import { isCompiled, languageOf } from '../../programs/languages.ts';
import { isJunk, OTHER_ARCHIVE, ZIP } from '../../programs/reader/names.ts';
import {
  isNamedMain,
  pathOfSubmission,
  submissionAt,
  visibleNamesIn,
  whyNoProgram,
} from '../../programs/submission.ts';
import { isFolder } from '../../storage/entries.ts';
import { attempt, causeOf } from '../../system/causes.ts';
import type { LeftOut } from '../../tournament/tournament.ts';

const NO_DOWNLOAD: Download = { system: 'folders', entries: [], close: () => {} };

interface Named {
  readonly name: string;
  /** The course system's own, which tells two owners of one name apart. */
  readonly id?: string;
  /** What a note calls it. */
  readonly label: string;
}

export interface Entry extends Named {
  readonly computer: Computer;
  /** Its files are in a scratch folder, which is gone when Milepost ends. */
  readonly isUnpacked?: boolean;
}

export type Unfit = Named & LeftOut;

function entryOf(computer: Computer): Entry {
  const label = typeof computer === 'string' ? computer : printable(computer.file);
  return { name: nameOfComputer(computer), label, computer };
}

/** Why a file beside the others is nobody's entry, if it is not. */
function whyNoEntry(path: string, twins: readonly string[]): string | undefined {
  // It could lead to a rival, or to any file of the teacher's.
  if (lstatSync(path).isSymbolicLink()) return 'it is a link. To enter it, name it';
  if (isFolder(path))
    return isJunk(basename(path), true) && !isReady(path)
      ? "it looks like a tool's folder, and has no program at its top"
      : undefined;
  const isBinary = (twin: string): boolean => !languageOf(twin) && !whyNoProgram(twin);
  if (isCompiled(path) && twins.some(isBinary)) return 'its compiled program plays';
  return ZIP.test(path) || OTHER_ARCHIVE.test(path) ? undefined : whyNoProgram(path);
}

/** Then it is played where it lies, so that a report's command names the teacher's own file. */
function isReady(path: string): boolean {
  return isFolder(path) ? attempt(() => dirname(submissionAt(path).main)) === '.' : !whyNoProgram(path);
}

async function unpacked(handed: Handed, named: Named, note: Warn): Promise<(Entry | Unfit)[]> {
  try {
    const { path } = await handed.unpack();
    const reason = isFolder(path) ? undefined : whyNoProgram(path);
    if (reason && !handed.id) {
      note(`Skipped ${named.label}: ${reason}.`);
      return [];
    }
    // A course's system keeps no permissions, and the student could do nothing about that.
    for (const file of isFolder(path) ? visibleNamesIn(path).map((name) => join(path, name)) : [path])
      chmodSync(file, 0o755);
    submissionAt(path);
    return [{ ...named, computer: { file: path }, isUnpacked: true }];
  } catch (error) {
    if (error instanceof InputError) throw error;
    return [{ ...named, cause: causeOf(error), errors: [] }];
  }
}

/** The reader leaves out subfolders such as Debug, but a student could be called that. They are never unpacked. */
function toolsFoldersIn(folder: string): Handed[] {
  return visibleNamesIn(folder)
    .filter((name) => isJunk(name, true) && lstatSync(join(folder, name)).isDirectory())
    .map((name) => ({
      name,
      id: '',
      isLate: false,
      file: name,
      unpack: () => Promise.reject(new Error("it looks like a tool's folder")),
    }));
}

async function submissionsIn(path: string, note: Warn): Promise<(Entry | Unfit)[]> {
  const leftOut = isFolder(path) ? toolsFoldersIn(path) : [];
  const hasNoOthers = isFolder(path) && visibleNamesIn(path).length === leftOut.length;
  const download = hasNoOthers ? NO_DOWNLOAD : await openDownload(path);
  const isByHand = download.system === 'folders';
  // The order of the entries breaks ties, so that of a plain folder must stay the same for a seed.
  const all = isByHand
    ? [...download.entries, ...leftOut].sort((a, b) => (a.file < b.file ? -1 : 1))
    : download.entries;
  const find = async (handed: Handed): Promise<(Entry | Unfit)[]> => {
    const [name, place] = [fitName(handed.name), join(path, handed.file)];
    if (!isByHand || !attempt(() => lstatSync(place)))
      return unpacked(handed, { name, id: handed.id, label: isByHand ? handed.file : name }, note);
    const file = pathOfSubmission(place);
    const named = { name, label: printable(file) };
    const twins = all.filter((other) => other.name === handed.name).map((other) => join(path, other.file));
    const reason = whyNoEntry(place, twins);
    if (reason) {
      note(`Skipped ${named.label}: ${reason}.`);
      return [];
    }
    if (isNamedMain(handed.file) && !isFolder(file))
      note(
        `Each program in ${printable(path)} is an entry. If they are one, name it as bot:${printable(path)}`,
      );
    return isReady(file) ? [{ ...named, computer: { file } }] : unpacked(handed, named, note);
  };
  try {
    const found: (Entry | Unfit)[] = [];
    for (const handed of all) found.push(...(await find(handed)));
    return found;
  } finally {
    download.close();
  }
}

/** A zip or a folder holds many, unless `bot:` makes it one. It throws an InputError. */
export async function playersIn(player: string, note: Warn): Promise<(Entry | Unfit)[]> {
  const path = player.replace(/^bot:/i, '');
  if (LEVELS.some((level) => level === path)) return [entryOf(readComputer(path))];
  try {
    if (statSync(path).isDirectory() && path === player) visibleNamesIn(path);
  } catch (error) {
    const computer = readComputer(path);
    if (typeof computer === 'string') return [entryOf(computer)];
    throw new InputError(`cannot read ${printable(path)}: ${causeOf(error)}.`);
  }
  const isZip = ZIP.test(path) && !isFolder(path);
  if (isZip && path !== player)
    throw new InputError(`cannot run ${printable(path)}: it is a zip. Unpack it, and name its folder.`);
  if (path !== player || !(isZip || isFolder(path))) return [entryOf({ file: pathOfSubmission(path) })];
  const found = await submissionsIn(path, note);
  if (found.length === 0) note(`There is no program in ${printable(path)}.`);
  return found;
}
