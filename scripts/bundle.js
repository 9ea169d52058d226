// @ts-check
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { INK_PARTS, inkPartFor } from './ink-parts.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @type {import('esbuild').Plugin} */
const inkParts = {
  name: 'ink-parts',
  setup(bundler) {
    const filter = new RegExp(`(${Object.keys(INK_PARTS).join('|')})(\\.js)?$`);
    bundler.onResolve({ filter }, ({ path, importer }) => {
      const ours = inkPartFor(path, importer);
      return ours ? { path: ours } : undefined;
    });
  },
};

/**
 * These take tens of milliseconds to set up their Unicode tables, and most runs never call them.
 * A bundled `require` runs a module only when it is reached.
 * @type {import('esbuild').Plugin}
 */
const onFirstCall = {
  name: 'on-first-call',
  setup(bundler) {
    bundler.onResolve({ filter: /^(string-width|wrap-ansi)$/ }, ({ path, namespace, resolveDir }) =>
      namespace === 'file'
        ? { path: `${path} ${resolveDir}`, namespace: 'on-first-call', pluginData: { path, resolveDir } }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'on-first-call' }, ({ pluginData: { path, resolveDir } }) => ({
      contents: `export default (...args) => require('${path}').default(...args);`,
      resolveDir,
    }));
  },
};

/**
 * esbuild cuts shared code into a file for each set of users, and every file costs a millisecond at
 * start-up. If all that is loaded later also imports these modules, they stay in one.
 * @param {string[]} modules
 * @returns {import('esbuild').Plugin}
 */
function keepTogether(modules) {
  const imports = modules.map((path) => `import ${JSON.stringify(ROOT + path)};`).join('');
  return {
    name: 'keep-together',
    setup(bundler) {
      bundler.onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) =>
        kind === 'dynamic-import' ? { path: join(resolveDir, path), namespace: 'later' } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: 'later' }, ({ path }) => ({
        contents: `${imports} export * from ${JSON.stringify(path)};`,
        resolveDir: ROOT,
      }));
    },
  };
}

/** @type {import('esbuild').BuildOptions} */
const TUNING = {
  plugins: [inkParts, onFirstCall],
  // Given fetch, Ink's layout engine loads Node's whole HTTP client to read a string in its own source.
  define: { fetch: 'undefined' },
  // Node compiles such a literal as it reads the file, whether it is ever used or not.
  supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
};

/**
 * Bundles for production, split so that a command loads only what it needs. Gives the files that went in.
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 * @param {object} [choices]
 * @param {boolean} [choices.stockInk] leaves Ink as it is published, for a benchmark's baseline
 * @param {string[]} [choices.together] modules that every run loads
 */
export async function bundle(entryPoints, outdir, { stockInk = false, together = [] } = {}) {
  const tuning = stockInk ? {} : TUNING;
  const { metafile } = await build({
    ...tuning,
    plugins: [...(tuning.plugins ?? []), keepTogether(together)],
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    // React's development build leaks, and Ink's developer tools are never wanted.
    define: { ...tuning.define, 'process.env.NODE_ENV': '"production"', __filename: 'import.meta.url' },
    external: ['ssh2', './devtools.js'],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    metafile: true,
    logLevel: 'error',
  });
  return metafile.inputs;
}
