/** The languages that this machine has. */

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, extname, isAbsolute, join } from 'node:path';

export type Language = 'python' | 'javascript';

const ENDINGS: Readonly<Record<string, Language>> = {
  '.py': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
};

const PYTHON: string = process.platform === 'win32' ? 'python' : 'python3';
const WHERE_PYTHON_IS: string =
  'import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))';
/** What an interpreter needs of the folder that it is installed in. The rest may be the user's own, as in ~/.local. */
const INSTALLED_PARTS: readonly string[] = ['lib', 'lib64', 'conf', 'pyvenv.cfg'];

interface Interpreter {
  readonly path: string;
  /** The files and folders that it needs. */
  readonly needs: readonly string[];
}

export type Interpreters = Readonly<Partial<Record<Language | 'java', Interpreter>>>;

export function languageOf(file: string): Language | undefined {
  return ENDINGS[extname(file).toLowerCase()];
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

function findJava(): Interpreter | undefined {
  const found = findOnPath('java');
  const java = found && realpathSync(found);
  return java ? interpreterAt(java, [dirname(dirname(java))], [join(dirname(java), 'javac')]) : undefined;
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
  return { python: findPython(), javascript: findNode(), java: findJava() };
}

/** The command that starts the file at this whole path. */
export function commandFor(file: string, interpreters: Interpreters): string[] {
  const language = languageOf(file);
  if (!language) return [file];
  const interpreter = interpreters[language];
  if (!interpreter) throw new Error(`Python 3 is not installed, or "${PYTHON}" is not in PATH`);
  return [interpreter.path, file];
}
