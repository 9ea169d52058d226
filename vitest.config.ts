import { defineConfig } from 'vitest/config';
import { inkPartFor } from './scripts/ink-parts.js';

export default defineConfig({
  // The tests run Ink as it is shipped: with our text modules, on React's production build.
  plugins: [{ name: 'ink-parts', enforce: 'pre', resolveId: inkPartFor }],
  // Ink ships source maps without their sources, and each would get a warning.
  logLevel: 'error',
  oxc: { jsx: { runtime: 'automatic', development: false } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    env: { NODE_ENV: 'production' },
    server: { deps: { inline: [/node_modules[\\/]ink(-[a-z-]+)?[\\/]/] } },
    // For a machine under load: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
