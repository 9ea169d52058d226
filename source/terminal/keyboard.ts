import { KEYS } from '../presentation/keys.ts';
import type { Clock } from '../room/clock.ts';
import type { Stop } from '../room/store.ts';
import { InputJoiner, type Piece } from './input-joiner.ts';
import { splitKeys } from './split-keys.ts';

/** In milliseconds: a flood is over when nothing has come for so long. */
const FLOOD_WAIT: number = 30;

/** How fast keys are taken. Past a `burst` of them, there is one in each `interval` of milliseconds. */
export interface RateLimit {
  readonly burst: number;
  readonly interval: number;
  /** Keys beyond this many in waiting are dropped. */
  readonly backlog: number;
}

/** For a terminal that has the machine to itself. Only a flood is cut short. */
export const UNLIMITED: RateLimit = { burst: Infinity, interval: 0, backlog: 10_000 };

/** Turns raw input into single keys, of which a paste is one, and lets each take effect before the next. */
export class Keyboard {
  readonly #clock: Clock;
  readonly #rateLimit: RateLimit;
  readonly #press: (key: string) => void;
  readonly #joiner: InputJoiner = new InputJoiner();
  #queue: string[] = [];
  #afterReturn: boolean = false;
  /** When the keys taken so far will have been paid for. */
  #paidUntil: number = 0;
  #stopWaiting?: Stop;
  #stopNext?: Stop;

  constructor(clock: Clock, rateLimit: RateLimit, press: (key: string) => void) {
    this.#clock = clock;
    this.#rateLimit = rateLimit;
    this.#press = press;
  }

  type(input: string): void {
    const [interrupt] = KEYS.interrupt.keys;
    if (input.includes(interrupt)) this.#press(interrupt);
    else if (this.#queue.length < this.#rateLimit.backlog) this.#take(input);
    else this.#waitOutFlood();
  }

  /** Answering keys would slow the reading of a flood, and Ctrl+C may be at the end of it. */
  #waitOutFlood(): void {
    this.#stopNext?.();
    this.#stopNext = this.#clock.whenIdle(FLOOD_WAIT, () => this.#next());
  }

  #take(input: string): void {
    const now = this.#clock.now();
    const pieces = this.#joiner.take(this.#afterReturn ? input.replace(/^\n/, '') : input, now);
    const { deadline } = this.#joiner;
    this.#afterReturn = input.endsWith('\r');
    this.#stopWaiting?.();
    if (deadline !== undefined)
      this.#stopWaiting = this.#clock.after(deadline - now, () => this.#enqueue(this.#joiner.giveUp()));
    this.#enqueue(pieces);
  }

  close(): void {
    this.#queue = [];
    this.#stopWaiting?.();
    this.#stopNext?.();
  }

  #enqueue(pieces: readonly Piece[]): void {
    const most = 4 * this.#rateLimit.backlog;
    const keys = pieces.flatMap(({ text, pasted }) => (pasted ? text : splitKeys(text.slice(0, most))));
    this.#queue = this.#queue.concat(keys.slice(0, most));
    if (!this.#stopNext) this.#next();
  }

  #next(): void {
    const { burst, interval } = this.#rateLimit;
    const key = this.#queue.shift();
    this.#stopNext = undefined;
    if (key === undefined) return;
    const now = this.#clock.now();
    this.#paidUntil = Math.max(this.#paidUntil, now) + interval;
    const debt = interval && this.#paidUntil - now - burst * interval;
    if (debt > 0 || this.#queue.length > 0) this.#stopNext = this.#clock.whenIdle(debt, () => this.#next());
    this.#press(key);
  }
}
