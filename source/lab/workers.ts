import type { Adviser } from '../agents/levels.ts';
import type { Batch } from './simulate.ts';
import type { Tally } from './tally.ts';

/** Does the slow work, away from the screen where the host has threads. A job whose signal aborts may reject. */
export interface Workers extends Adviser {
  readonly threads: number;
  simulate(batch: Batch, signal?: AbortSignal): Promise<Tally>;
}
