import { NARROW, type Size, SMALLEST } from '../../presentation/sizes.ts';

export interface Box {
  readonly width: number;
  readonly height: number;
}

const ROOMY: Size = { columns: 80, rows: 24 };
/** In pixels: type is no smaller than the one for the sake of a roomy screen, and never larger than the other. */
const COMFORTABLE: number = 14;
const LARGEST: number = 20;

/** The size to aim for in this much room, and the type for it. `cell` is that of type one pixel high. */
export function typeFor(room: Box, cell: Box): { least: Size; fontSize: number } {
  const [roomy, narrow, low] = [ROOMY, NARROW, SMALLEST].map((least) => ({
    least,
    fontSize: Math.min(
      LARGEST,
      room.width / least.columns / cell.width,
      room.height / least.rows / cell.height,
    ),
  }));
  if (roomy.fontSize >= COMFORTABLE) return roomy;
  return room.width > room.height * 1.2 || low.fontSize >= narrow.fontSize ? low : narrow;
}
