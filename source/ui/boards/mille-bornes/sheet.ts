import { clamp } from '../../../engine/lists.ts';
import { WINNING_TOTAL } from '../../../games/mille-bornes/score.ts';
import type { Scored } from '../../../games/mille-bornes/state.ts';
import { rightIn, widest } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import type { Figures } from '../../components/grid.tsx';
import type { Canvas, TextStyle } from '../../graphics/canvas.ts';
import { badge, drawFrame } from '../../graphics/shapes.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';
import { sheetRows, sideHeads } from '../figures.ts';

const LABEL_COLUMNS: number = 22;
const SIDE_COLUMNS = { least: 16, most: 28 } as const;

export function figuresOf({ hand, sheet, totals }: Scored, teams: readonly string[], label: string): Figures {
  const total = { label, cells: totals, bold: true, tone: 'accent' } as const;
  return { heads: sideHeads(teams), rows: [...sheetRows(sheet, `Hand ${hand}`), total] };
}

/** A head, the lines, two totals, and the way to the winning total. */
export function sheetSize(scored: Scored, teams: readonly string[], columns: number): Size {
  const side = clamp(widest(teams) + 3, SIDE_COLUMNS.least, SIDE_COLUMNS.most);
  return {
    columns: Math.min(columns, LABEL_COLUMNS + teams.length * side + 2),
    rows: figuresOf(scored, teams, '').rows.length + 3,
  };
}

/** A bar of one row. Only a winning total fills it. */
function drawProgress(canvas: Canvas, total: number, side: number): void {
  const { columns, theme } = canvas;
  const filled = Math.min(columns, Math.floor((columns * total) / WINNING_TOTAL));
  if (theme.solid) {
    canvas.fill('charcoal');
    canvas.part({ columns: filled }).fill(seatPaints(side).body);
  } else canvas.text(0, 0, '█'.repeat(filled).padEnd(columns, '░'), { color: seatTone(side) });
}

/** A hand's points, on paper. */
export function drawSheet(canvas: Canvas, scored: Scored, teams: readonly string[]): void {
  const { columns, theme } = canvas;
  const { rows } = figuresOf(scored, teams, 'Game so far');
  const width = Math.floor((columns - LABEL_COLUMNS - 2) / teams.length);
  const cell = (side: number, y: number): Canvas =>
    canvas.part({ x: LABEL_COLUMNS + side * width + 1, y, columns: width - 1, rows: 1 });
  const ink = (bold?: boolean): TextStyle => ({ color: theme.solid ? 'black' : 'plain', bold });
  if (theme.solid) {
    canvas.pixels(0, 0, columns, 2 * canvas.rows - 1, 'cream');
    canvas.part({ rows: 1 }).fill('darkRed');
    canvas.part({ y: rows.length - 1, rows: 1 }).fill('ivory');
    canvas.part({ y: rows.length, rows: 1 }).fill('yellow');
  } else drawFrame(canvas, {});
  canvas.text(1, 0, ` Score sheet, hand ${scored.hand} `, {
    color: theme.solid ? 'white' : 'accent',
    bold: true,
  });
  canvas.text(2, rows.length + 1, `On the way to ${WINNING_TOTAL}`, ink());
  for (const [row, { label, bold }] of rows.entries()) canvas.text(2, row + 1, label, ink(bold));
  teams.forEach((team, side) => {
    cell(side, 0).text(0, 0, `${rightIn(team, width - 2)} `, badge(canvas, seatPaints(side).body, 'black'));
    for (const [row, { cells, bold }] of rows.entries())
      cell(side, row + 1).before(width - 2, 0, String(cells[side]), ink(bold));
    drawProgress(cell(side, rows.length + 1), scored.totals[side], side);
  });
}
