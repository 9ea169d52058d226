import { percent } from '../../../lab/formats.ts';
import { shorten, wrap } from '../../../presentation/fit.ts';
import type { TournamentState } from '../../../tournament/tournament.ts';
import { gamesText, isOver, leadersOf, timeLeftText, verdictOf } from '../../../tournament/words.ts';
import { drawScenery } from '../../boards/road/scenery.ts';
import { BETWEEN } from '../../components/footer.tsx';
import { chequers } from '../../graphics/art/chequers.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { drawVerdict, drawWinnerBanner } from '../play/winner-banner.tsx';

const LEAST_FOR_LETTERS: number = 5;

/** One row, which fills up towards a chequered flag. */
function drawProgressBar(canvas: Canvas, progress: TournamentState): void {
  const { columns, theme } = canvas;
  const share = progress.done / progress.total;
  const text = [percent(Math.floor(share * 100) / 100, 0), gamesText(progress), timeLeftText(progress)]
    .filter(Boolean)
    .join(BETWEEN);
  const filled = canvas.part({ columns: Math.round(share * (columns - 2)) });
  if (theme.solid) {
    canvas.fill('charcoal');
    canvas.sprite(columns - 2, 0, chequers(2, 2));
    canvas.text(1, 0, text, { color: 'white', bold: true });
    filled.fill('orange');
    filled.text(1, 0, text, { color: 'black' });
    return;
  }
  const bar = canvas.part({ x: canvas.text(1, 0, `${text} `, { bold: true }) });
  bar.text(0, 0, '█'.repeat(Math.round(share * (bar.columns - 1))).padEnd(bar.columns - 1, '░'), {
    color: 'accent',
  });
}

/** Draws scenery in all but the last row, and gives that row. */
function underScenery(canvas: Canvas): Canvas {
  drawScenery(canvas.part({ rows: canvas.rows - 1 }));
  return canvas.part({ y: canvas.rows - 1 });
}

function drawWinner(canvas: Canvas, progress: TournamentState, ascii: boolean): void {
  const [first, second] = leadersOf(progress);
  const winner = second ? undefined : first;
  const verdict = verdictOf(progress, (name) => shorten(name, canvas.columns >> 2));
  if (canvas.rows < LEAST_FOR_LETTERS) {
    drawVerdict(underScenery(canvas), verdict, winner?.entry);
    return;
  }
  const titles = (winner ? [verdict, winner.name] : ['Photo finish', 'Too close']).map((title) =>
    title.toUpperCase(),
  );
  const note = wrap(`${verdict}, after ${gamesText(progress)}.`, canvas.columns - 2, canvas.rows);
  drawWinnerBanner(canvas, { titles, note, side: winner?.entry }, ascii);
}

/** How far the tournament has got, and at the end who has won it. */
export function drawBanner(canvas: Canvas, progress: TournamentState, ascii: boolean): void {
  if (isOver(progress)) drawWinner(canvas, progress, ascii);
  else drawProgressBar(underScenery(canvas), progress);
}
