import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const folders = [];

export function removeHomes() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A temporary folder that stands for a user's home, and the built command run inside it. */
export function newHome(variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'milepost-'));
  folders.push(folder);
  const path = (...names) => join(folder, ...names);
  const env = {
    ...process.env,
    HOME: folder,
    XDG_STATE_HOME: path('state'),
    XDG_CONFIG_HOME: path('config'),
    XDG_DATA_HOME: path('data'),
    ...variables,
  };

  /** `before` is a shell command, such as `ulimit`, that sets the scene. */
  function start(line, before) {
    const args = typeof line === 'string' ? line.split(' ').filter(Boolean) : line;
    const shell = before ? ['sh', '-c', `${before}; exec "$@"`, 'sh'] : [];
    const [program, ...rest] = [...shell, process.execPath, CLI, ...args];
    const child = spawn(program, rest, { cwd: folder, env });
    const seen = { out: '', err: '' };
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text) => (seen.out += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (seen.err += text));
    const ended = new Promise((resolve) => child.on('close', (status) => resolve({ ...seen, status })));
    /** Resolves once the output holds a text so many times. */
    const shows = (text, times = 1) =>
      new Promise((resolve) => {
        const look = () => seen.out.split(text).length > times && resolve();
        child.stdout.on('data', look);
        look();
      });
    return { child, ended, shows };
  }

  return {
    path,
    start,
    run(line, input = '', before = undefined) {
      const { child, ended } = start(line, before);
      child.stdin.end(input);
      return ended;
    },
    write(name, content) {
      writeFileSync(path(name), content);
      return path(name);
    },
    read: (name) => readFileSync(path(name), 'utf8'),
    saveFolder(name) {
      const saveFolder = path('state', 'milepost', name);
      return existsSync(saveFolder) ? readdirSync(saveFolder).filter((file) => file.endsWith('.json')) : [];
    },
  };
}

export const objectsIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Enough answers for any game: always the first option. */
export const FIRST_OPTIONS = '1\n'.repeat(5000);
