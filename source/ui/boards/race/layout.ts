import { isNarrow, type Size } from '../../../presentation/fit.ts';
import { cardSizeIn, SMALL_CARD } from '../cards/card.tsx';
import { roadRowsFor } from '../road/layout.ts';

export const DASHBOARD_ROWS = { open: 3, small: 4, large: 7, grand: 8 } as const;
const LEAST_WORDS: number = 2;
const WORDS_AND_LOG: number = 4;
/** Mileposts, and two cars on their lines. */
const USUAL_ROAD: number = 7;
export const USUAL_ROWS: number = DASHBOARD_ROWS.open + USUAL_ROAD + LEAST_WORDS;
/** A narrow board's sentences take more rows, and its cars shrink to one row to leave them. */
const NARROW_WORDS: number = 3;
const LOW_ROAD: number = 5;
/** A picture, and a name of two lines. */
const LOW_CARD_ROWS: number = 6;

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

/** The sizes of what lies under the road. */
interface LowerLayout {
  readonly gap: number;
  /** Where there is room for cards. The deck is beside the drawn card, or else in the corner. */
  readonly piles?: { readonly card: Size; readonly deck?: Size; readonly isDeckBeside: boolean };
  /** The sentences have at least these rows, and long ones take more from the log. */
  readonly sentences: Size;
  readonly logColumns: number;
}

export interface RaceLayout extends LowerLayout {
  readonly dashboardRows: number;
  readonly roadRows: number;
  /** What is left for the sentences and the log together. */
  readonly textRows: number;
}

function dashboardRowsIn({ columns, rows }: Size, solid: boolean, over: boolean): number {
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

function roadRowsIn({ columns, rows }: Size, over: boolean): number {
  const share = Math.max(USUAL_ROAD, Math.round(rows * ROAD_SHARE));
  const withCard = Math.min(share, rows - SMALL_CARD.rows);
  // Rows that are too few for a card go to the road.
  const room = withCard >= USUAL_ROAD ? withCard : Math.max(USUAL_ROAD, rows - WORDS_AND_LOG);
  return roadRowsFor(2, { columns, rows: Math.min(over ? rows : room, rows - LEAST_WORDS) }, true);
}

function lowerLayout({ columns, rows }: Size): LowerLayout {
  const isLogBeside = columns >= LOG_COLUMNS + LEAST_CARD_COLUMNS;
  const card = cardIn({
    columns: Math.min(columns * 0.27, isLogBeside ? columns - LOG_COLUMNS - 3 : columns),
    rows: isLogBeside ? rows - Number(rows > GAP_FROM) : rows - WORDS_AND_LOG,
  });
  if (!card) return { gap: 0, sentences: { columns: columns - 1, rows: LEAST_WORDS }, logColumns: columns };
  const rest = columns - card.columns - 3;
  const beside = [card, SMALL_CARD, SMALL_DECK].find((deck) => rest - deck.columns - 2 >= LOG_COLUMNS);
  const deck = beside ?? CORNER_DECK;
  return {
    gap: Number(rows > card.rows),
    piles: { card, deck, isDeckBeside: beside !== undefined },
    sentences: { columns: rest - deck.columns - 2, rows: isLogBeside ? CORNER_DECK.rows : card.rows + 1 },
    logColumns: isLogBeside ? rest - (beside ? beside.columns + 1 : 0) : columns,
  };
}

/** No deck: the drawn card has the sentences beside it, and the log under it. */
function narrowLayout({ columns, rows }: Size, over: boolean): RaceLayout {
  const dashboardRows = DASHBOARD_ROWS.small;
  const room = rows - dashboardRows;
  const lower = over || room < USUAL_ROAD + LOW_CARD_ROWS ? NARROW_WORDS : LOW_CARD_ROWS;
  const wanted = lower === NARROW_WORDS ? room : Math.max(USUAL_ROAD, Math.floor(room * 0.45));
  const most = Math.min(wanted, Math.max(room - lower, Math.min(LOW_ROAD, room - 1)));
  const roadRows = roadRowsFor(2, { columns, rows: most }, true);
  const left = room - roadRows;
  const gap = Number(left > GAP_FROM);
  const shared = { dashboardRows, roadRows, gap, textRows: left - gap, logColumns: columns };
  if (left < LOW_CARD_ROWS) return { ...shared, sentences: { columns: columns - 1, rows: left } };
  const card = { ...SMALL_CARD, rows: Math.min(left, SMALL_CARD.rows) };
  const sentences = { columns: columns - card.columns - 4, rows: card.rows + 1 };
  return { ...shared, sentences, piles: { card, isDeckBeside: false } };
}

/** When the race is `over`, the final position takes the room of the cards and the log. */
export function raceLayout({ columns, rows }: Size, solid: boolean, over: boolean): RaceLayout {
  if (isNarrow({ columns })) return narrowLayout({ columns, rows }, over);
  const dashboardRows = dashboardRowsIn({ columns, rows }, solid, over);
  const roadRows = roadRowsIn({ columns, rows: rows - dashboardRows }, over);
  const left = rows - dashboardRows - roadRows;
  const lower = lowerLayout({ columns, rows: left });
  return { ...lower, dashboardRows, roadRows, textRows: left - lower.gap };
}
