/** The languages that this machine has. */

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, extname, isAbsolute, join } from 'node:path';
import { InputError } from '../engine/errors.ts';

export type Language = 'python' | 'javascript' | 'c' | 'cpp' | 'java';
/** What runs or compiles a language. */
type Tool = Language | 'javac';

const ENDINGS: Readonly<Record<string, Language>> = {
  '.py': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.c': 'c',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.cxx': 'cpp',
  '.c++': 'cpp',
  '.java': 'java',
};

const PYTHON: string = process.platform === 'win32' ? 'python' : 'python3';
const WHERE_PYTHON_IS: string =
  'import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))';
/** What an interpreter needs of the folder that it is installed in. The rest may be the user's own, as in ~/.local. */
const INSTALLED_PARTS: readonly string[] = ['lib', 'lib64', 'conf', 'pyvenv.cfg'];

const COMPILER_PARTS: readonly string[] = ['include', 'libexec'];

/** Each one's name, its command, and its package on Debian. */
const TOOLS: Readonly<Record<Tool, readonly [string, string, string]>> = {
  python: ['Python 3', PYTHON, 'python3'],
  javascript: ['Node', 'node', 'nodejs'],
  c: ['the C compiler', 'gcc', 'gcc'],
  cpp: ['the C++ compiler', 'g++', 'g++'],
  java: ['Java', 'java', 'default-jdk-headless'],
  javac: ['the Java compiler', 'javac', 'default-jdk-headless'],
};

interface Interpreter {
  readonly path: string;
  /** The files and folders that it needs. */
  readonly needs: readonly string[];
}

export type Interpreters = Readonly<Partial<Record<Tool, Interpreter>>>;

export function languageOf(file: string): Language | undefined {
  return ENDINGS[extname(file).toLowerCase()];
}

export function isCompiled(file: string): boolean {
  const language = languageOf(file);
  return language === 'c' || language === 'cpp' || language === 'java';
}

/** Only whole paths count, since the present folder may be the class's. */
export function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find(existsSync);
}

/** `prefixes` are where it is installed, and `more` what else comes with it. */
function interpreterAt(path: string, prefixes: readonly string[], more: readonly string[] = []): Interpreter {
  const parts = prefixes.flatMap((prefix) => INSTALLED_PARTS.map((part) => join(prefix, part)));
  return { path, needs: [realpathSync(path), ...parts, ...more].filter(existsSync) };
}

function findNode(): Interpreter {
  const prefix = dirname(dirname(process.execPath));
  // Only an installation of its own, as conda's is, has libraries for it.
  return interpreterAt(process.execPath, existsSync(join(prefix, 'conda-meta')) ? [prefix] : []);
}

/** An older Java that comes first in PATH could not run what this compiler makes. */
export function javaBeside(javac: string): string {
  return javac.replace(/javac(?=(\.exe)?$)/, 'java');
}

function findJava(name: string): Interpreter | undefined {
  const found = findOnPath(name);
  const path = found && realpathSync(found);
  return path ? interpreterAt(path, [dirname(dirname(path))], [javaBeside(path)]) : undefined;
}

function findCompiler(name: string): Interpreter | undefined {
  const path = findOnPath(name);
  if (!path) return undefined;
  const prefix = dirname(dirname(realpathSync(path)));
  return interpreterAt(
    path,
    [prefix],
    COMPILER_PARTS.map((part) => join(prefix, part)),
  );
}

/** It is asked, since what PATH has may be pyenv's shim, a virtual environment or the Windows Store's stub. */
function findPython(): Interpreter | undefined {
  const found = findOnPath(PYTHON);
  if (!found) return undefined;
  const answer = spawnSync(found, ['-I', '-c', WHERE_PYTHON_IS], { encoding: 'utf8', windowsHide: true });
  if (answer.status !== 0) return undefined;
  const [path, ...prefixes]: string[] = JSON.parse(answer.stdout);
  return interpreterAt(path, prefixes, [join(dirname(path), 'python')]);
}

export function findInterpreters(): Interpreters {
  return {
    python: findPython(),
    javascript: findNode(),
    java: findJava('java'),
    javac: findJava('javac'),
    c: findCompiler('gcc'),
    cpp: findCompiler('g++'),
  };
}

/** A language is missing or broken on this machine, which is never a student's fault. */
export class ToolError extends InputError {}

/** Its path. It throws a ToolError. */
export function toolFor(tool: Tool, interpreters: Interpreters): string {
  const found = interpreters[tool];
  if (found) return found.path;
  const [name, command, debian] = TOOLS[tool];
  throw new ToolError(
    `${name} is not installed, or "${command}" is not in PATH. Install it, as with "sudo apt install ${debian}".`,
  );
}

/** It throws a ToolError if this machine lacks the file's language. */
export function checkTools(file: string, interpreters: Interpreters): void {
  const language = languageOf(file);
  if (language) toolFor(language === 'java' ? 'javac' : language, interpreters);
}

/** The command that starts the script or the compiled program at this whole path. */
export function commandFor(file: string, interpreters: Interpreters): string[] {
  const language = languageOf(file);
  return language ? [toolFor(language, interpreters), file] : [file];
}
