import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The commit of the last release. */
export const RELEASE: string = 'bf64e71';

export const THE_RELEASE: string = `the release, ${RELEASE}`;

const FOLDER: string = resolve(`.build/release-${RELEASE}`);

function runNode(...args: string[]): void {
  execFileSync(process.execPath, args, { cwd: FOLDER, stdio: 'inherit' });
}

function releaseArchive(): Buffer {
  try {
    return execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity, stdio: 'pipe' });
  } catch (cause) {
    throw new Error(`This benchmark needs git, and a clone whose history has commit ${RELEASE}.`, { cause });
  }
}

/** Builds the release from git's history, with its own locked packages. It gives the program's path. */
export function buildRelease(): string {
  const program = join(FOLDER, 'dist/cli.js');
  if (!existsSync(program)) {
    const input = releaseArchive();
    mkdirSync(FOLDER, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: FOLDER, input });
    runNode('scripts/build.js');
  }
  return program;
}

/** Bundles one of the release's own benchmarks, and gives its path. With today's `method` file, both measure alike. */
export function releaseBenchmark(name: string, method: string): string {
  buildRelease();
  cpSync(method, join(FOLDER, method));
  const entries = JSON.stringify({ [name]: `./bench/${name}`, worker: 'source/system/worker.ts' });
  runNode('-e', `import('./scripts/bundle.js').then(({ bundle }) => bundle(${entries}, '.build'))`);
  return join(FOLDER, '.build', `${name}.js`);
}
