import {
  type Hello,
  MAX_MESSAGE_BYTES,
  type PageMessage,
  type ServerMessage,
  SOCKET_PATH,
} from '../protocol.ts';

/** In milliseconds: the first and the longest wait between tries. */
const FIRST_WAIT: number = 400;
const LONGEST_WAIT: number = 8000;
/** In milliseconds. After so long a silence the server is asked for a word, and after as long again it counts as lost. */
const SILENCE: number = 10_000;
/** A phone that has just woken gives its old connection less time. */
const SILENCE_ON_WAKING: number = 2500;
/** After a key, so long a silence brings a ping, and as long again is shown to the student. */
const SILENCE_AFTER_KEY: number = 600;
/** JSON writes a character in at most six bytes. */
const LONGEST_KEYS: number = MAX_MESSAGE_BYTES / 8;

export interface Listener {
  hello(): Hello;
  /** The server has let us in, and starts afresh. */
  opened(): void;
  /** The server is heard, for the first time or after it seemed lost. */
  answered(): void;
  output(bytes: Uint8Array): void;
  message(message: ServerMessage): void;
  /** With the server's reason, if it gave one. */
  lost(why?: string): void;
}

/** The way to the server. Once opened, it mends itself until the server ends it. */
export class Connection {
  readonly #listener: Listener;
  #socket?: WebSocket;
  #isWanted: boolean = false;
  #isAnswered: boolean = false;
  /** Whether a key, or the browser's going offline, has had no word from the server after it. */
  #isInDoubt: boolean = false;
  #wait: number = FIRST_WAIT;
  #timer?: number;

  constructor(listener: Listener) {
    this.#listener = listener;
    for (const event of ['online', 'pageshow']) addEventListener(event, () => this.#wake());
    addEventListener('offline', () => this.#doubt(0));
    document.addEventListener('visibilitychange', () => this.#wake());
  }

  open(): void {
    this.#drop();
    this.#isWanted = true;
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#retry();
    this.#after(2 * SILENCE, () => this.#retry());
  }

  /** What is pressed while there is no connection is dropped, since the screen will have moved on. */
  send(message: PageMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  type(text: string): void {
    // The end of an overlong paste closes it.
    const cut =
      text.length > LONGEST_KEYS ? text.slice(0, LONGEST_KEYS / 2) + text.slice(-LONGEST_KEYS / 2) : text;
    this.send({ type: 'keys', text: cut });
    this.#doubt(SILENCE_AFTER_KEY);
  }

  /** Not every key changes the screen, so it asks. A line that is only slow is kept. */
  #doubt(patience: number): void {
    if (!this.#isAnswered || this.#isInDoubt) return;
    this.#isInDoubt = true;
    this.#after(patience, () => {
      this.send({ type: 'ping' });
      this.#after(patience, () => {
        this.#listener.lost();
        this.#after(SILENCE, () => this.#retry());
      });
    });
  }

  #hear(data: string | ArrayBuffer): void {
    const message: ServerMessage | undefined = typeof data === 'string' ? JSON.parse(data) : undefined;
    if (message?.type === 'end') {
      if (message.reason === 'retry') this.#retry(message.message);
      else {
        this.#drop();
        this.#isWanted = false;
        this.#listener.message(message);
      }
      return;
    }
    this.#after(SILENCE, () => this.#ping(SILENCE));
    if (this.#isInDoubt || !this.#isAnswered) this.#listener.answered();
    this.#isInDoubt = false;
    if (message?.type === 'pong') return;
    if (!this.#isAnswered) this.#listener.opened();
    this.#isAnswered = true;
    this.#wait = FIRST_WAIT;
    if (message) this.#listener.message(message);
    else this.#listener.output(new Uint8Array(data as ArrayBuffer));
  }

  /** After sleep or a change of network, a dead socket still looks open. */
  #ping(patience: number): void {
    this.send({ type: 'ping' });
    this.#after(patience, () => this.#retry());
  }

  #wake(): void {
    if (!this.#isWanted || document.hidden) return;
    if (!this.#socket) this.open();
    else if (this.#isAnswered) this.#ping(SILENCE_ON_WAKING);
  }

  /** A whole hall must not try at once, nor a forgotten tab take the place of the one in use. */
  #retry(why?: string): void {
    this.#drop();
    this.#listener.lost(why);
    this.#after(this.#wait * (0.5 + Math.random() / 2), () => this.#wake());
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#isAnswered = false;
  }
}
