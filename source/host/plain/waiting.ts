import type { Watchable } from '../../room/store.ts';
import type { Console } from './console.ts';

/** What a wait gives when things moved on before an answer came. */
export const OVERTAKEN: unique symbol = Symbol('overtaken');

export type Read = Console['readLine'];

/** Reads until the stores change in a way that `matters`. Without `read`, it only waits for that. */
export async function readUntil(
  stores: readonly Watchable<unknown>[],
  matters: () => boolean,
  read?: Read,
): Promise<string | undefined | typeof OVERTAKEN> {
  if (matters()) return OVERTAKEN;
  const control = new AbortController();
  const stops = stores.map((store) => store.subscribe(() => matters() && control.abort(OVERTAKEN)));
  try {
    const answer = await (read?.(control.signal) ??
      unlessAborted(new Promise<never>(() => {}), control.signal));
    return control.signal.aborted ? OVERTAKEN : answer;
  } catch (error) {
    if (error === OVERTAKEN) return OVERTAKEN;
    throw error;
  } finally {
    for (const stop of stops) stop();
  }
}

/** Rejects with the signal's reason, if that comes first. */
export function unlessAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    void promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
