/** Which of a folder's files starts the program, and which are compiled with it. */

import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, sep } from 'node:path';
import { listed, printable } from '../engine/text.ts';
import { causeOf } from '../system/causes.ts';
import { isCompiled, languageOf } from './languages.ts';
import { hasMain, readSource, uses } from './sources.ts';

export const OTHER_SOURCE: RegExp = /\.(rs|go|cs)$/i;
/** In hexadecimal: "#!", and a compiled program on Linux, macOS and Windows. */
const SCRIPT_START: string = '2321';
const PROGRAM_START: RegExp = /^(2321|7f454c46|cffaedfe|cafebabe|4d5a)/;
const PART_OF_A_PROGRAM: RegExp = /\.(o|so|dylib|dll|class)$/i;
/** By a word in its path: an earlier version, a test, or what a tool has made. */
const SPARE: RegExp =
  /(?<![a-z])(old|backup|bak|copy|draft|tests?|cmakefiles|node_modules|venv|module-info)(?![a-z])/i;

function startOf(path: string): string {
  const start = Buffer.alloc(4);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString('hex');
}

/** The run bit says nothing: some disks give it to every file, and a program that lacks it should be told so. */
export function whyNoProgram(path: string): string | undefined {
  try {
    const isFile = statSync(path).isFile();
    if (isFile && languageOf(path)) return undefined;
    if (OTHER_SOURCE.test(path)) return 'it is source code, which must be compiled first';
    return isFile && !PART_OF_A_PROGRAM.test(path) && PROGRAM_START.test(startOf(path))
      ? undefined
      : 'it is not a program';
  } catch (error) {
    return causeOf(error);
  }
}

export function isNamedMain(name: string): boolean {
  return /^(main|__main__)$/i.test(parse(name).name);
}

function isSpare(name: string): boolean {
  return SPARE.test(name.replace(/(?<=[a-z])(?=[A-Z])(?!Files)/g, ' '));
}

function depthOf(name: string): number {
  return name.split(sep).length;
}

/** The text of each file that is in a language. */
function sourcesIn(folder: string, files: readonly string[]): Map<string, string> {
  const names = files.filter((name) => languageOf(name) && statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name, readSource(join(folder, name))]));
}

function isUsed(name: string, sources: ReadonlyMap<string, string>): boolean {
  return [...sources].some(([other, text]) => other !== name && !isSpare(other) && uses(text, name));
}

function whyNone(files: readonly string[]): string {
  if (files.some((name) => name.endsWith('.class')))
    return 'it holds Java classes without their source code. Add the .java files';
  return files.some((name) => OTHER_SOURCE.test(name))
    ? 'its source code must be compiled first, into a program called "main"'
    : 'it holds no program';
}

export function mainIn(folder: string, files: readonly string[]): string {
  const sources = sourcesIn(folder, files);
  const compiled = [...sources.keys()].filter(isCompiled);
  const withMain = compiled.filter((name) => hasMain(sources.get(name) ?? ''));
  const ready = files.filter((name) =>
    sources.has(name) ? !isCompiled(name) : name === basename(name) && !whyNoProgram(join(folder, name)),
  );
  const isMainScript = (name: string): boolean =>
    !sources.has(name) && isNamedMain(name) && startOf(join(folder, name)).startsWith(SCRIPT_START);
  // A helper script beside an uncompiled main is not the program.
  const needsMain = files.some((name) => OTHER_SOURCE.test(name) && isNamedMain(name));
  let mains = [...withMain, ...(needsMain ? ready.filter(isNamedMain) : ready)];
  const preferences: readonly ((name: string) => boolean)[] = [
    (name) => !isSpare(name),
    (name) => process.platform === 'win32' || !/\.exe$/i.test(name),
    // What lies beside source code is an old binary, or a script that builds it.
    (name) => withMain.length === 0 || sources.has(name) || isMainScript(name),
    (name) => mains.every((other) => depthOf(name) <= depthOf(other)),
    isNamedMain,
    (name) => !isCompiled(name) || !mains.some(isMainScript),
    (name) => !isUsed(name, sources),
  ];
  for (const isPreferred of preferences)
    if (mains.length > 1 && mains.some(isPreferred)) mains = mains.filter(isPreferred);
  if (mains.length > 1)
    throw new Error(
      `it holds several programs, ${listed(mains.slice(0, 3).map(printable), 'and')}. Call only the one to start "main"`,
    );
  // Where no source has a main, the compiler says so best.
  const main = mains.at(0) ?? compiled.at(0);
  if (!main) throw new Error(whyNone(files));
  return main;
}

/** Namesakes in the folder of another program, as when the files are handed in both loose and zipped. */
function secondCopies(main: string, sources: ReadonlyMap<string, string>): Set<string> {
  const rivals = [...sources]
    .flatMap(([name, text]) => (hasMain(text) ? dirname(name) + sep : []))
    .filter((folder) => !main.startsWith(folder));
  const isRivals = (name: string): boolean => rivals.some((folder) => name.startsWith(folder));
  const names = [...sources.keys()];
  const own = new Set(names.filter((name) => !isRivals(name)).map((name) => basename(name)));
  return new Set(names.filter((name) => isRivals(name) && own.has(basename(name))));
}

/** The sources that are compiled with `main`: not another program, an old version, or what is included anyway. */
export function helpersOf(main: string, folder: string, files: readonly string[]): string[] {
  const isJava = (name: string): boolean => languageOf(name) === 'java';
  const sources = sourcesIn(
    folder,
    files.filter((name) => isCompiled(name) && isJava(name) === isJava(main)),
  );
  const copies = secondCopies(main, sources);
  const others = [...sources].filter(([name]) => name !== main && !copies.has(name));
  const wanted = others.filter(([name, text]) => !hasMain(text) && (!isSpare(name) || isSpare(main)));
  const program = [sources.get(main) ?? '', ...wanted.map(([, text]) => text)];
  const isInProgram = (name: string): boolean => program.some((text) => uses(text, name));
  // A Java class may have a main of its own, to try it out.
  const helpers = isJava(main)
    ? others.filter((each) => wanted.includes(each) || isInProgram(each[0]))
    : wanted.filter(([name]) => !isInProgram(name));
  return helpers.map(([name]) => name);
}
