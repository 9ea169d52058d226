import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit is for a machine under load: no test measures time.
  test: { include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, hookTimeout: 60_000 },
});
