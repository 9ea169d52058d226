export interface Writer {
  /** Asks for a write. Requests that pile up behind a slow one become one. */
  request(): void;
  /** Resolves when all that was asked for is on disk. */
  flush(): Promise<void>;
}

/** `write` starts after the screen is drawn, never overlaps itself, and must not reject. */
export function backgroundWriter(write: () => Promise<void>): Writer {
  let queue = Promise.resolve();
  let asked = false;
  return {
    request: () => {
      if (asked) return;
      asked = true;
      queue = queue.then(async () => {
        await new Promise((resolve) => setImmediate(resolve));
        asked = false;
        await write();
      });
    },
    flush: () => queue,
  };
}
