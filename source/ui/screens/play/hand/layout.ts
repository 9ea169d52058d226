import { clamp, range, sum } from '../../../../engine/lists.ts';
import { type Size, widest } from '../../../../presentation/fit.ts';
import type { Hand } from '../../../boards/board.ts';
import { LARGE_CARD, SMALL_CARD } from '../../../boards/cards/card.tsx';
import { nameLines } from '../../../boards/cards/face.ts';
import type { Rect } from '../../../graphics/canvas.ts';
import type { Theme } from '../../../theme/theme.ts';
import { type HeldCard, PLACES } from './held-cards.ts';

export const LIST_ROWS: number = 3;
const LIST_COLUMNS: number = Math.ceil(PLACES / LIST_ROWS);
/** The rows beyond its least that the table keeps, before the hand gets large cards. */
const ROOMY_TABLE: number = 6;
export const NEW: string = 'new';

/** The columns before the first card, and between cards. */
interface Spacing {
  readonly margin: number;
  readonly gap: number;
}

export interface HandLayout extends Size, Spacing {
  /** Absent for a list. */
  readonly card?: Size;
  /** The last rows are for reasons and hints. */
  readonly noteRows: number;
}

export function handLayout(
  hand: Hand,
  seats: number,
  { columns, rows }: Size,
  { solid, isAscii }: Theme,
): HandLayout {
  const pitch = Math.floor(columns / PLACES);
  const spare = rows - hand.tableRows(seats);
  const fits = (card: Size, more: number): boolean => pitch > card.columns && spare >= card.rows + 2 + more;
  const large = solid && fits(LARGE_CARD, ROOMY_TABLE);
  // Side by side and with no gap, ASCII's frames merge into punctuation.
  const small = fits(SMALL_CARD, 0) && (!isAscii || pitch > SMALL_CARD.columns + 2);
  if (!large && !small) {
    const noteRows = clamp(spare - LIST_ROWS, 1, 2);
    return { columns, rows: LIST_ROWS + noteRows, margin: 0, gap: 0, noteRows };
  }
  const size = large ? LARGE_CARD : SMALL_CARD;
  const gap = solid || pitch > size.columns + 2 ? 1 : 0;
  const card = { columns: Math.min(pitch - gap, size.columns + (solid ? 2 : 6)), rows: size.rows };
  const margin = (columns - PLACES * (card.columns + gap) + gap) >> 1;
  return { columns, rows: card.rows + 2, card, margin, gap, noteRows: 1 };
}

/** A line of the list. Brackets show that the card can be played. */
export function labelOf({ face, whyNot, isNew }: HeldCard, place: number, columns: number): string {
  const room = Math.floor((columns + 1 - ` ${NEW}`.length) / LIST_COLUMNS) - '[1]  '.length;
  const digit = whyNot ? ` ${place + 1} ` : `[${place + 1}]`;
  return `${digit} ${nameLines(face, room, 1)[0]}${isNew ? ` ${NEW.toUpperCase()}` : ''}`;
}

/** The list's columns are as wide as their labels, and share out what is left. */
export function listLayout(cards: readonly HeldCard[], columns: number): Spacing & { widths: number[] } {
  const labels = cards.map((card, place) => labelOf(card, place, columns));
  const widths = range(LIST_COLUMNS).map((column) =>
    widest(labels.slice(column * LIST_ROWS, (column + 1) * LIST_ROWS)),
  );
  const spare = columns - sum(widths);
  const margin = spare >= LIST_COLUMNS ? 1 : 0;
  return { widths, margin, gap: clamp(Math.floor((spare - margin) / (LIST_COLUMNS - 1)), 1, 4) };
}

/** Where a card lies, for it to fly from. */
export function rectOf(
  cards: readonly HeldCard[],
  place: number,
  { card, columns, ...row }: HandLayout,
): Rect {
  if (card)
    return { ...card, x: row.margin + place * (card.columns + row.gap), y: cards[place].whyNot ? 1 : 0 };
  const { widths, margin, gap } = listLayout(cards, columns);
  const column = Math.floor(place / LIST_ROWS);
  const x = margin + sum(widths.slice(0, column)) + column * gap;
  return { x, y: place % LIST_ROWS, columns: widths[column], rows: 1 };
}
