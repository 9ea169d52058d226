import type { Size } from '../../../presentation/size.ts';

/** A panel that is open while the game goes on. */
export type SidePanel = 'odds' | 'inspector';

/** From this width a panel stands beside the board. */
const PANEL_FROM: number = 130;
const PANEL: Size = { columns: 74, rows: 12 };
const LEAST_BOARD: Size = { columns: 80, rows: 15 };

/** What a panel leaves to the board. Where it fits neither beside nor below, it covers the board instead. */
export function boardSize({ columns, rows }: Size, panel?: SidePanel): Size {
  if (!panel) return { columns, rows };
  if (columns >= PANEL_FROM) return { columns: Math.max(LEAST_BOARD.columns, columns - PANEL.columns), rows };
  return { columns, rows: rows - PANEL.rows >= LEAST_BOARD.rows ? rows - PANEL.rows : rows };
}
