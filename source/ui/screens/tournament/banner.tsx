import type { ReactNode } from 'react';
import { grouped } from '../../../engine/text.ts';
import { type Size, shorten, wrap } from '../../../presentation/fit.ts';
import type { TournamentState } from '../../../tournament/tournament.ts';
import { gamesText, isOver, leadersOf, timeLeftText, verdictOf } from '../../../tournament/words.ts';
import { drawScenery } from '../../boards/road/roadway.ts';
import { Progress } from '../../components/progress.tsx';
import { Column } from '../../components/text.tsx';
import { pixelArt } from '../../graphics/drawing.tsx';
import { Verdict, WinnerBanner } from '../play/winner-banner.tsx';

const LEAST_FOR_LETTERS: number = 5;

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
      <Progress
        share={progress.done / progress.total}
        facts={
          progress.tested
            ? ['comparing entries', `test game ${grouped(progress.tested)}`]
            : [gamesText(progress), timeLeftText(progress)]
        }
        columns={columns}
      />,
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
