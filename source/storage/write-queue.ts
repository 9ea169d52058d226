import type { Stop } from '../room/store.ts';

/** For a write that a key has caused, which must not hold up the key's frame. */
export function afterDrawing(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Runs one write at a time. The requests that pile up behind a slow one become one. */
export class WriteQueue<Result = void> {
  readonly #write: () => Promise<Result>;
  readonly #beforeEach?: () => Promise<void>;
  #started?: Promise<Result>;
  #waiting?: Promise<Result>;
  #pause?: Promise<void>;
  #endPause?: Stop;

  /** `write` must not reject. It never starts before its requester has returned. */
  constructor(write: () => Promise<Result>, beforeEach?: () => Promise<void>) {
    this.#write = write;
    this.#beforeEach = beforeEach;
  }

  /** Gives the result of the first write that starts after now. */
  request(): Promise<Result> {
    this.#waiting ??= this.#writeNext();
    return this.#waiting;
  }

  /** No other write starts for so many milliseconds, unless the queue is flushed. */
  pause(milliseconds: number): void {
    this.#pause = new Promise((resolve) => {
      const timer = setTimeout(() => this.#endPause?.(), milliseconds).unref();
      this.#endPause = () => {
        clearTimeout(timer);
        this.#pause = undefined;
        resolve();
      };
    });
  }

  /** Resolves when all that was asked for, and is not paused, has been written. */
  async catchUp(): Promise<void> {
    await (this.#pause ? this.#started : (this.#waiting ?? this.#started));
  }

  /** Resolves when all that was asked for has been written. */
  flush(): Promise<void> {
    this.#endPause?.();
    return this.catchUp();
  }

  async #writeNext(): Promise<Result> {
    await this.#started;
    await this.#pause;
    await this.#beforeEach?.();
    this.#waiting = undefined;
    this.#started = this.#write();
    return this.#started;
  }
}
