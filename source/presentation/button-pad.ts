import isEqual from 'fast-deep-equal';
import type { Stop } from '../room/store.ts';
import type { Button, Buttons } from './buttons.ts';

export interface Action {
  readonly button: Button;
  readonly run: () => void;
}

/** One screen's buttons, and its way of answering any of them. */
interface Offer {
  readonly actions: readonly Action[];
  readonly answer: (run: () => void) => void;
}

/** The keys that work on one terminal just now, as buttons. `show` hears of each change. */
export class ButtonPad {
  readonly #show: (buttons: Buttons) => void;
  readonly #offers: Set<Offer> = new Set();
  #fields: number = 0;
  #shown?: Buttons;
  #isDue: boolean = false;

  constructor(show: (buttons: Buttons) => void) {
    this.#show = show;
  }

  offer(offer: Offer): Stop {
    this.#offers.add(offer);
    this.#showSoon();
    return () => {
      this.#offers.delete(offer);
      this.#showSoon();
    };
  }

  askForText(): Stop {
    this.#fields++;
    this.#showSoon();
    return () => {
      this.#fields--;
      this.#showSoon();
    };
  }

  /** A tap is never a held key, so it needs no guard against one. */
  press(tap: string): void {
    this.#actions()
      .find(({ button }) => button.keys === tap)
      ?.run();
  }

  /** As with keys, the first that answers to a tap has it. */
  #actions(): Action[] {
    const actions = new Map<string, Action>();
    for (const offer of this.#offers)
      for (const { button, run } of offer.actions)
        if (!actions.has(button.keys)) actions.set(button.keys, { button, run: () => offer.answer(run) });
    return [...actions.values()];
  }

  /** Each render takes its offer back and makes it again, which is no change. */
  #showSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      const now = { buttons: this.#actions().map(({ button }) => button), typing: this.#fields > 0 };
      if (isEqual(now, this.#shown)) return;
      this.#shown = now;
      this.#show(now);
    });
  }
}
