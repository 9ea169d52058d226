import { widthOf, wrap } from '../../../../presentation/fit.ts';
import { drawCard } from '../../../boards/cards/card.ts';
import { KINDS } from '../../../boards/cards/face.ts';
import type { Canvas, Rect } from '../../../graphics/canvas.ts';
import { type HandLayout, labelOf, NEW, placesOf } from './layout.ts';
import { reasonsOf } from './reasons.ts';
import type { HeldCard } from './sorted.ts';

/** Sentences are whole or left out, but for the first, which takes the rows that it needs. */
export function drawReasons(canvas: Canvas, cards: readonly HeldCard[], selected?: number): void {
  const width = canvas.columns - 1;
  const ends = Array<number>(canvas.rows).fill(0);
  reasonsOf(cards, selected).forEach(({ text, warns }, index) => {
    for (const line of index === 0 ? wrap(text, width, canvas.rows) : [text]) {
      const row = ends.findIndex((end) => end + widthOf(line) <= width);
      if (row >= 0) ends[row] = canvas.text(ends[row] + 1, row, line, { color: warns ? 'warn' : 'muted' });
    }
  });
}

/** Bars in the gaps on both sides. */
function drawSelection(canvas: Canvas, { x, y, columns, rows }: Rect): void {
  for (let row = y; row < y + rows; row++)
    for (const side of [x - 1, x + columns]) canvas.text(side, row, '┃', { color: 'accent', bold: true });
}

export function drawHand(
  canvas: Canvas,
  layout: HandLayout,
  cards: readonly HeldCard[],
  selected?: number,
): void {
  const { solid } = canvas.theme;
  placesOf(cards, layout).forEach((rect, place) => {
    const { face, whyNot, isNew } = cards[place];
    const chosen = place === selected;
    if (!layout.card) {
      const style = { color: KINDS[face.kind].tone, bold: !whyNot, inverse: chosen };
      canvas.text(rect.x, rect.y, labelOf(cards[place], place, layout), style);
      return;
    }
    drawCard(canvas.part(rect), face, {
      dull: Boolean(whyNot),
      corner: `${chosen && solid ? '▶ ' : ''}${place + 1}`,
      tag: isNew ? NEW : undefined,
      selected: chosen,
    });
    if (chosen && solid) drawSelection(canvas, rect);
  });
}
