import { clamp, range, sum } from '../../../../engine/lists.ts';
import { widest } from '../../../../presentation/fit.ts';
import type { Size } from '../../../../presentation/size.ts';
import type { Hand } from '../../../boards/board.ts';
import { LARGE_CARD, SMALL_CARD } from '../../../boards/cards/card.ts';
import { nameLines } from '../../../boards/cards/face.ts';
import type { Rect } from '../../../graphics/canvas.ts';
import { type HeldCard, PLACES } from './sorted.ts';

const LIST_ROWS: number = 3;
const LIST_COLUMNS: number = Math.ceil(PLACES / LIST_ROWS);
/** The rows beyond its least that the table keeps, before the hand gets large cards. */
const ROOMY_TABLE: number = 6;
export const NEW: string = 'new';

export interface HandLayout extends Size {
  /** Absent for a list. */
  readonly card?: Size;
  readonly gap: number;
  /** The last rows are for reasons and hints. */
  readonly noteRows: number;
}

export function handLayout(
  hand: Hand,
  seats: number,
  { columns, rows }: Size,
  solid: boolean,
  ascii: boolean,
): HandLayout {
  const pitch = Math.floor(columns / PLACES);
  const spare = rows - hand.tableRows(seats);
  const fits = (card: Size, more: number): boolean => pitch > card.columns && spare >= card.rows + 2 + more;
  const large = solid && fits(LARGE_CARD, ROOMY_TABLE);
  // Side by side and with no gap, ASCII's frames merge into punctuation.
  const small = fits(SMALL_CARD, 0) && (!ascii || pitch > SMALL_CARD.columns + 2);
  if (!large && !small) {
    const noteRows = clamp(spare - LIST_ROWS, 1, 2);
    return { columns, rows: LIST_ROWS + noteRows, gap: 0, noteRows };
  }
  const size = large ? LARGE_CARD : SMALL_CARD;
  const gap = solid || pitch > size.columns + 2 ? 1 : 0;
  const card = { columns: Math.min(pitch - gap, size.columns + (solid ? 2 : 6)), rows: size.rows };
  return { columns, rows: card.rows + 2, card, gap, noteRows: 1 };
}

/** A line of the list. Brackets show that the card can be played. */
export function labelOf({ face, whyNot, isNew }: HeldCard, place: number, { columns }: Size): string {
  const room = Math.floor((columns + 1 - ` ${NEW}`.length) / LIST_COLUMNS) - '[1]  '.length;
  const digit = whyNot ? ` ${place + 1} ` : `[${place + 1}]`;
  return `${digit} ${nameLines(face, room, 1)[0]}${isNew ? ` ${NEW.toUpperCase()}` : ''}`;
}

function placesInList(cards: readonly HeldCard[], layout: HandLayout): Rect[] {
  const labels = cards.map((card, place) => labelOf(card, place, layout));
  const widths = range(LIST_COLUMNS).map((column) =>
    widest(labels.slice(column * LIST_ROWS, (column + 1) * LIST_ROWS)),
  );
  const spare = layout.columns - sum(widths);
  const margin = spare >= LIST_COLUMNS ? 1 : 0;
  const gap = clamp(Math.floor((spare - margin) / (LIST_COLUMNS - 1)), 1, 4);
  return cards.map((_, place) => {
    const column = Math.floor(place / LIST_ROWS);
    const x = margin + sum(widths.slice(0, column)) + column * gap;
    return { x, y: place % LIST_ROWS, columns: widths[column], rows: 1 };
  });
}

/** Where a card lies in a row of them, if it can be played. */
export function placeInRow({ columns, gap }: HandLayout, card: Size, place: number): Rect {
  const pitch = card.columns + gap;
  return { ...card, x: ((columns - PLACES * pitch + gap) >> 1) + place * pitch, y: 0 };
}

export function placesOf(cards: readonly HeldCard[], layout: HandLayout): Rect[] {
  const { card } = layout;
  if (!card) return placesInList(cards, layout);
  return cards.map(({ whyNot }, place) => ({ ...placeInRow(layout, card, place), y: whyNot ? 1 : 0 }));
}
