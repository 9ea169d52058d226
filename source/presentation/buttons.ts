/** Where a page puts a button: under the thumb, among the things to choose from, in the small row, or behind "More". */
export type Place = 'main' | 'choice' | 'row' | 'more';

/** A key that works just now, for somebody who has no keyboard. */
export interface Button {
  readonly label: string;
  /** What to send as input when it is pressed. */
  readonly keys: string;
  readonly place: Place;
  /** The key that does the same, as the screen writes it. */
  readonly shown?: string;
  /** Such as a card that cannot be played. A tap says why. */
  readonly isFaint?: boolean;
  /** Such as the answer that was given. */
  readonly isChosen?: boolean;
  /** It only keeps its place until it works again. */
  readonly isIdle?: boolean;
}

export interface Buttons {
  readonly buttons: readonly Button[];
  /** Whether the screen wants text just now. */
  readonly typing: boolean;
}

const TAP: string = '\x1b_tap ';

/**
 * A tap waits its turn among the keys, as a sequence that no keyboard sends. It names its button, and
 * so means the same, or nothing, if the screen has changed on its way.
 */
export function tapOn(id: string): string {
  return `${TAP}${encodeURIComponent(id)}\x07`;
}

export function isTap(key: string): boolean {
  return key.startsWith(TAP);
}
