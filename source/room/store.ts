export type Stop = () => void;

export interface Watchable<Value> {
  readonly get: () => Value;
  readonly subscribe: (listener: () => void) => Stop;
}

export interface Store<Value> extends Watchable<Value> {
  readonly set: (value: Value) => void;
}

/** Runs one task of many. What it throws stops neither the others nor the caller, and is thrown later, uncaught. */
export function runIsolated(task: () => void): void {
  try {
    task();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

export function createStore<Value>(initial: Value): Store<Value> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set: (next) => {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) if (listeners.has(listener)) runIsolated(listener);
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
