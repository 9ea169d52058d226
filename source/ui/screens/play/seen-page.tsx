import type { ReactNode } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import type { Match, Turn } from '../../../engine/match.ts';
import { cardsSeenAt, seenSummary } from '../../../engine/seen.ts';
import { firstFitting } from '../../../presentation/fit.ts';
import { boardOf } from '../../boards/index.ts';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { Drawing } from '../../graphics/drawing.tsx';
import { drawSeen, legendOf } from './seen-view.ts';

interface SeenPageProps {
  readonly match: Match;
  readonly turn: Turn;
  readonly viewer: Viewer;
  readonly close: () => void;
  readonly quit: () => void;
}

/** Each card of the deck, and how many of its copies the viewer has seen. */
export function SeenPage({ match, turn, viewer, close, quit }: SeenPageProps): ReactNode {
  const body = useBodySize();
  const groups = cardsSeenAt(match, turn, viewer);
  const legend = legendOf(groups);
  return (
    <Screen
      title={`${match.game.title}: the cards seen`}
      message={{
        text: firstFitting(body.columns - 1, `${legend}     ${seenSummary(groups)}.`, legend),
        tone: 'muted',
      }}
      bindings={[
        { key: 'close', run: close },
        { key: 'seen', quiet: true, run: close },
        { key: 'quit', run: quit },
      ]}
    >
      <Drawing {...body} draw={(canvas) => drawSeen(canvas, groups, boardOf(match.game).faceOf)} />
    </Screen>
  );
}
