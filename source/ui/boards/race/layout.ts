import type { Size } from '../../../presentation/size.ts';
import type { Rect } from '../../graphics/canvas.ts';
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
/** The log needs so many columns. The deck gives way to it first, and then it goes under the card. */
const LOG_COLUMNS: number = 63;
const LEAST_CARD_COLUMNS: number = 16;
const SMALL_DECK: Size = { columns: 7, rows: 5 };
const CORNER_DECK: Size = { columns: 6, rows: 3 };
/** Columns to a row. */
const CARD_SHAPE: number = 1.75;
/** With more rows than this, one parts the cards from the road. */
const GAP_FROM: number = 8;

export interface RaceLayout {
  readonly dashboards: readonly Rect[];
  readonly road: Rect;
  /** Where there is room for cards. */
  readonly piles?: { readonly deck: Rect; readonly played: Rect };
  readonly sentences: Rect;
  /** Long sentences take rows from it. */
  readonly log: Rect;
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
  return roadRowsFor(2, { columns, rows: Math.min(over ? rows : room, rows - LEAST_WORDS) }, true);
}

/** The cards, the sentences and the log, from row `top` down. */
function layOutBelow({ columns, rows }: Size, top: number): Pick<RaceLayout, 'piles' | 'sentences' | 'log'> {
  const from = (x: number, y: number): Rect => ({ x, y, columns: columns - x, rows: rows - y });
  const below = rows - top;
  const logIsBeside = columns >= LOG_COLUMNS + LEAST_CARD_COLUMNS;
  const card = cardIn({
    columns: Math.min(columns * 0.27, logIsBeside ? columns - LOG_COLUMNS - 3 : columns),
    rows: logIsBeside ? below - Number(below > GAP_FROM) : below - WORDS_AND_LOG,
  });
  if (!card) return { sentences: from(1, top), log: from(0, top + LEAST_WORDS) };
  const y = top + Number(below > card.rows);
  const beside = [card, SMALL_CARD, SMALL_DECK].find(
    (each) => columns - card.columns - each.columns - 5 >= LOG_COLUMNS,
  );
  const deck = beside
    ? { ...beside, x: 1, y: y + ((card.rows - beside.rows) >> 1) }
    : { ...CORNER_DECK, x: columns - CORNER_DECK.columns - 1, y };
  const played = { ...card, x: beside ? beside.columns + 2 : 1, y };
  const x = played.x + card.columns + 2;
  return {
    piles: { deck, played },
    sentences: { ...from(x, y), columns: (beside ? columns : deck.x) - x - 1 },
    log: logIsBeside ? from(x, y + CORNER_DECK.rows) : from(0, y + card.rows + 1),
  };
}

/** When the race is `over`, the final position takes the room of the cards and the log. */
export function raceLayout(size: Size, solid: boolean, over: boolean): RaceLayout {
  const { columns } = size;
  const half = columns >> 1;
  const top = dashboardRows(size, solid, over);
  const dashboards = [
    { x: 0, y: 0, columns: half, rows: top },
    { x: half, y: 0, columns: columns - half, rows: top },
  ];
  const road = { x: 0, y: top, columns, rows: roadRows({ columns, rows: size.rows - top }, over) };
  return { dashboards, road, ...layOutBelow(size, top + road.rows) };
}
