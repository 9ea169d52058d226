import type { Hand, HandCard } from '../boards/board.ts';
import { drawCard, LARGE_CARD, SMALL_CARD } from '../boards/cards/card.ts';
import type { Canvas, Rect } from '../canvas/canvas.ts';
import { shown } from '../keys.ts';
import type { Size } from '../size.ts';

export interface HandLayout extends Size {
  readonly card: Size;
}

export function handLayout(hand: Hand, seats: number, { columns, rows }: Size): HandLayout {
  const card =
    columns >= 119 && rows >= 31
      ? LARGE_CARD
      : columns >= 77 && rows - hand.tableRows(seats) >= 9
        ? SMALL_CARD
        : { columns: Math.floor(columns / 7) - 1, rows: 2 };
  return { columns, rows: card.rows + 2, card };
}

export function placeOf({ columns, card }: HandLayout, place: number): Rect {
  return { ...card, x: ((columns - 7 * card.columns - 6) >> 1) + place * (card.columns + 1), y: 0 };
}

export function drawHand(canvas: Canvas, layout: HandLayout, cards: readonly HandCard<unknown>[]): void {
  cards.forEach(({ face, whyNot }, place) => {
    drawCard(canvas.part({ ...placeOf(layout, place), y: whyNot ? 1 : 0 }), face, {
      dull: Boolean(whyNot),
      corner: `${place + 1}`,
    });
  });
}

export function drawHandOver(canvas: Canvas, name: string): void {
  canvas.centred(1, `Pass the keyboard to ${name}.`);
  canvas.centred(2, `When nobody else is looking, press ${shown('reveal')}.`);
}
