import { sum } from '../engine/lists.ts';

/** One line of a score sheet, with points for each side. */
export interface SheetLine {
  readonly label: string;
  readonly points: readonly number[];
}

export function totalOf(sheet: readonly SheetLine[]): number[] {
  return sheet[0].points.map((_, side) => sum(sheet.map((line) => line.points[side])));
}

/** The first line, and the others on which somebody scored. */
export function scoredLines(sheet: readonly SheetLine[]): SheetLine[] {
  return sheet.filter((line, index) => index === 0 || line.points.some(Boolean));
}

/** One sentence for each side, which a screen reader follows better than a table. */
export function narrateSheet(sheet: readonly SheetLine[], sides: readonly string[]): string[] {
  const totals = totalOf(sheet);
  return sides.map((name, side) => {
    const items = sheet
      .filter((line) => line.points[side])
      .map((line) => `${line.label} ${line.points[side]}`);
    return `${name} scored ${totals[side]}${items.length ? `: ${items.join(', ').toLowerCase()}` : ''}`;
  });
}
