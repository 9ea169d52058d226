import type { Picture } from '../../art/pictures.ts';
import type { Paint } from '../../paints.ts';
import type { Tone } from '../../theme.ts';

export type CardKind = 'distance' | 'hazard' | 'remedy' | 'safety';

export interface Face {
  readonly name: string;
  /** For a card too narrow for its name. */
  readonly shortName?: string;
  readonly kind: CardKind;
  readonly picture: Picture;
}

interface KindLook {
  /** The paint of the card's band, and of the text on it. */
  readonly band: Paint;
  readonly ink: Paint;
  /** For a line drawing, and for the card's name in a sentence. */
  readonly tone: Tone;
}

/** In the order of a sorted hand. */
export const KINDS: Readonly<Record<CardKind, KindLook>> = {
  distance: { band: 'blue', ink: 'white', tone: 'key' },
  hazard: { band: 'red', ink: 'white', tone: 'bad' },
  remedy: { band: 'green', ink: 'black', tone: 'good' },
  safety: { band: 'yellow', ink: 'black', tone: 'accent' },
};
