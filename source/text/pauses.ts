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
export function pauseKeyReader(
  reader: Reader,
  now: () => number,
  note: (text: string) => void,
): Reader['key'] {
  let pastedAt = -Infinity;
  return async (signal) => {
    for (;;) {
      const waiting = await reader.waiting(signal);
      const isMore = waiting !== '' && now() - pastedAt < PASTE_GAP;
      const isPaste = isMore || looksPasted(waiting);
      const advice = isPaste ? 'A paste does nothing here.' : alphabetAdvice(waiting.slice(0, 1));
      if (!advice) return reader.key(signal);
      if (isPaste) pastedAt = now();
      if (!isMore) note(advice);
      reader.discard();
    }
  };
}
