import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

function installed() {
  const folder = mkdtempSync(join(tmpdir(), 'milepost-launcher-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('dist', folder, { recursive: true });
  const caches = () => readdirSync(folder).filter((name) => /^plain-.*\.cache/.test(name));
  const play = () => {
    const args = [join(folder, 'cli.js'), 'dice', 'A', 'B', '--seed', '7'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: 'Seed: 7\n' });
    expect(stdout).toMatch(/The winner is [AB]\n$/);
  };
  const own = caches().find((name) => name.includes(process.version));
  return { cache: join(folder, own), caches, play };
}

test("a run makes its own compiled code, and leaves another Node's alone", () => {
  const { cache, caches, play } = installed();
  renameSync(cache, cache.replace(process.version, 'v1.0.0'));
  const others = caches();
  play();
  expect(caches()).toHaveLength(others.length + 1);
  play();
});

test('compiled code that V8 refuses does no harm, and is replaced', () => {
  const { cache, play } = installed();
  writeFileSync(cache, 'not code');
  play();
  expect(statSync(cache).size).toBeGreaterThan(10_000);
});

test('compiled code that can be neither read nor written does no harm, and leaves no litter', () => {
  const { cache, caches, play } = installed();
  const before = caches();
  rmSync(cache);
  mkdirSync(cache);
  play();
  expect(caches()).toEqual(before);
});
