import { alphabetAdvice } from '../presentation/keyboard-layouts.ts';
import { PASTED } from '../presentation/keys.ts';
import { InputJoiner } from '../terminal/input-joiner.ts';
import { withoutSequences } from '../terminal/split-keys.ts';
import type { Reader } from './reader.ts';

/** In milliseconds: what comes so soon after a paste is more of it. */
const PASTE_GAP: number = 150;

/** What is typed at a terminal, without its arrows, its mouse reports and its replies. */
export async function* typedText(chunks: AsyncIterable<string>, now: () => number): AsyncGenerator<string> {
  const joiner = new InputJoiner();
  for await (const chunk of chunks) {
    const isStale = now() > (joiner.deadline ?? Infinity);
    // Nothing waited for what was held back, so it must not come out together with this key.
    if (isStale) joiner.giveUp();
    const pieces = joiner.take(chunk, now());
    const text = pieces.map(({ text, pasted }) => (pasted ? text : withoutSequences(text))).join('');
    if (text) yield text;
  }
}

/**
 * Plain output writes no escape code, so it cannot have pastes marked. It goes by what arrives at once:
 * fingers give one key, perhaps held down, and Space or Enter.
 */
function looksPasted(text: string): boolean {
  return text.includes(PASTED) || new Set(text.replace(/[\s\p{Cc}]/gu, '')).size > 1;
}

/** Reads the single keys that pauses wait for, and says why when it passes something over. */
export class PauseKeys {
  readonly #reader: Reader;
  readonly #now: () => number;
  readonly #note: (text: string) => void;
  #pastedAt: number = -Infinity;

  constructor(reader: Reader, now: () => number, note: (text: string) => void) {
    this.#reader = reader;
    this.#now = now;
    this.#note = note;
  }

  async next(signal?: AbortSignal): Promise<string | undefined> {
    for (;;) {
      const waiting = await this.#reader.waiting(signal);
      const isMore = waiting !== '' && this.#now() - this.#pastedAt < PASTE_GAP;
      const isPaste = isMore || looksPasted(waiting);
      const advice = isPaste ? 'A paste does nothing here.' : alphabetAdvice(waiting.slice(0, 1));
      if (!advice) return this.#reader.key(signal);
      if (isPaste) this.#pastedAt = this.#now();
      if (!isMore) this.#note(advice);
      this.#reader.discard();
    }
  }
}
