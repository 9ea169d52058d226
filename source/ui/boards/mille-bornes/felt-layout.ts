import { clamp, range } from '../../../engine/lists.ts';
import { type Distance, MILES } from '../../../games/mille-bornes/cards.ts';
import type { Size } from '../../../presentation/size.ts';
import type { Rect } from '../../graphics/canvas.ts';
import { LARGE_CARD, SMALL_CARD } from '../cards/card.ts';

/** Where one side's cards lie. */
export interface SidePlaces {
  readonly area: Rect;
  readonly battle: Rect;
  readonly speed: Rect;
  /** One for each distance. */
  readonly miles: readonly Rect[];
  readonly safeties: Rect;
}

export interface FeltLayout {
  readonly area: Rect;
  readonly deck: Rect;
  readonly discards: Rect;
  readonly sides: readonly SidePlaces[];
}

/** In the order in which they lie. */
export const DISTANCES = Object.keys(MILES) as Distance[];
/** The width of "100×2" with a gap, and of the narrowest card that has a picture. */
const STONE: number = 6;
const NARROWEST_CARD: number = 9;
/** The columns for each side from which its piles are large cards. */
const LARGE_SIDE: number = 62;
const TALLEST_STONE: number = 5;
/** Names take the first row. From the second height, the milestones have a tier of their own. */
export const LEAST_FELT: number = 7;
export const TALL_FELT: number = 12;
export const TALLEST_FELT: number = 17;

export function feltFits(columns: number, sides: number): boolean {
  return columns >= (sides + 1) * 2 * (NARROWEST_CARD + 1) + sides * (2 * STONE + 1);
}

/** Equal places in rows of `across`, with a column between them. */
function grid({ x, y, columns, rows }: Rect, count: number, across: number): Rect[] {
  const [width, height] = [Math.floor((columns + 1) / across), Math.floor(rows / Math.ceil(count / across))];
  return range(count).map((place) => ({
    x: x + (place % across) * width,
    y: y + Math.floor(place / across) * height,
    columns: width - 1,
    rows: height,
  }));
}

/** Safeties lie side by side as whole cards while they fit, and then as labels. */
export function safetyPlaces(area: Rect, count: number): Rect[] {
  const pitch = SMALL_CARD.columns + 1;
  if (area.rows >= SMALL_CARD.rows && count * (NARROWEST_CARD + 1) <= area.columns + 1) {
    const columns = Math.min(area.columns, count * (pitch + 2) - 1);
    return grid({ ...area, columns, rows: Math.min(area.rows, SMALL_CARD.rows + 1) }, count, count);
  }
  const across = area.rows > 2 ? 1 : 2;
  const step = area.rows >= 2 * count && across === 1 ? 2 : 1;
  const places = grid({ ...area, rows: step * Math.ceil(count / across) }, count, across);
  return places.map((place) => ({ ...place, rows: 1 }));
}

function placesIn(area: Rect, card: Size, tall: boolean): SidePlaces {
  const [x, y] = [area.x, area.y + 1];
  const piles = { area, battle: { ...card, x, y }, speed: { ...card, x: x + card.columns + 1, y } };
  const used = 2 * (card.columns + 1);
  const rest = { x: x + used, y, columns: area.columns - used, rows: card.rows };
  if (tall) {
    const below = {
      x,
      y: y + card.rows + 1,
      columns: area.columns,
      rows: Math.min(TALLEST_STONE, area.rows - card.rows - 2),
    };
    return {
      ...piles,
      miles: grid(below, DISTANCES.length, DISTANCES.length),
      safeties: rest,
    };
  }
  if (rest.columns < 4 * STONE) {
    const [left, right] = grid(rest, 2, 2);
    return { ...piles, miles: grid(left, DISTANCES.length, 1), safeties: right };
  }
  const chips = { ...rest, y: y + card.rows - 2, rows: 2 };
  return {
    ...piles,
    miles: grid({ ...rest, rows: card.rows - 3 }, DISTANCES.length, DISTANCES.length),
    safeties: chips,
  };
}

/** Two sides face each other across the deck. Three have it on their left. */
export function feltLayout(area: Rect, sideCount: number): FeltLayout {
  const tall = area.rows >= TALL_FELT;
  const large = tall && area.rows >= LARGE_CARD.rows + 5 && area.columns >= sideCount * LARGE_SIDE;
  const rows = Math.min(SMALL_CARD.rows, area.rows - 1);
  const columns = clamp(
    Math.floor(area.columns / (4 * sideCount + (tall ? 0 : 1))),
    NARROWEST_CARD,
    SMALL_CARD.columns,
  );
  const card = { columns, rows };
  const middle = (tall ? 1 : 2) * (columns + 1) + (sideCount === 2 ? 2 : 0);
  const width = Math.floor((area.columns - middle) / sideCount);
  const sidesBefore = sideCount === 2 ? 1 : 0;
  const deck = { ...card, x: sidesBefore * (width + 1) + 1, y: area.y + 1 };
  const lower = Math.min(rows, (area.rows - 2) >> 1);
  return {
    area,
    deck: tall ? { ...deck, rows: lower } : deck,
    discards: tall ? { ...deck, y: deck.y + lower + 1, rows: lower } : { ...deck, x: deck.x + columns + 1 },
    sides: range(sideCount).map((side) =>
      placesIn(
        { ...area, x: 1 + side * width + (side < sidesBefore ? 0 : middle), columns: width - 2 },
        large ? LARGE_CARD : card,
        tall,
      ),
    ),
  };
}
