import type { ReactNode } from 'react';
import { percent } from '../../../lab/formats.ts';
import { type Size, shorten, wrap } from '../../../presentation/fit.ts';
import type { TournamentState } from '../../../tournament/tournament.ts';
import { gamesText, isOver, leadersOf, timeLeftText, verdictOf } from '../../../tournament/words.ts';
import { drawScenery } from '../../boards/road/roadway.ts';
import { BETWEEN } from '../../components/footer.tsx';
import { Column } from '../../components/text.tsx';
import { chequers } from '../../graphics/art/sprite.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import { Drawing, pixelArt } from '../../graphics/drawing.tsx';
import { Verdict, WinnerBanner } from '../play/winner-banner.tsx';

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

const Skyline = pixelArt((canvas) => drawScenery(canvas));

/** How far the tournament has got, and at the end who has won it. */
export function Banner({
  progress,
  columns,
  rows,
}: Size & { readonly progress: TournamentState }): ReactNode {
  const underScenery = (row: ReactNode): ReactNode => (
    <Column>
      <Skyline columns={columns} rows={rows - 1} />
      {row}
    </Column>
  );
  if (!isOver(progress))
    return underScenery(
      <Drawing columns={columns} rows={1} draw={(canvas) => drawProgressBar(canvas, progress)} />,
    );
  const [first, second] = leadersOf(progress);
  const winner = second ? undefined : first;
  const verdict = verdictOf(progress, (name) => shorten(name, columns >> 2));
  if (rows < LEAST_FOR_LETTERS)
    return underScenery(<Verdict text={verdict} side={winner?.entry} columns={columns} />);
  const titles = (winner ? [verdict, winner.name] : ['Photo finish', 'Too close']).map((title) =>
    title.toUpperCase(),
  );
  const note = wrap(`${verdict}, after ${gamesText(progress)}.`, columns - 2, rows);
  return <WinnerBanner titles={titles} note={note} side={winner?.entry} columns={columns} rows={rows} />;
}
