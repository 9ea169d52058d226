import { createStore, type Watchable } from '../room/store.ts';
import type { Console } from './console.ts';

/** What a wait gives when things moved on before an answer came. */
export const SUPERSEDED: unique symbol = Symbol('superseded');

export type Read = Console['readLine'];

/** Reads until the stores change in a way that `matters`. Without `read`, it only waits for that. */
export async function readUntil(
  stores: readonly Watchable<unknown>[],
  matters: () => boolean,
  read: Read = abortable(new Promise<never>(() => {})),
): Promise<string | undefined | typeof SUPERSEDED> {
  if (matters()) return SUPERSEDED;
  const control = new AbortController();
  const stops = stores.map((store) => store.subscribe(() => matters() && control.abort(SUPERSEDED)));
  try {
    const answer = await read(control.signal);
    return control.signal.aborted ? SUPERSEDED : answer;
  } catch (error) {
    if (error === SUPERSEDED) return SUPERSEDED;
    throw error;
  } finally {
    for (const stop of stops) stop();
  }
}

/** Waits for one promise. It rejects with the signal's reason, if that comes first. */
export type Abortable<Value> = (signal?: AbortSignal) => Promise<Value>;

/** A promise keeps its handlers until it settles, so all the waits share one, and an aborted wait leaves nothing. */
export function abortable<Value>(promise: Promise<Value>): Abortable<Value> {
  const settled = createStore(false);
  const settle = (): void => settled.set(true);
  promise.then(settle, settle);
  return (signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (!signal || settled.get()) return resolve(promise);
      const abort = (): void => {
        stopWaiting();
        reject(signal.reason);
      };
      const stopWaiting = settled.subscribe(() => {
        signal.removeEventListener('abort', abort);
        resolve(promise);
      });
      signal.addEventListener('abort', abort);
    });
}
