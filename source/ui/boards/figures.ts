import { type SheetLine, scoredLines, totalOf } from '../../games/sheet.ts';
import type { Figures, GridRow } from '../components/grid.tsx';
import { seatTone } from '../theme/theme.ts';

export function sideHeads(names: readonly string[]): Figures['heads'] {
  return names.map((text, side) => ({ text, tone: seatTone(side) }));
}

/** A score sheet's lines on which somebody scored, and their sum. */
export function sheetRows(sheet: readonly SheetLine[], sumLabel: string): GridRow[] {
  return [
    ...scoredLines(sheet).map(({ label, points }) => ({ label, cells: points.map((each) => each || '-') })),
    { label: sumLabel, cells: totalOf(sheet), bold: true },
  ];
}
