import { afterAll, vi } from 'vitest';
import { removeHomes } from './command.ts';

// Test files share a process, so each leaves it as it was.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  removeHomes();
});
