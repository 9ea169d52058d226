import { clamp, range, sum } from '../../../../engine/lists.ts';
import { isNarrow, type Size, widest } from '../../../../presentation/fit.ts';
import type { Hand } from '../../../boards/board.ts';
import { LARGE_CARD, SMALL_CARD } from '../../../boards/cards/card.tsx';
import { nameLines } from '../../../boards/cards/face.ts';
import type { Rect } from '../../../graphics/canvas.ts';
import type { Theme } from '../../../theme/theme.ts';
import { type HeldCard, PLACES } from './held-cards.ts';

/** A narrow hand has its cards in two tiers, of so many at most. */
const TIER: number = Math.ceil(PLACES / 2);
/** A card with no picture: a band with its key, and two lines for its name. */
const PLAIN_CARD_ROWS: number = 3;
/** The rows beyond its least that a narrow table keeps, before the cards get pictures. */
const TABLE_BEFORE_PICTURES: number = 2;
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
  /** Whether the cards lie in two tiers. */
  readonly tiered?: boolean;
  /** The last rows are for reasons and hints. */
  readonly noteRows: number;
}

export function listRows(columns: number): number {
  return isNarrow({ columns }) ? TIER : 3;
}

/** Two tiers of cards, with pictures if there are rows for them, or else a list. The table comes before the notes. */
function narrowLayout(columns: number, spare: number, solid: boolean): HandLayout {
  const cardRows = spare >= 2 * SMALL_CARD.rows + TABLE_BEFORE_PICTURES ? SMALL_CARD.rows : PLAIN_CARD_ROWS;
  const tiered = solid && spare >= 2 * cardRows;
  const own = tiered ? 2 * cardRows : TIER;
  const noteRows = spare - own >= ROOMY_TABLE ? 2 : 0;
  const size = { columns, rows: own + noteRows, noteRows };
  if (!tiered) return { ...size, margin: 0, gap: 0 };
  const card = { columns: Math.min(Math.floor(columns / TIER) - 1, SMALL_CARD.columns + 2), rows: cardRows };
  return { ...size, card, tiered, margin: (columns - TIER * (card.columns + 1) + 1) >> 1, gap: 1 };
}

export function handLayout(
  hand: Hand,
  seats: number,
  { columns, rows }: Size,
  { solid, isAscii }: Theme,
): HandLayout {
  const pitch = Math.floor(columns / PLACES);
  const spare = rows - hand.tableRows(seats, columns);
  if (isNarrow({ columns })) return narrowLayout(columns, spare, solid);
  const fits = (card: Size, more: number): boolean => pitch > card.columns && spare >= card.rows + 2 + more;
  const large = solid && fits(LARGE_CARD, ROOMY_TABLE);
  // Side by side and with no gap, ASCII's frames merge into punctuation.
  const small = fits(SMALL_CARD, 0) && (!isAscii || pitch > SMALL_CARD.columns + 2);
  if (!large && !small) {
    const noteRows = clamp(spare - listRows(columns), 1, 2);
    return { columns, rows: listRows(columns) + noteRows, margin: 0, gap: 0, noteRows };
  }
  const size = large ? LARGE_CARD : SMALL_CARD;
  const gap = solid || pitch > size.columns + 2 ? 1 : 0;
  const card = { columns: Math.min(pitch - gap, size.columns + (solid ? 2 : 6)), rows: size.rows };
  const margin = (columns - PLACES * (card.columns + gap) + gap) >> 1;
  return { columns, rows: card.rows + 2, card, margin, gap, noteRows: 1 };
}

/** A line of the list. Brackets show that the card can be played. */
function labelOf({ face, whyNot, isNew }: HeldCard, place: number, room: number): string {
  const digit = whyNot ? ` ${place + 1} ` : `[${place + 1}]`;
  return `${digit} ${nameLines(face, room, 1)[0]}${isNew ? ` ${NEW.toUpperCase()}` : ''}`;
}

/** The list's columns are as wide as their labels, and share out what is left. */
export function listLayout(
  cards: readonly HeldCard[],
  columns: number,
): Spacing & { readonly labels: string[]; readonly widths: number[] } {
  const rows = listRows(columns);
  const across = Math.ceil(PLACES / rows);
  const labelled = (room: number): string[] => cards.map((card, place) => labelOf(card, place, room));
  const widthsOf = (labels: readonly string[]): number[] =>
    range(across).map((column) => widest(labels.slice(column * rows, (column + 1) * rows)));
  const share = Math.floor((columns + 1 - ` ${NEW}`.length) / across) - '[1]  '.length;
  // In a narrow list, one column's long name may take what the other leaves.
  const rooms = isNarrow({ columns }) ? [share + 2, share + 1] : [];
  const labels = rooms.map(labelled).find((each) => sum(widthsOf(each)) < columns) ?? labelled(share);
  const widths = widthsOf(labels);
  const spare = columns - sum(widths);
  const margin = spare >= across ? 1 : 0;
  return { labels, widths, margin, gap: clamp(Math.floor((spare - margin) / (across - 1)), 1, 4) };
}

/** Where a card lies, for it to fly from. */
export function rectOf(
  cards: readonly HeldCard[],
  place: number,
  { card, columns, ...row }: HandLayout,
): Rect {
  if (card) {
    const x = row.margin + (row.tiered ? place % TIER : place) * (card.columns + row.gap);
    return { ...card, x, y: row.tiered ? Math.floor(place / TIER) * card.rows : cards[place].whyNot ? 1 : 0 };
  }
  const { widths, margin, gap } = listLayout(cards, columns);
  const column = Math.floor(place / listRows(columns));
  const x = margin + sum(widths.slice(0, column)) + column * gap;
  return { x, y: place % listRows(columns), columns: widths[column], rows: 1 };
}
