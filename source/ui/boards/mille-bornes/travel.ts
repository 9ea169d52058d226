import { clamp } from '../../../engine/lists.ts';
import type { Card } from '../../../games/mille-bornes/cards.ts';
import type { Canvas, Rect } from '../../graphics/canvas.ts';
import { between } from '../animation.ts';
import { drawCard, SMALL_CARD } from '../cards/card.ts';
import { faceOf } from './faces.ts';

export interface Travel {
  readonly card: Card;
  readonly from: Rect;
  readonly to: Rect;
  /** Somebody else's card turns over on the way. */
  readonly faceDown: boolean;
  readonly dull: boolean;
}

/** A card on its way to its pile. However small its two ends are, it is large enough to read in between. */
export function drawTravel(canvas: Canvas, { card, from, to, faceDown, dull }: Travel, share: number): void {
  const lift = Math.min(1, 4 * Math.min(share, 1 - share));
  const along = (start: 'x' | 'y', length: keyof typeof SMALL_CARD): [number, number] => {
    const flat = between(from[length], to[length], share);
    const size = Math.round(between(flat, Math.max(flat, SMALL_CARD[length]), lift));
    const middle = between(from[start] + from[length] / 2, to[start] + to[length] / 2, share);
    return [clamp(Math.round(middle - size / 2), 0, canvas[length] - size), size];
  };
  const [[x, columns], [y, rows]] = [along('x', 'columns'), along('y', 'rows')];
  drawCard(canvas.part({ x, y, columns, rows }), faceOf(card), {
    turned: faceDown ? Math.min(1, 3 * share) : 1,
    dull,
  });
}
