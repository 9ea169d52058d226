import { GRAPH_CELLS } from '../../../games/race/car.ts';
import type { Rect } from '../../canvas/canvas.ts';
import type { Size } from '../../size.ts';
import { cardSizeIn, SMALL_CARD } from '../cards/card.ts';
import { roadRowsFor } from '../road/road.ts';

export const DASHBOARD_ROWS = { open: 3, small: 4, large: 7, grand: 8 } as const;
const LEAST_WORDS: number = 2;
const WORDS_AND_LOG: number = 4;
/** A ruler, and two cars on their lines. */
const USUAL_ROAD: number = 7;
export const USUAL_ROWS: number = DASHBOARD_ROWS.open + USUAL_ROAD + LEAST_WORDS;

/** Of the rows under the dashboards. */
const ROAD_SHARE: number = 0.54;
/** The deck is as large as the card only if that leaves the words so many columns. */
const WORDS_COLUMNS: number = 62;
const SMALL_DECK: Size = { columns: 7, rows: 5 };
/** Columns to a row. */
const CARD_SHAPE: number = 1.75;
/** With more rows than this, one parts the cards from the road. */
const GAP_FROM: number = 8;

export interface RaceLayout {
  readonly dashboards: readonly Rect[];
  readonly road: Rect;
  /** Where there is room for cards. */
  readonly piles?: { readonly deck: Rect; readonly played: Rect };
  readonly words: Rect;
}

function dashboardRows({ columns, rows }: Size, solid: boolean, over: boolean): number {
  const room = over ? rows + SMALL_CARD.rows : rows;
  if (solid && columns >= 124 && room >= 38) return DASHBOARD_ROWS.grand;
  if (solid && columns >= 114 && room >= 27) return DASHBOARD_ROWS.large;
  return rows === USUAL_ROWS ? DASHBOARD_ROWS.open : DASHBOARD_ROWS.small;
}

/** A card as high as the room, if one with a picture fits. */
function cardIn(room: Size): Size | undefined {
  const usual = cardSizeIn(room);
  if (!usual) return undefined;
  const rows = Math.min(room.rows, usual.rows + 4);
  return {
    rows,
    columns: Math.max(usual.columns, 2 * Math.floor(Math.min(room.columns, rows * CARD_SHAPE) / 2)),
  };
}

function roadRows({ columns, rows }: Size, over: boolean): number {
  const share = Math.max(USUAL_ROAD, Math.round(rows * ROAD_SHARE));
  const withCard = Math.min(share, rows - SMALL_CARD.rows);
  // Rows that are too few for a card go to the road.
  const room = withCard >= USUAL_ROAD ? withCard : Math.max(USUAL_ROAD, rows - WORDS_AND_LOG);
  return roadRowsFor(2, { columns, rows: Math.min(over ? rows : room, rows - LEAST_WORDS) }, GRAPH_CELLS);
}

/** When the race is `over`, the final position takes the room of the cards and the log. */
export function layOut(size: Size, solid: boolean, over: boolean): RaceLayout {
  const { columns } = size;
  const half = columns >> 1;
  const top = dashboardRows(size, solid, over);
  const dashboards = [
    { x: 0, y: 0, columns: half, rows: top },
    { x: half, y: 0, columns: columns - half, rows: top },
  ];
  const road = { x: 0, y: top, columns, rows: roadRows({ columns, rows: size.rows - top }, over) };
  const below = size.rows - top - road.rows;
  const card = cardIn({ columns: columns * 0.27, rows: below > GAP_FROM ? below - 1 : below });
  const y = top + road.rows + (card && below > card.rows ? 1 : 0);
  const wordsFrom = (x: number): Rect => ({ x, y, columns: columns - x - 1, rows: size.rows - y });
  if (!card) return { dashboards, road, words: wordsFrom(1) };
  const roomy = columns - 2 * card.columns - 8 >= WORDS_COLUMNS;
  const gap = roomy ? 2 : 1;
  const pack = roomy ? card : SMALL_DECK;
  const deck = { ...pack, x: 1, y: y + ((card.rows - pack.rows) >> 1) };
  const played = { ...card, x: deck.x + deck.columns + gap, y };
  return { dashboards, road, piles: { deck, played }, words: wordsFrom(played.x + card.columns + gap + 1) };
}
