import type { Advice } from '../engine/game.ts';
import type { Question } from './advise.ts';
import type { Batch } from './simulate.ts';
import type { Tally } from './tally.ts';

/** Does the slow work, away from the screen where the host has threads. A job whose signal aborts may reject. */
export interface Workers {
  readonly threads: number;
  advise(question: Question, signal?: AbortSignal): Promise<Advice<unknown>>;
  simulate(batch: Batch, signal?: AbortSignal): Promise<Tally>;
}
