// @ts-check
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Yoga's entry, but it compiles its WebAssembly at once. Its loader fills in the object that it is given.
 * @param {string} folder the entry's
 */
function yogaAtOnce(folder) {
  const loader = '../binaries/yoga-wasm-base64-esm.js';
  const wasm = readFileSync(join(folder, loader), 'utf8').match(/;base64,([\w+/=]+)"/)?.[1];
  if (!wasm) throw new Error(`Yoga's WebAssembly is no longer in ${loader}.`);
  return `
    import loadYoga from '${loader}';
    import wrapAssembly from './wrapAssembly.js';
    export * from './generated/YGEnums.js';
    const assembly = {
      instantiateWasm(imports, receive) {
        const instance = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from('${wasm}', 'base64')), imports);
        receive(instance);
        return instance.exports;
      },
    };
    loadYoga(assembly);
    export default wrapAssembly(assembly);`;
}

/**
 * CommonJS has no top-level await. Yoga has one for its WebAssembly, and Ink two for its developer tools.
 * If another comes, esbuild refuses the build.
 * @type {import('esbuild').Plugin}
 */
export const withoutAwait = {
  name: 'without-await',
  setup(bundler) {
    bundler.onLoad({ filter: /yoga-layout[\\/]dist[\\/]src[\\/]index\.js$/ }, ({ path }) => ({
      contents: yogaAtOnce(join(path, '..')),
    }));
    bundler.onLoad({ filter: /ink[\\/]build[\\/]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('isDev()', 'false'),
    }));
  },
};
