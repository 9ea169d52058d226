// @ts-check
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const BOUNDED_CACHE = `import { BoundedCache } from ${JSON.stringify(`${ROOT}source/host/terminal/bounded-cache.ts`)};`;

/**
 * Ink 6.8 remembers every text that it has ever measured, which leaks, and forgets after each frame
 * every text that it has parsed, which is slow. These edits give it bounded caches for both.
 * @type {Record<string, [from: string, to: string][]>}
 */
const INK_EDITS = {
  'measure-text.js': [['const cache = new Map();', `${BOUNDED_CACHE} const cache = new BoundedCache();`]],
  'wrap-text.js': [
    ['const cache = {};', `${BOUNDED_CACHE} const cache = new BoundedCache();`],
    ['cache[cacheKey] = wrappedText;', 'cache.set(cacheKey, wrappedText);'],
    ['cache[cacheKey]', 'cache.get(cacheKey)'],
  ],
  'output.js': [
    ['class OutputCaches {', `${BOUNDED_CACHE} let sharedCaches; class OutputCaches {`],
    ['new Map()', 'new BoundedCache()'],
    ['caches = new OutputCaches();', 'caches = (sharedCaches ??= new OutputCaches());'],
  ],
};

/** @type {import('esbuild').Plugin} */
const boundInkCaches = {
  name: 'bound-ink-caches',
  setup(bundler) {
    for (const [file, edits] of Object.entries(INK_EDITS)) {
      bundler.onLoad({ filter: new RegExp(`[\\\\/]ink[\\\\/]build[\\\\/]${file}$`) }, async ({ path }) => {
        let contents = await readFile(path, 'utf8');
        for (const [from, to] of edits) {
          if (!contents.includes(from)) throw new Error(`Ink's ${file} has changed: it lacks "${from}"`);
          contents = contents.replaceAll(from, () => to);
        }
        return { contents };
      });
    }
  },
};

/**
 * Bundles for production, split so that a command loads only what it needs.
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 * @param {{ stockInk?: boolean }} [choices]
 */
export async function bundle(entryPoints, outdir, { stockInk = false } = {}) {
  await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    minifySyntax: true,
    minifyWhitespace: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    // React's development build leaks, and Ink's developer tools are never wanted.
    define: { 'process.env.NODE_ENV': '"production"', __filename: 'import.meta.url' },
    external: ['ssh2', './devtools.js'],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    plugins: stockInk ? [] : [boundInkCaches],
    logLevel: 'error',
  });
}
