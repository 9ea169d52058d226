export interface Writer {
  /** Asks for a write. Requests that pile up behind a slow one become one. */
  request(): void;
  /** Puts off the requests of the next so many milliseconds. */
  rest(milliseconds: number): void;
  /** Resolves when all that was asked for, and not put off, is on disk. */
  catchUp(): Promise<void>;
  /** Resolves when all that was asked for is on disk. */
  flush(): Promise<void>;
}

/** `write` starts after the screen is drawn, never overlaps itself, and must not reject. */
export function backgroundWriter(write: () => Promise<void>): Writer {
  let queue = Promise.resolve();
  let asked = false;
  let putOff = false;
  let resting: NodeJS.Timeout | undefined;
  const request = (): void => {
    putOff = resting !== undefined;
    if (asked || putOff) return;
    asked = true;
    queue = queue.then(async () => {
      await new Promise((resolve) => setImmediate(resolve));
      asked = false;
      await write();
    });
  };
  const wake = (): void => {
    clearTimeout(resting);
    resting = undefined;
    if (putOff) request();
  };
  return {
    request,
    rest: (milliseconds) => {
      resting = setTimeout(wake, milliseconds).unref();
    },
    catchUp: () => queue,
    flush: () => {
      wake();
      return queue;
    },
  };
}
