import { afterAll, vi } from 'vitest';
import { removeHomes } from './command.ts';

// Node reads these certificates at every start, which slows each command that a test runs.
delete process.env.NODE_EXTRA_CA_CERTS;

// Test files share a process, so each leaves it as it was.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  removeHomes();
});
