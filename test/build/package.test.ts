import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const { dependencies, devDependencies, engines } = JSON.parse(read('package.json'));
const { packages } = JSON.parse(read('package-lock.json'));

test('an install brings only what the built program loads', () => {
  const loaded = readdirSync('dist')
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [
      ...read(`dist/${file}`).matchAll(/\b(?:from|import|import\(|require\()"([\w@][\w@/:.-]*)"/g),
    ])
    .map(([, name]) => name)
    .filter((name) => !isBuiltin(name));
  expect(new Set(loaded)).toEqual(new Set(Object.keys(dependencies)));
});

test('Ink is pinned to one version', () => {
  expect(devDependencies.ink).toBe(packages['node_modules/ink'].version);
});

test('every package that must be installed accepts every Node that we claim', () => {
  const refusing = Object.entries(packages)
    .filter(([, each]) => !each.optional && !subset(engines.node, each.engines?.node ?? '*'))
    .map(([name, each]) => `${name} needs ${each.engines.node}`);
  expect(refusing).toEqual([]);
});

test('the README names the same versions of Node', () => {
  const versions = engines.node.match(/[\d.]+/g).map((version) => `${version.replace(/(\.0)+$/, '')}+`);
  expect(
    read('README.md')
      .match(/With Node (.*), in a clone/)[1]
      .split(/, | or /),
  ).toEqual(versions);
});
