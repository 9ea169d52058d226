import type { Clock } from '../../room/clock.ts';
import type { Stop } from '../../room/store.ts';
import { KEYS } from '../../ui/keys.ts';
import { cutUnfinished, splitKeys } from './split-keys.ts';

/** In milliseconds: how long the rest of an escape sequence may take to arrive. */
const ESCAPE_WAIT: number = 30;
/** In milliseconds: a flood is over when nothing has come for so long. */
const FLOOD_WAIT: number = 30;

/** How fast keys are taken. Past a `burst` of them, there is one in each `interval` of milliseconds. */
export interface RateLimit {
  readonly burst: number;
  readonly interval: number;
  /** Keys beyond this many in waiting are dropped. */
  readonly backlog: number;
}

/** For a terminal that has the machine to itself. Only a huge paste is cut short. */
export const UNLIMITED: RateLimit = { burst: Infinity, interval: 0, backlog: 10_000 };

/** Turns raw input into single keys, and lets each take effect before the next. */
export class Keyboard {
  readonly #clock: Clock;
  readonly #rateLimit: RateLimit;
  readonly #press: (key: string) => void;
  #queue: string[] = [];
  #unfinished: string = '';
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
    const text = this.#unfinished + (this.#afterReturn ? input.replace(/^\n/, '') : input);
    const [ready, unfinished] = cutUnfinished(text.slice(0, 4 * this.#rateLimit.backlog));
    this.#afterReturn = input.endsWith('\r');
    this.#unfinished = unfinished;
    this.#stopWaiting?.();
    if (unfinished) {
      this.#stopWaiting = this.#clock.after(ESCAPE_WAIT, () => {
        this.#unfinished = '';
        this.#enqueue(unfinished);
      });
    }
    this.#enqueue(ready);
  }

  close(): void {
    this.#queue = [];
    this.#stopWaiting?.();
    this.#stopNext?.();
  }

  #enqueue(text: string): void {
    this.#queue = this.#queue.concat(splitKeys(text));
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
