// @ts-check
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = 'source/terminal/ink';
const INK_FILE = /[\\/]ink[\\/]build[\\/]/;

/**
 * Four of Ink's small modules leak, are slow or heed DEV. Ours, of the same names, take their places.
 * Each was written against the original that has this digest.
 */
export const INK_PARTS = {
  'measure-text': { original: 'ink/build/measure-text.js', digest: '4562d24171af3063' },
  'squash-text-nodes': { original: 'ink/build/squash-text-nodes.js', digest: '69c8abf36d256f31' },
  utils: { original: 'ink/build/utils.js', digest: '67f05910114fa681' },
  'wrap-text': { original: 'ink/build/wrap-text.js', digest: 'd2b8b4d05ed0eadd' },
};

const ourFile = (/** @type {string} */ name) => `${FOLDER}/${name}.ts`;

/**
 * The file that answers one of Ink's own imports, if it is one of ours.
 * @param {string} specifier
 * @param {string | undefined} importer
 */
export function inkPartFor(specifier, importer = '') {
  const name = basename(specifier, '.js');
  return INK_FILE.test(importer) && Object.hasOwn(INK_PARTS, name) ? join(ROOT, ourFile(name)) : undefined;
}

/**
 * Throws unless the Ink in a bundle imports each of our modules, and none of the originals.
 * @param {import('esbuild').Metafile['inputs']} inputs
 */
export function checkSwapped(inputs) {
  const imported = Object.entries(inputs)
    .filter(([file]) => INK_FILE.test(file))
    .flatMap(([, { imports }]) => imports.map(({ path }) => path));
  const missed = Object.entries(INK_PARTS).filter(
    ([name, { original }]) =>
      !imported.includes(ourFile(name)) || imported.some((path) => path.endsWith(`/${original}`)),
  );
  if (missed.length > 0)
    throw new Error(`Ink's ${missed.map(([name]) => name).join(', ')}: not replaced from ${FOLDER}/.`);
}

/**
 * Throws unless each original is the one that ours was written against.
 * @param {string} packages the node_modules folder
 */
export function checkOriginals(packages) {
  for (const [name, { original, digest }] of Object.entries(INK_PARTS)) {
    const text = readFileSync(join(packages, original));
    const found = createHash('sha256').update(text).digest('hex').slice(0, 16);
    if (found !== digest)
      throw new Error(
        `${original} has changed. Compare it with ${ourFile(name)}, then set its digest in scripts/ink-parts.js to ${found}.`,
      );
  }
}
