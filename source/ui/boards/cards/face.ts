import { centredIn, type Size, wrap } from '../../../presentation/fit.ts';
import { artworkOf, type CardPicture } from '../../graphics/art/cards/pictures.ts';
import type { Paint } from '../../theme/paints.ts';
import type { Tone } from '../../theme/theme.ts';

export type CardKind = 'distance' | 'hazard' | 'remedy' | 'safety';

export interface Face {
  readonly name: string;
  /** For a card too narrow for its name. */
  readonly shortName?: string;
  readonly kind: CardKind;
  readonly picture: CardPicture;
}

interface KindLook {
  /** The paint of the card's band, and of the text on it. */
  readonly band: Paint;
  readonly onBand: Paint;
  readonly dullBand: Paint;
  /** For a line drawing, and for the card's name in a sentence. */
  readonly tone: Tone;
}

/** In the order of a sorted hand. */
export const KINDS: Readonly<Record<CardKind, KindLook>> = {
  distance: { band: 'blue', onBand: 'white', dullBand: 'dullBlue', tone: 'key' },
  hazard: { band: 'red', onBand: 'white', dullBand: 'dullRed', tone: 'bad' },
  remedy: { band: 'green', onBand: 'black', dullBand: 'dullGreen', tone: 'good' },
  safety: { band: 'yellow', onBand: 'black', dullBand: 'dullYellow', tone: 'accent' },
};

const NAME_ROWS: number = 2;

/** The fullest name that so many lines hold. */
export function nameLines({ name, shortName = name }: Face, columns: number, rows: number): string[] {
  const most = Math.min(rows, NAME_ROWS);
  const whole = wrap(name, columns, most);
  return whole.some((line) => line.endsWith('…')) ? wrap(shortName, columns, most) : whole;
}

/** The name with a column free on each side, unless that would cut it or take more than `rows`. */
export function paddedName(face: Face, columns: number, rows: number): string[] | undefined {
  const lines = wrap(face.name, columns - 2, Math.min(rows, NAME_ROWS));
  return rows < 1 || lines.some((line) => line.endsWith('…')) ? undefined : lines;
}

/** For a line drawing: the name, under a sketch if there is room. */
export function sketchOf(face: Face, { columns, rows }: Size): string[] {
  const name = nameLines(face, columns, rows);
  const { sketch } = artworkOf(face.picture);
  const pictured = rows >= sketch.length + name.length && columns >= sketch[0].length;
  const gap = rows > sketch.length + NAME_ROWS ? [''] : [];
  return (pictured ? [...sketch, ...gap, ...name] : name).map((line) => centredIn(line, columns));
}

export interface CardStyle {
  /** How far it has turned over, from 0 for face down to 1. */
  readonly turned?: number;
  /** For a card that cannot be played, or was discarded. */
  readonly dull?: boolean;
  /** A word or a number for the top left, and one for the top right. */
  readonly corner?: string;
  readonly tag?: string;
  /** A line drawing gets a heavy edge. */
  readonly selected?: boolean;
}

/** Many terminals show bold black as grey. */
export function isBoldIn(color: Paint): boolean {
  return color !== 'black';
}
