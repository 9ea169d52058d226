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
 * esbuild makes a file for each set of dynamic imports that share some code, and Node pays for every file.
 * If they all import the module that is always loaded, then that module and its imports stay in one file.
 * @param {string} core
 * @returns {import('esbuild').Plugin}
 */
const keptWhole = (core) => ({
  name: 'kept-whole',
  setup(bundler) {
    bundler.onResolve({ filter: /\.tsx?$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: join(resolveDir, path), namespace: 'with-core' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'with-core' }, ({ path }) => ({
      contents: `import ${JSON.stringify(core)}; export * from ${JSON.stringify(path)};`,
      resolveDir: ROOT,
    }));
  },
});

/** Node would build the Unicode tables of each such literal as it reads the file, whether it is used or not. */
const LATE_REGEXPS = { 'regexp-set-notation': false, 'regexp-unicode-property-escapes': false };
/** Where there is a `fetch`, Yoga loads Node's whole HTTP client to read its own `data:` address. */
const NO_FETCH = { fetch: 'undefined' };
/** The CommonJS packages in a bundle require parts of Node. */
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

/**
 * Bundles for production. What is imported dynamically goes in a file of its own. Gives the files that went in.
 * @param {Record<string, string>} entryPoints
 * @param {string} outdir
 * @param {object} [choices]
 * @param {boolean} [choices.stockInk] leaves Ink as it is published, for a benchmark's baseline
 * @param {import('esbuild').Plugin[]} [choices.plugins]
 */
export async function bundle(entryPoints, outdir, { stockInk = false, plugins = [] } = {}) {
  const { metafile } = await build({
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
    banner: { js: REQUIRE },
    plugins: stockInk ? [] : [inkParts, ...plugins],
    supported: stockInk ? {} : LATE_REGEXPS,
    // React's development build leaks, and Ink's developer tools are never wanted.
    define: { 'process.env.NODE_ENV': '"production"', ...(stockInk ? {} : NO_FETCH) },
    external: ['ssh2', './devtools.js'],
    metafile: true,
    logLevel: 'error',
  });
  return metafile.inputs;
}

/**
 * Bundles the page that `serve --web` serves, for phones some years old. Gives the files that went in.
 * @param {string} outdir
 */
export async function bundlePage(outdir) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['index.html', 'icon.svg', 'style.css', 'main.ts'].map((name) => `source/web/page/${name}`),
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome100', 'firefox100', 'safari15'],
    metafile: true,
    logLevel: 'error',
  });
  return metafile.inputs;
}

/**
 * Bundles the command, and apart from it the threads, so that each loads only what it needs.
 * @param {string} outdir
 * @param {import('esbuild').Plugin[]} [plugins]
 */
export async function bundleProgram(outdir, plugins = []) {
  const threads = {
    worker: 'source/system/worker.ts',
    'file-worker': 'source/storage/server/file-worker.ts',
  };
  return {
    ...(await bundle(threads, outdir, { plugins })),
    ...(await bundle({ cli: 'cli.tsx' }, outdir, {
      plugins: [keptWhole('./source/cli/run.ts'), ...plugins],
    })),
  };
}
