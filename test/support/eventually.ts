import { vi } from 'vitest';

/** Waits for what another process does, for as long as a busy machine may need. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: 30_000 });
}
