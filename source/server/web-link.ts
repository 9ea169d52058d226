import { EventEmitter } from 'node:events';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Clock } from '../room/clock.ts';
import type { Stop } from '../room/store.ts';
import { attempt } from '../system/causes.ts';
import type { EndReason, PageMessage, ServerMessage } from '../web/protocol.ts';

/** In milliseconds. A connection that has not answered one ping by the next is dead. */
export const PING_INTERVAL: number = 20_000;
/** In bytes. Screens wait for a slow reader long before this; it bounds whatever else is sent. */
const MOST_BUFFERED: number = 4 * 2 ** 20;

const SIDE = z.int().nonnegative();
const SIZE = { columns: SIDE, rows: SIDE };
const MESSAGE: z.ZodType<PageMessage> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    name: z.string(),
    password: z.optional(z.string()),
    code: z.optional(z.string()),
    spoken: z.optional(z.boolean()),
    ...SIZE,
  }),
  z.object({ type: z.literal('keys'), text: z.string() }),
  z.object({ type: z.literal('size'), ...SIZE }),
  z.object({ type: z.literal('ping') }),
]);

/** One WebSocket to a page. It passes on only what is well formed, notices a dead peer, and never throws. */
export class WebLink extends EventEmitter<{ message: [PageMessage]; closed: [] }> {
  readonly #socket: WebSocket;
  #stopPinging?: Stop;

  constructor(socket: WebSocket, clock: Clock) {
    super();
    this.#socket = socket;
    let isAlive = true;
    const ping = (): void => {
      if (isAlive) {
        isAlive = false;
        socket.ping();
        this.#stopPinging = clock.after(PING_INTERVAL, ping);
      } else this.hangUp();
    };
    this.#stopPinging = clock.after(PING_INTERVAL, ping);
    socket.on('pong', () => (isAlive = true));
    socket.on('ping', (data) => socket.bufferedAmount === 0 && socket.pong(data));
    // ws has begun to close by then, with the reason.
    socket.on('error', () => {});
    socket.on('close', () => {
      this.#stopPinging?.();
      this.emit('closed');
    });
    socket.on('message', (data, isBinary) => {
      if (!this.isOpen) return;
      const message = isBinary ? undefined : attempt(() => MESSAGE.parse(JSON.parse(String(data))));
      if (message) this.emit('message', message);
      else this.refuse();
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** It calls `sent` when the text has left, or never will. */
  write(text: string, sent: () => void): void {
    this.#socket.send(text, { binary: true }, () => sent());
  }

  tell(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > MOST_BUFFERED) this.hangUp();
    else this.#socket.send(JSON.stringify(message));
  }

  end(reason: EndReason, message: string): void {
    this.tell({ type: 'end', reason, message });
    this.#socket.close(1000);
  }

  /** For a message that our own page would never send. */
  refuse(): void {
    this.end('over', 'The server could not understand this page. Reload it.');
  }

  hangUp(): void {
    this.#socket.terminate();
  }
}
