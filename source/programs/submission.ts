/** A program as it was handed in: one file, which never sees its neighbours, or one folder. */

import { accessSync, chmodSync, constants, copyFileSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { printable } from '../engine/text.ts';
import { isFolder } from '../storage/entries.ts';
import { causeOf } from '../system/causes.ts';
import { checkSize } from '../system/files.ts';
import { languageOf } from './languages.ts';
import { mainIn, OTHER_SOURCE } from './main-file.ts';

export const LARGEST_MB: number = 50;
export const MOST_FILES: number = 1000;

export { isNamedMain, whyNoProgram } from './main-file.ts';

export interface Submission {
  /** Where its files are. */
  readonly folder: string;
  /** The name of the one that starts it. */
  readonly main: string;
  /** All of them, with their subfolders, each folder before what is in it. */
  readonly files: readonly string[];
  readonly isLoneFile: boolean;
}

/** A folder's ends in a slash, so that all of its name is the program's. */
export function pathOfSubmission(path: string): string {
  return isFolder(path) ? path.replace(/[/\\]*$/, '/') : path;
}

export function visibleNamesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
}

/** Hidden files and links are left out. A link could lead to anything of the teacher's. */
function filesIn(folder: string): string[] {
  const files: string[] = [];
  let bytes = 0;
  const add = (subfolder: string): void => {
    for (const entry of readdirSync(join(folder, subfolder), { withFileTypes: true })) {
      if (entry.name.startsWith('.') || !(entry.isFile() || entry.isDirectory())) continue;
      const name = join(subfolder, entry.name);
      if (files.push(name) > MOST_FILES)
        throw new Error(
          `it holds more than the limit of ${MOST_FILES} files, reached in ${printable(name.split(sep)[0])}`,
        );
      if (name.includes('\ufffd'))
        throw new Error(`the name of ${printable(name)} is not in UTF-8, so it must be renamed`);
      if (entry.isDirectory()) add(name);
      else bytes += statSync(join(folder, name)).size;
    }
  };
  add('');
  checkSize(bytes, LARGEST_MB);
  return files.sort();
}

function checkStartable(file: string): void {
  if (!statSync(file).isFile()) throw new Error('it is not a plain file');
  checkSize(statSync(file).size, LARGEST_MB);
  accessSync(file, constants.R_OK);
  if (languageOf(file)) return;
  if (OTHER_SOURCE.test(file))
    throw new Error('it is source code. Compile it, and name the program that comes out');
  if (/\.(bat|cmd)$/i.test(file))
    throw new Error('a batch file needs a shell. Name the program that it starts');
  try {
    accessSync(file, constants.X_OK);
  } catch {
    throw new Error(`it has no permission to run. Give it that with: chmod +x ${printable(file)}`);
  }
}

/** It throws whatever can be seen to be wrong before the program is run. */
export function submissionAt(path: string): Submission {
  const isLoneFile = !isFolder(path);
  const { dir, base } = parse(path);
  const [folder, files] = isLoneFile ? [dir || '.', [base]] : [path, filesIn(path)];
  const main = isLoneFile ? base : mainIn(folder, files);
  checkStartable(isLoneFile ? path : join(folder, main));
  return { folder, main, files, isLoneFile };
}

/** For a path that the user has named. It throws an InputError. */
export function checkRunnable(path: string): Submission {
  try {
    return submissionAt(path);
  } catch (error) {
    throw new InputError(`cannot run ${printable(path)}: ${causeOf(error)}.`);
  }
}

/** Whoever the program runs as can read the copy, and nothing that it does there reaches the original. */
export function copySubmission({ folder, files }: Pick<Submission, 'folder' | 'files'>, to: string): void {
  for (const name of files) {
    const [from, copy] = [join(folder, name), join(to, name)];
    if (isFolder(from)) mkdirSync(copy);
    else copyFileSync(from, copy, constants.COPYFILE_FICLONE);
    chmodSync(copy, 0o755);
  }
}
