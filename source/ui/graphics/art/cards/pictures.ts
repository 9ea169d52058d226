import type { Paint } from '../../../theme/paints.ts';
import { lettered } from '../font.ts';
import type { Sprite } from '../sprite.ts';
import { ANIMALS, LARGE } from './large.ts';
import { type PictureName, SKETCHES } from './sketches.ts';
import { SMALL } from './small.ts';

/** Lettering too small for pixels, in the middle of one of the sprite's rows of text. */
interface Caption {
  readonly text: string;
  readonly row: number;
  readonly color: Paint;
}

export interface Painting {
  readonly sprite: Sprite;
  readonly caption?: Caption;
}

/** A picture's name, or a distance in miles. */
export type CardPicture = PictureName | number;

interface Artwork {
  readonly sketch: readonly string[];
  readonly small: Painting;
  readonly large: Painting;
}

const CAPTIONS: Readonly<Partial<Record<PictureName, { small?: Caption; large?: Caption }>>> = {
  stop: { small: { text: 'STOP', row: 2, color: 'white' }, large: { text: 'STOP', row: 3, color: 'red' } },
  limit: { small: { text: '50', row: 2, color: 'black' } },
  gauge: {
    small: { text: 'E    F', row: 3, color: 'white' },
    large: { text: 'E        F', row: 5, color: 'white' },
  },
};

export function artworkOf(name: CardPicture): Artwork {
  if (typeof name === 'number') return distanceArtwork(name);
  return {
    sketch: SKETCHES[name],
    small: { sprite: SMALL[name], caption: CAPTIONS[name]?.small },
    large: { sprite: LARGE[name], caption: CAPTIONS[name]?.large },
  };
}

export const MILESTONE: Sprite = [
  '..........',
  '...bbbb...',
  '..bbbbbb..',
  '..bbbbbb..',
  '..llllll..',
  '..llllll..',
  '.elllllle.',
  'eeeEeeEeee',
];

/** The most miles that each animal but the fastest stands for. */
const PACES: readonly number[] = [25, 50, 75, 100];
const LONGEST_FIGURE: number = 4;

/** A milestone, or the number over an animal of that pace. */
function distanceArtwork(miles: number): Artwork {
  const figure = String(Math.round(miles));
  if (figure.length > LONGEST_FIGURE) return artworkOf('wild');
  const animal = ANIMALS[PACES.filter((pace) => miles > pace).length];
  const digits = lettered(figure).map((row) =>
    row.replaceAll('#', 'b').padStart((animal[0].length + row.length) >> 1, '.'),
  );
  const gap = '.'.repeat(animal[0].length);
  return {
    sketch: ['╭─────╮', `│${figure.padStart(4).padEnd(5)}│`, '┴─────┴'],
    small: { sprite: MILESTONE, caption: { text: figure, row: 2, color: 'black' } },
    large: { sprite: [gap, ...digits, gap, ...animal] },
  };
}
