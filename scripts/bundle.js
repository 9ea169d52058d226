// @ts-check
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { INK_PARTS, inkPartFor } from './ink-parts.js';
import { withoutAwait } from './without-await.js';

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
 * Each of these parts of Node takes a millisecond or more to load, and a plain game uses none.
 * esbuild copies a module's own properties at once, but leaves its prototype alone.
 * @type {import('esbuild').Plugin}
 */
const onFirstUse = {
  name: 'on-first-use',
  setup(bundler) {
    const filter = /^node:(child_process|fs\/promises|worker_threads)$/;
    bundler.onResolve({ filter }, ({ path, namespace }) =>
      namespace === 'file' ? { path, namespace: 'on-first-use' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'on-first-use' }, ({ path }) => ({
      contents: `module.exports = Object.create(new Proxy({}, { get: (_, name) => require('${path}')[name] }));`,
    }));
  },
};

/**
 * To import `process`, Node reads every one of its properties, and some are slow to make.
 * @type {import('esbuild').Plugin}
 */
const globalProcess = {
  name: 'global-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:process$/ }, ({ path }) => ({ path, namespace: 'global-process' }));
    bundler.onLoad({ filter: /./, namespace: 'global-process' }, () => ({
      contents: 'module.exports = process;',
    }));
  },
};

/** @type {import('esbuild').BuildOptions} */
const TUNING = {
  plugins: [inkParts, withoutAwait, onFirstCall, onFirstUse, globalProcess],
  // Node compiles such a literal as it reads the file, whether it is ever used or not.
  supported: { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false },
};

/** @type {Record<'esm' | 'cjs', import('esbuild').BuildOptions>} */
const FORMATS = {
  esm: {
    splitting: true,
    define: { __filename: 'import.meta.url' },
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  },
  // One file, in which a module that is imported later also runs later.
  cjs: {
    define: { 'import.meta.url': 'own.url' },
    banner: {
      js: '"use strict"; const own = { get url() { return require("node:url").pathToFileURL(__filename).href; } };',
    },
    supported: { 'dynamic-import': false },
  },
};

/**
 * Bundles for production. Gives the files that went in.
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 * @param {object} [choices]
 * @param {boolean} [choices.stockInk] leaves Ink as it is published, for a benchmark's baseline
 * @param {keyof typeof FORMATS} [choices.format] CommonJS starts sooner, but has no top-level await
 * @param {string[]} [choices.leaveOut] modules that this bundle will never import
 */
export async function bundle(entryPoints, outdir, { stockInk = false, format = 'esm', leaveOut = [] } = {}) {
  const tuning = stockInk ? {} : TUNING;
  const { define, supported, ...layout } = FORMATS[format];
  const { metafile } = await build({
    ...layout,
    plugins: tuning.plugins,
    supported: { ...tuning.supported, ...supported },
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    format,
    platform: 'node',
    target: 'node20',
    jsx: 'automatic',
    // React's development build leaks, and Ink's developer tools are never wanted.
    define: { ...define, 'process.env.NODE_ENV': '"production"' },
    external: ['ssh2', './devtools.js', ...leaveOut],
    metafile: true,
    logLevel: 'error',
  });
  return metafile.inputs;
}
