import type { ReactNode } from 'react';
import { range } from '../../engine/lists.ts';
import { drawn } from '../art/pixels.ts';
import { type Face, KINDS } from '../boards/cards/face.ts';
import { useScreenContext } from '../context.ts';
import { centredIn, wrap } from '../fit.ts';
import { BORDERS } from './panel.tsx';
import { Lines } from './text.tsx';

export type { Face };

/** A card's width, and the rows of its picture and of its name. */
export interface CardSize {
  readonly columns: number;
  readonly picture: 3 | 5 | 10;
  readonly name: number;
}

export function heightOf({ picture, name }: CardSize): number {
  return picture + name + 2;
}

interface CardProps {
  /** Without one, the card lies face down. */
  readonly face?: Face;
  readonly size: CardSize;
  /** How far it has turned over, from 0 for face down to 1. */
  readonly turned?: number;
  /** Set into the top and the bottom edge. */
  readonly top?: string;
  readonly bottom?: string;
  readonly edge?: keyof typeof BORDERS;
}

function faceLines({ name, picture }: Face, size: CardSize, ascii: boolean): string[] {
  const scale = size.picture === 10 ? 2 : 1;
  const sketchy = size.picture === 3 || (ascii && scale === 1);
  const art = sketchy ? picture.sketch : drawn(picture.pixels, scale);
  const above = (size.picture - art.length) >> 1;
  const words = wrap(name, size.columns - 2, size.name);
  const below = sketchy ? 0 : size.name - words.length;
  return [
    ...range(size.picture).map((row) => art[row - above] ?? ''),
    ...range(size.name).map((row) => words[row - below] ?? ''),
  ];
}

function backLines(size: CardSize): string[] {
  const rows = heightOf(size) - 2;
  const lattice = (row: number): string =>
    '.   '.repeat(Math.floor((size.columns - 1) / 4) - (row % 2)).trim();
  return range(rows).map((row) => (row === rows >> 1 ? 'MILEPOST' : lattice(row)));
}

export function Card({
  face,
  size,
  turned = 1,
  top = '',
  bottom = '',
  edge = 'round',
}: CardProps): ReactNode {
  const { ascii } = useScreenContext().settings;
  const border = BORDERS[edge];
  const up = face && turned >= 0.5;
  const full = size.columns - 2;
  // Turning over is the card getting narrow, and wide again.
  const cut = face ? Math.round((full / 2) * (1 - Math.abs(2 * turned - 1))) : 0;
  const inner = Math.max(0, full - 2 * cut);
  const rows = up ? faceLines(face, size, ascii) : backLines(size);
  const rim = (label: string): string =>
    (label && cut === 0 ? `${border.top} ${label} ` : '').padEnd(inner, border.top);
  const lines = [
    border.topLeft + rim(top) + border.topRight,
    ...rows.map((row) => border.left + (cut > 0 ? ' '.repeat(inner) : centredIn(row, full)) + border.right),
    border.bottomLeft + rim(bottom) + border.bottomRight,
  ];
  const tone = up ? KINDS[face.kind].tone : 'frame';
  return (
    <Lines lines={lines.map((line) => centredIn(line, size.columns))} tone={tone} bold={edge === 'heavy'} />
  );
}
