/**
 * Parsed, a few megabytes of `[{},{},…]` fill the heap, so punctuation is counted first. Each bound is
 * above what the largest record holds: a million turns, or a script of half a million lines.
 */
const MOST_LISTS: number = 1_100_000;
const MOST_COMMAS: number = 2_000_000;
/** Beyond a deck's few, a record has one object and one key for each turn that was forced. */
const MOST_OBJECTS_AND_KEYS: number = 250_000;
const LONGEST_STRING: number = 2 ** 17;

/** The place of the quotation mark that closes the one at `start`, or else the end of the text. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

export function isWithinBounds(text: string): boolean {
  let [lists, commas, objectsAndKeys] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '[') lists++;
    else if (mark === ',') commas++;
    else if (mark === '{' || mark === ':') objectsAndKeys++;
    else if (mark === '"') {
      const start = at;
      at = endOfString(text, start);
      if (at - start > LONGEST_STRING) return false;
    }
  }
  return lists <= MOST_LISTS && commas <= MOST_COMMAS && objectsAndKeys <= MOST_OBJECTS_AND_KEYS;
}

/** The fields of a text that should hold a record, in bounded memory. Undefined if it cannot be one. */
export function fieldsIn(text: string): Record<string, unknown> | undefined {
  try {
    return isWithinBounds(text) ? Object(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}
