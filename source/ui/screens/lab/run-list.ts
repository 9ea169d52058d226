import { grouped } from '../../../engine/text.ts';
import { firstAndLatest } from '../../../lab/comparison.ts';
import { percent } from '../../../lab/formats.ts';
import type { RunSummary } from '../../../lab/state.ts';
import { centredIn, firstFitting, shorten, widthOf } from '../../../presentation/fit.ts';
import { badge, type Canvas } from '../../graphics/canvas.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone } from '../../theme/theme.ts';

import { drawHeading } from './marks.ts';

const PITCH: number = 2;

export function runListRows(runs: number): number {
  return 1 + PITCH * runs;
}

/** One bar, shared among the sides as the wins were. */
function drawShares(canvas: Canvas, shares: readonly number[]): void {
  let total = 0;
  shares.forEach((share, side) => {
    const from = Math.round(total * canvas.columns);
    total += share;
    const width = Math.round(total * canvas.columns) - from;
    const { solid } = canvas.theme;
    const room = solid ? width : width - 1;
    const figure = centredIn(
      firstFitting(room - 1, percent(share, 0), '') || firstFitting(room, (100 * share).toFixed(0), ''),
      room,
    );
    if (solid) canvas.text(from, 0, figure, badge(canvas, seatPaints(side).body, 'black'));
    else if (width > 0) canvas.text(from, 0, `${figure.replaceAll(' ', '━')}│`, { color: seatTone(side) });
  });
}

function drawRun(
  canvas: Canvas,
  { number, rules, games, shares, meanTurns }: RunSummary,
  present: boolean,
): void {
  const name = shorten(`${present ? '▶' : number} ${rules}`, canvas.columns);
  const [count, turns] = [`${grouped(games)} games`, `${meanTurns.toFixed(1)} turns`];
  canvas.text(0, 0, name, { bold: present, color: present ? 'accent' : 'plain' });
  const figures = firstFitting(
    canvas.columns - widthOf(name) - 1,
    `${count} of ${turns}`,
    `${count}, ${turns}`,
    `${grouped(games)} × ${turns}`,
    count,
    '',
  );
  canvas.before(canvas.columns, 0, figures, { color: 'muted' });
  drawShares(canvas.part({ y: 1 }), shares);
}

/** The earlier runs, and the present one under them. */
export function drawRuns(canvas: Canvas, runs: readonly RunSummary[]): void {
  const top = canvas.rows >= runListRows(2) ? 1 : 0;
  if (top > 0) drawHeading(canvas, 'Runs');
  firstAndLatest(runs, Math.floor(Math.max(0, canvas.rows - top) / PITCH)).forEach((run, index) => {
    drawRun(canvas.part({ y: top + PITCH * index }), run, run === runs.at(-1));
  });
}
