/** For each language: how a copy of a submission is made ready, and then started. */

import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { isFolder } from '../storage/entries.ts';
import { isUtf8 } from '../system/encodings.ts';
import { withJavaChance } from './chance.ts';
import { CompileError, OWN, runCompiler } from './compiler.ts';
import { commandFor, javaBeside, type Language, languageOf, toolFor } from './languages.ts';
import { newFolder, removeFolder } from './leftovers.ts';
import { helpersOf } from './main-file.ts';
import type { Sandbox } from './sandbox.ts';
import { INCLUDE, isIncludedAs, javaNamesIn, readSource, withIntMain } from './sources.ts';
import type { Submission } from './submission.ts';

export interface Job extends Pick<Submission, 'main' | 'files'> {
  /** The copy, which may be changed. */
  readonly folder: string;
  readonly sandbox: Sandbox;
  readonly signal?: AbortSignal;
  readonly variesChance?: boolean;
}

/** Given the working folder, as the program sees it. */
export type Launch = (folder: string) => {
  readonly command: readonly string[];
  readonly environment?: NodeJS.ProcessEnv;
};

const C_TEXT: RegExp = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|tpp)$/i;
const VISUAL_STUDIO: RegExp = /^(stdafx|pch|targetver|sdkddkver|tchar|conio|windows)\.h$/i;
/** Errors of a program that may be right in C++20, or with the headers that Visual Studio's <iostream> brings in. */
const WANTS_MORE: RegExp =
  /c\+\+2[0a]|has no member|not a member of|ranges|error: .(numeric_limits|INT_M..|u?int\d+_t|str(len|cpy|cmp|cat)|mem(set|cpy)|pow|sqrt|floor|ceil|round)\b/i;
const MORE: readonly string[] = [
  '-std=gnu++2a',
  ...['limits', 'limits.h', 'stdint.h', 'string.h', 'math.h'].flatMap((header) => ['-include', header]),
];
const PROGRAM: string = join(OWN, process.platform === 'win32' ? 'program.exe' : 'program');

/** The build copies `preludes/` beside the bundle. */
function prelude(name: string): Buffer {
  return readFileSync(new URL(`./preludes/${name}`, import.meta.url));
}

/** Gives its path from the folder. Whoever the compiler runs as can read it. */
function addFile(folder: string, name: string, content: string | Buffer): string {
  const path = join(OWN, name);
  mkdirSync(join(folder, dirname(path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  for (let part = path; part !== '.'; part = dirname(part)) chmodSync(join(folder, part), 0o755);
  return path;
}

function addPrelude(folder: string, name: string): string {
  return addFile(folder, name, prelude(name));
}

async function script({ folder, main, files, sandbox, variesChance }: Job): Promise<Launch> {
  const language = languageOf(main);
  for (const path of files.map((name) => join(folder, name))) {
    if (!language || languageOf(path) !== language || isFolder(path)) continue;
    const bytes = readFileSync(path);
    const namesEncoding = /^(.*\n)?#.*coding[:=]/.test(bytes.toString('latin1', 0, 200));
    if (!isUtf8(bytes, true) && !namesEncoding) writeFileSync(path, readSource(path));
  }
  if (variesChance && language) addPrelude(folder, language === 'python' ? 'sitecustomize.py' : 'chance.cjs');
  return (at) => {
    const [first, ...rest] = commandFor(join(at, main), sandbox.interpreters);
    const flags = variesChance && language === 'javascript' ? ['--require', join(at, OWN, 'chance.cjs')] : [];
    return {
      command: [first, ...flags, ...rest],
      environment: variesChance ? { PYTHONPATH: join(at, OWN) } : {},
    };
  };
}

const chanceObjects: WeakMap<Sandbox, Promise<Buffer>> = new WeakMap();

async function compileChance(compiler: string, sandbox: Sandbox): Promise<Buffer> {
  const folder = newFolder();
  try {
    const source = addPrelude(folder, 'chance.c');
    await runCompiler([compiler, '-w', '-O1', '-c', '-x', 'c', source, '-o', 'chance.o'], folder, sandbox);
    return readFileSync(join(folder, 'chance.o'));
  } finally {
    removeFolder(folder);
  }
}

/** As Visual Studio would read it. Every line keeps its number. */
function mendC(name: string, { folder, files }: Job): string {
  const from = (file: string): string => relative(dirname(name), file).replaceAll('\\', '/');
  return withIntMain(readSource(join(folder, name))).replace(
    INCLUDE,
    (line, start: string, quote: string, written: string) => {
      const own = quote === '"' ? files.filter((file) => isIncludedAs(file, written)) : [];
      if (own.includes(join(dirname(name), written))) return line;
      const found = own.find((file) => file.endsWith(written)) ?? own.at(0);
      if (found) return `${start}"${from(found)}"`;
      return VISUAL_STUDIO.test(written) ? `${start}"${from(addPrelude(folder, 'visual-studio.h'))}"` : line;
    },
  );
}

async function native(job: Job): Promise<Launch> {
  const { folder, main, files, sandbox, signal, variesChance } = job;
  const sources = [main, ...helpersOf(main, folder, files)];
  const isCpp = (name: string): boolean => languageOf(name) === 'cpp';
  const compiler = toolFor(sources.some(isCpp) ? 'cpp' : 'c', sandbox.interpreters);
  for (const name of files)
    if (C_TEXT.test(name) && !isFolder(join(folder, name)))
      writeFileSync(join(folder, name), mendC(name, job));
  const objects: string[] = [];
  if (variesChance) {
    const object = chanceObjects.get(sandbox) ?? compileChance(compiler, sandbox);
    chanceObjects.set(sandbox, object);
    objects.push(addFile(folder, 'chance.o', await object));
  }
  const headerFolders = new Set(files.filter((name) => C_TEXT.test(name)).map(dirname));
  const compile = (cppFlags: readonly string[]): Promise<void> =>
    runCompiler(
      [
        // Homework is over in a moment, and a player thinks against the clock.
        ...[compiler, variesChance ? '-O0' : '-O2', '-w', '-pipe', '-pthread', '-fmax-errors=5'],
        ...['-Dscanf_s=scanf', '-Dprintf_s=printf', ...(sources.some(isCpp) ? cppFlags : [])],
        ...[...headerFolders].flatMap((each) => ['-idirafter', `./${each}`]),
        ...objects,
        ...sources.flatMap((name) => ['-x', isCpp(name) ? 'c++' : 'c', `./${name}`]),
        ...['-lm', '-o', PROGRAM],
      ],
      folder,
      sandbox,
      signal,
    );
  // More headers take more time, so they are tried second.
  await compile(['-std=gnu++17']).catch((error: unknown) => {
    if (error instanceof CompileError && WANTS_MORE.test(error.lines.join('\n'))) return compile(MORE);
    throw error;
  });
  return (at) => ({ command: [join(at, PROGRAM)] });
}

async function java({ folder, main, files, sandbox, signal, variesChance }: Job): Promise<Launch> {
  const javac = toolFor('javac', sandbox.interpreters);
  // Each goes where javac wants it, whatever it was called. Of two with one name, the main file is written last.
  const sources = [...helpersOf(main, folder, files), main].map((name) => {
    const text = readSource(join(folder, name));
    const { packages, publicClass = parse(name).name } = javaNamesIn(text);
    return addFile(
      folder,
      join(...packages, `${publicClass}.java`),
      variesChance ? withJavaChance(text) : text,
    );
  });
  if (variesChance) sources.push(addPrelude(folder, 'Chance.java'));
  const classes = join(OWN, 'classes');
  mkdirSync(join(folder, classes), { recursive: true });
  chmodSync(join(folder, classes), 0o777);
  const flags = [
    '-J-XX:TieredStopAtLevel=1',
    '-proc:none',
    '-nowarn',
    '-Xmaxerrs',
    '5',
    '-encoding',
    'UTF-8',
  ];
  await runCompiler(
    [javac, ...flags, '-cp', classes, '-d', classes, ...new Set(sources)],
    folder,
    sandbox,
    signal,
  );
  const { packages, mainClass } = javaNamesIn(readSource(join(folder, main)));
  if (!mainClass) throw new CompileError([], 'it does not compile, since no class has a method "main"');
  const runner = javaBeside(javac);
  return (at) => ({ command: [runner, '-cp', join(at, classes), [...packages, mainClass].join('.')] });
}

const RECIPES: Readonly<Partial<Record<Language, (job: Job) => Promise<Launch>>>> = {
  c: native,
  cpp: native,
  java,
};

export function prepare(job: Job): Promise<Launch> {
  const language = languageOf(job.main);
  return ((language && RECIPES[language]) ?? script)(job);
}
