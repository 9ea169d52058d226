import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Each folder imports only those after it. */
const ORDER = [
  ...['cli', 'server', 'web', 'homework', 'text', 'terminal', 'programs', 'storage', 'commands', 'system'],
  ...['ui', 'presentation', 'classroom', 'room', 'review', 'tournament', 'lab', 'agents', 'games', 'engine'],
];

const files = readdirSync('source', { recursive: true })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\.tsx?$/.test(name));
const imports = files.flatMap((file) =>
  [...readFileSync(`source/${file}`, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => ({
    file,
    name: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
    isOurs: name.startsWith('.'),
  })),
);
const top = (path) => path.split('/')[0];

test('imports point one way', () => {
  expect(new Set(files.map(top))).toEqual(new Set(ORDER));
  const rank = (path) => ORDER.indexOf(top(path));
  const backwards = imports.filter(
    ({ file, name, isOurs }) => isOurs && rank(name) >= 0 && rank(name) < rank(file),
  );
  expect(backwards).toEqual([]);
});

test('no two folders side by side import each other, at any depth', () => {
  const pairs = new Set();
  for (const { file, name } of imports.filter(({ isOurs }) => isOurs)) {
    const [from, to] = [file, name].map((path) => path.split('/').slice(0, -1));
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    if (depth > 0 && depth <= to.length)
      pairs.add([from, to].map((parts) => parts.slice(0, depth).join('/')).join(' '));
  }
  expect([...pairs].filter((pair) => pairs.has(pair.split(' ').reverse().join(' ')))).toEqual([]);
});

test('only the screens and their hosts know Ink and React', () => {
  const users = imports.filter(({ name }) => /^(ink|react)\b/.test(name)).map(({ file }) => top(file));
  expect(['cli', 'server', 'terminal', 'ui']).toEqual(expect.arrayContaining(users));
});
