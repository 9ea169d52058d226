import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { inkPartFor } from './scripts/ink-parts.js';

const FILES = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `test/${file.replaceAll('\\', '/')}`);
const COMPONENTS = FILES.filter((file) => file.startsWith('test/components/'));
const OTHERS = FILES.filter((file) => !COMPONENTS.includes(file));
const mocksModules = (file: string) => readFileSync(file, 'utf8').includes('vi.mock(');

/** Tests that run Ink as Milepost ships it: with our modules in place of some of its own. */
function onShippedInk(name: string, include: string[], isolate: boolean) {
  return {
    extends: true as const,
    plugins: [{ name: 'ink-parts', enforce: 'pre' as const, resolveId: inkPartFor }],
    test: { name, include, isolate, server: { deps: { inline: [/node_modules[\\/]ink(-[a-z-]+)?[\\/]/] } } },
  };
}

/** These short files run longest. Vitest would start them last, and leave the other cores idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(/fuzz|sweep|simulated/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

/** `npm run test:all` tries every case of each matrix, and runs the fuzzers and simulations for longer. */
const ALL = {
  TEST_ALL: '1',
  FUZZ_STEPS: '300',
  CLASS_STEPS: '50000',
  PLANTED_SEEDS: '70',
  FAIR_GAMES: '10000',
};

export default defineConfig(({ mode }) => ({
  // Ink ships source maps without their sources, and each would get a warning.
  logLevel: 'error',
  oxc: { jsx: { runtime: 'automatic', development: false } },
  test: {
    projects: [
      // Test files share their modules, which takes half the time, unless they replace one.
      onShippedInk(
        'shared',
        OTHERS.filter((file) => !mocksModules(file)),
        false,
      ),
      onShippedInk('isolated', OTHERS.filter(mocksModules), true),
      // A component must also work alone, on Ink as it is published.
      {
        extends: true,
        test: { name: 'components', include: COMPONENTS, isolate: false, env: { FORCE_COLOR: '2' } },
      },
    ],
    sequence: { sequencer: LongestFirst },
    setupFiles: ['test/support/setup.ts'],
    env: { NODE_ENV: 'production', ...(mode === 'all' && ALL) },
    // One more than the cores, since many tests wait for another process.
    maxWorkers: availableParallelism() + 1,
    // For a machine under load: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
}));
