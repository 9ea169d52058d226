import type { ReactNode } from 'react';
import { drawCard } from '../boards/cards/card.ts';
import type { Face } from '../boards/cards/face.ts';
import { Drawing } from '../canvas/drawing.tsx';
import type { BORDERS } from './panel.tsx';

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

export function Card({ face, size, turned }: CardProps): ReactNode {
  return (
    <Drawing
      columns={size.columns}
      rows={heightOf(size)}
      draw={(canvas) => drawCard(canvas, face, { turned })}
    />
  );
}
