import { PassThrough } from 'node:stream';
import type { Size } from '../presentation/fit.ts';
import type { Clock } from '../room/clock.ts';
import { createStore, type Stop, type Store } from '../room/store.ts';
import type { EndReason, PageMessage, ServerMessage } from '../web/protocol.ts';
import type { Channel, Page, Returnable } from './client.ts';
import type { WebLink } from './web-link.ts';

/** In milliseconds: how long a private game waits for a phone that has gone to sleep. */
export const KEPT_FOR: number = 15 * 60_000;
/** In bytes. Keys beyond these, which nothing has read yet, are a flood. */
const MOST_UNREAD: number = 65_536;
const ELSEWHERE: string = 'You have come back in another window.';

/** A session's way to its page. It can outlast a connection, and carry on over the next. */
export class WebChannel implements Channel, Page {
  readonly input: PassThrough = new PassThrough();
  readonly size: Store<Size> = createStore<Size>({ columns: 0, rows: 0 });
  readonly #clock: Clock;
  readonly #told: Map<ServerMessage['type'], ServerMessage> = new Map();
  #sayClosed: () => void = () => {};
  /** Listeners hear later, since the classroom may be halfway through a change. */
  readonly #closed: Promise<void> = new Promise((resolve) => (this.#sayClosed = resolve));
  /** What no connection has taken. Until it counts as sent, the screen soon stops drawing. */
  readonly #unsent: Set<() => void> = new Set();
  #link?: WebLink;
  #session?: Returnable;
  #ending: [EndReason, string] = ['over', ''];
  #stopKeeping?: Stop;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The rejoin code of its student. */
  get code(): string | undefined {
    const message = this.#told.get('code');
    return message?.type === 'code' ? message.code : undefined;
  }

  get allowsReturn(): boolean {
    return this.#session !== undefined;
  }

  /** The earlier connection may still look alive. This one takes its place. */
  attach(link: WebLink, { columns, rows }: Size): void {
    this.#stopKeeping?.();
    this.#link?.end('over', ELSEWHERE);
    this.#link = link;
    link.on('message', (message) => this.#hear(message, link));
    link.on('closed', () => this.#link === link && this.#drop());
    this.size.set({ columns, rows });
    for (const message of this.#told.values()) link.tell(message);
    // The earlier one may never take these, and the whole screen is drawn again.
    const lost = [...this.#unsent];
    this.#session?.wake();
    for (const settle of lost) settle();
  }

  /** Ends it, since its student has a new session. */
  giveWay(): void {
    this.endWith('over', ELSEWHERE);
    this.exit();
  }

  write(_: 'output' | 'errors', text: string, sent: () => void): void {
    const settle = (): void => {
      if (this.#unsent.delete(settle)) sent();
    };
    this.#unsent.add(settle);
    this.#link?.write(text, settle);
  }

  exit(): void {
    this.#link?.end(...this.#ending);
    this.#close();
  }

  hangUp(): void {
    this.#link?.hangUp();
    this.#close();
  }

  onClose(listener: () => void): void {
    void this.#closed.then(listener);
  }

  tell(message: ServerMessage): void {
    if (JSON.stringify(message) === JSON.stringify(this.#told.get(message.type))) return;
    this.#told.set(message.type, message);
    this.#link?.tell(message);
  }

  endWith(reason: EndReason, message: string): void {
    this.#ending = [reason, message];
    this.#session = undefined;
    if (!this.#link) this.#close();
  }

  allowReturn(session: Returnable): void {
    this.#session = session;
  }

  #hear(message: PageMessage, link: WebLink): void {
    if (message.type === 'hello') link.refuse();
    else if (message.type === 'ping') link.tell({ type: 'pong' });
    else if (message.type === 'size') this.size.set({ columns: message.columns, rows: message.rows });
    else if (this.input.writableLength < MOST_UNREAD && message.text) this.input.write(message.text);
  }

  #drop(): void {
    this.#link = undefined;
    if (this.code && this.#session?.isWorthKeeping()) {
      this.#session.sleep();
      this.#stopKeeping = this.#clock.after(KEPT_FOR, () => this.#close());
    } else this.#close();
  }

  #close(): void {
    this.#stopKeeping?.();
    this.#link = this.#session = undefined;
    this.#sayClosed();
  }
}
