export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const SMALLEST: Size = { columns: 60, rows: 18 };

/** A phone held upright. Below `SMALLEST`'s width, screens have layouts of their own. */
export const NARROW: Size = { columns: 40, rows: 20 };
