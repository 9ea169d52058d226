import { type ReactNode, useMemo } from 'react';
import type { Kinds, Result as Outcome } from '../../engine/game.ts';
import { turnsUpTo } from '../../engine/history.ts';
import { eventsOf, type Match, NO_WINNER, type Turn } from '../../engine/match.ts';
import { sideNames } from '../../engine/players.ts';
import { count } from '../../engine/text.ts';
import type { TurnView } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { useSize } from '../context.ts';
import { centredIn, firstFitting, wrap } from '../fit.ts';
import { seatTone } from '../theme.ts';
import { useBanner } from '../widgets/banner.tsx';
import { Grid } from '../widgets/grid.tsx';
import { type Part, Stack } from '../widgets/stack.tsx';
import { Column, Line, Lines } from '../widgets/text.tsx';

interface ResultProps {
  readonly match: Match;
  readonly turn: Turn;
  readonly outcome: Outcome;
  readonly turnView: TurnView<Kinds>;
}

/** The winner's screen. */
export function Result({ match, turn, outcome, turnView }: ResultProps): ReactNode {
  const { columns, rows } = useSize();
  const all = useMemo(() => turnsUpTo(turn).flatMap((each) => eventsOf(match, each, null)), [match, turn]);
  const { story, figures } = boardOf(match.game).summary(turnView, all);
  const side = outcome.winners.at(0);
  const winner = side === undefined ? undefined : sideNames(turnView.names, outcome.scores.length)[side];
  const paired = outcome.scores.length < turnView.names.length;
  const title = paired ? 'The winners are' : 'The winner is';
  const tone = side === undefined ? 'warn' : seatTone(side);
  const told = wrap(story, columns, 2);
  const spare = rows - figures.rows.length - told.length - 2;
  const room = { columns: columns - 2, rows: spare - 1 };
  const personal = useBanner(`${winner?.toUpperCase()} WINS!`, tone, room);
  const general = useBanner(winner ? `WINNER${paired ? 'S' : ''}!` : 'TIME!', tone, room);
  const banner = (winner && !paired && personal) || general;
  const flag: Part | false = spare - (banner?.[0] ?? 0) >= 6 && [
    1,
    <Line key="flag" tone="frame">
      {'▀▄'.repeat(columns >> 1)}
    </Line>,
  ];
  const verdict = winner
    ? firstFitting(columns, `${title} ${winner}, after ${count(outcome.turns, 'turn')}`, `${title} ${winner}`)
    : NO_WINNER;
  const words = (
    <Column>
      <Line tone={tone} bold>
        {centredIn(verdict, columns)}
      </Line>
      <Lines lines={told.map((line) => centredIn(line, columns))} tone="muted" />
    </Column>
  );
  const grid = <Grid {...figures} width={columns - 2} />;
  return (
    <Stack
      centred
      widestGap={4}
      parts={[flag, banner, [1 + told.length, words], [figures.rows.length + 1, grid], flag]}
    />
  );
}
