export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const SMALLEST: Size = { columns: 60, rows: 18 };

/** Past this, more room would only put things farther apart than the eye can take in. */
const LARGEST_DRAWN: Size = { columns: 240, rows: 70 };

export function holds(outer: Size, inner: Size): boolean {
  return outer.columns >= inner.columns && outer.rows >= inner.rows;
}

/** The part of a terminal that is drawn on. */
export function drawnSize({ columns, rows }: Size): Size {
  return { columns: Math.min(columns, LARGEST_DRAWN.columns), rows: Math.min(rows, LARGEST_DRAWN.rows) };
}
