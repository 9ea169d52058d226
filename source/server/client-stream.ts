import { EventEmitter, setMaxListeners } from 'node:events';
import type { Clock } from '../room/clock.ts';
import type { Stop } from '../room/store.ts';
import { attempt } from '../system/causes.ts';
import type { Ending } from '../system/ending.ts';
import type { Channel, RemoteClient } from './client.ts';

const MOST_UNSENT: number = 32_768;
/** In milliseconds: the time that a client gets to read what is left. */
const DRAIN_TIME: number = 60_000;

/**
 * The way to and from one client. It knows when the reader is behind, and says `ready` and `closed`.
 * It never throws: a channel that does is hung up.
 */
export class ClientStream extends EventEmitter<{ ready: []; closed: [] }> {
  readonly #channel: Channel;
  readonly #hasTerminal: boolean;
  readonly #clock: Clock;
  readonly #open: AbortController = new AbortController();
  #unsent: number = 0;
  /** Whether the channel can take nothing more, not even an exit status. */
  #gone: boolean = false;
  #status?: number;
  #stopWaiting?: Stop;
  #stopReading?: Stop;

  constructor({ channel, size }: Pick<RemoteClient, 'channel' | 'size'>, clock: Clock) {
    super();
    this.#channel = channel;
    this.#hasTerminal = size !== undefined;
    this.#clock = clock;
    // Every job that is running for this client listens.
    setMaxListeners(0, this.signal);
    channel.onClose(() => {
      this.#gone = true;
      this.#stopWaiting?.();
      this.#close();
    });
  }

  get closed(): boolean {
    return this.#gone || this.signal.aborted;
  }

  /** Aborts when the stream closes. */
  get signal(): AbortSignal {
    return this.#open.signal;
  }

  isBehind(): boolean {
    return this.#unsent > MOST_UNSENT;
  }

  /** Resolves when the reader has taken more, or has gone. */
  change(): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        this.off('ready', done).off('closed', done);
        resolve();
      };
      this.on('ready', done).on('closed', done);
    });
  }

  /** What the client sends, until its input ends or the stream closes. There can be only one reader. */
  async *input(): AsyncGenerator<Buffer> {
    const chunks = this.#channel.input[Symbol.asyncIterator]();
    while (!this.closed) {
      const chunk = await new Promise<Buffer | undefined>((resolve) => {
        this.#stopReading = () => resolve(undefined);
        chunks.next().then(
          ({ value }) => resolve(value),
          () => this.#hangUp(),
        );
      });
      if (!chunk || this.closed) return;
      yield chunk;
    }
  }

  write(text: string): void {
    // A channel has no terminal driver to return the cursor.
    this.#send('output', this.#hasTerminal ? text.replaceAll('\n', '\r\n') : text);
  }

  /** A terminal has only the one stream. */
  writeError(text: string): void {
    if (this.#hasTerminal) this.write(text);
    else this.#send('errors', text);
  }

  /** Says the last words, and reports the exit status once they are sent. */
  end({ status, message = '' }: Ending): void {
    this.writeError(message);
    if (!this.closed) {
      this.#status = status;
      // A reader that has stalled would never let the channel close.
      this.#stopWaiting = this.#clock.after(DRAIN_TIME, () => this.#hangUp());
      this.#exitIfAllSent();
    }
    this.#close();
  }

  #send(stream: 'output' | 'errors', text: string): void {
    if (this.closed || text === '') return;
    this.#unsent += text.length;
    this.#orHangUp(() =>
      this.#channel.write(stream, text, () => {
        const was = this.isBehind();
        this.#unsent -= text.length;
        this.#exitIfAllSent();
        if (was) this.emit('ready');
      }),
    );
  }

  #exitIfAllSent(): void {
    const status = this.#status;
    if (status !== undefined && this.#unsent === 0) this.#orHangUp(() => this.#channel.exit(status));
  }

  #orHangUp(use: () => void): void {
    try {
      if (!this.#gone) use();
    } catch {
      this.#hangUp();
    }
  }

  #hangUp(): void {
    if (this.#gone) return;
    this.#gone = true;
    this.#stopWaiting?.();
    // Whoever was writing may be halfway through a change to the classroom, and must finish it first.
    queueMicrotask(() => this.#close());
    attempt(() => this.#channel.hangUp());
  }

  #close(): void {
    if (this.signal.aborted) return;
    this.#open.abort();
    this.#stopReading?.();
    this.emit('closed');
  }
}
