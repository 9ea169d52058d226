import { EventEmitter } from 'node:events';
import type { Ending } from '../ending.ts';
import type { Caller } from './server.ts';

const MOST_UNSENT: number = 32_768;
/** In milliseconds: the time that a client gets to read what is left. */
const LAST_WORDS: number = 60_000;

/** The way out to one client. It knows when the reader is behind, and says `ready` and `closed`. */
export class Line extends EventEmitter<{ ready: []; closed: [] }> {
  readonly #caller: Caller;
  #unsent: number = 0;
  #closed: boolean = false;

  constructor(caller: Caller) {
    super();
    this.#caller = caller;
    const { channel, socket } = caller;
    const ready = (): void => void this.emit('ready');
    const close = (): void => {
      socket.off('drain', ready).off('close', close);
      this.#close();
    };
    socket.on('drain', ready).on('close', close);
    channel.on('close', close).on('error', close);
    channel.stderr.on('error', close);
  }

  get closed(): boolean {
    return this.#closed;
  }

  isBehind(): boolean {
    return this.#unsent > MOST_UNSENT || this.#caller.socket.writableNeedDrain;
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

  write(text: string): void {
    if (this.#closed || text === '') return;
    this.#unsent += text.length;
    // ssh2 writes a packet in several pieces, which should leave as one.
    this.#caller.socket.cork();
    this.#caller.channel.write(this.#withReturns(text), () => {
      const was = this.isBehind();
      this.#unsent -= text.length;
      if (was) this.emit('ready');
    });
    this.#caller.socket.uncork();
  }

  /** A terminal has only the one stream. */
  writeError(text: string): void {
    if (this.#caller.size) this.write(text);
    else if (!this.#closed && text !== '') this.#caller.channel.stderr.write(text);
  }

  /** Says the last words, and reports the exit status once they are sent. */
  end({ status, message = '' }: Ending): void {
    if (this.#closed) return;
    const { channel, socket } = this.#caller;
    this.writeError(message);
    this.#close();
    channel.exit(status);
    channel.resume().end();
    // A reader that has stalled would never let the channel close.
    const timer = setTimeout(() => socket.destroy(), LAST_WORDS).unref();
    channel.once('close', () => clearTimeout(timer));
  }

  #close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit('closed');
  }

  /** An SSH channel has no terminal driver to return the cursor. */
  #withReturns(text: string): string {
    return this.#caller.size ? text.replaceAll('\n', '\r\n') : text;
  }
}
