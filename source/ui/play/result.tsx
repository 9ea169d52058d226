import { type ReactNode, useMemo } from 'react';
import type { Kinds, Result as Outcome } from '../../engine/game.ts';
import { turnsUpTo } from '../../engine/history.ts';
import type { Match, Turn } from '../../engine/match.ts';
import { sideNames } from '../../engine/players.ts';
import { count } from '../../engine/text.ts';
import type { Sight } from '../boards/board.ts';
import { boardOf } from '../boards/index.ts';
import { useSize } from '../context.ts';
import { centredIn } from '../fit.ts';
import { seatTone } from '../theme.ts';
import { useLettering } from '../widgets/banner.tsx';
import { Grid } from '../widgets/grid.tsx';
import { Area, Column, Line, Lines } from '../widgets/text.tsx';
import { eventsOf } from './sitting.ts';

interface ResultProps {
  readonly match: Match;
  readonly turn: Turn;
  readonly outcome: Outcome;
  readonly sight: Sight<Kinds>;
}

/** The winner's screen. */
export function Result({ match, turn, outcome, sight }: ResultProps): ReactNode {
  const { columns, rows } = useSize();
  const all = useMemo(() => turnsUpTo(turn).flatMap((each) => eventsOf(match, each, null)), [match, turn]);
  const { story, figures } = boardOf(match.game).summary(sight, all);
  const side = outcome.winners.at(0);
  const winner = side === undefined ? undefined : sideNames(sight.names, outcome.scores.length)[side];
  const tone = side === undefined ? 'warn' : seatTone(side);
  const spare = rows - figures.rows.length - 3;
  const room = { columns: columns - 2, rows: spare - 1 };
  const personal = useLettering(`${winner?.toUpperCase()} WINS!`, room);
  const general = useLettering(winner ? 'WINNER!' : 'TIME!', room);
  const lettering = winner && outcome.scores.length === sight.names.length ? (personal ?? general) : general;
  const flag = spare - (lettering?.length ?? 0) >= 6 && <Line tone="frame">{'▀▄'.repeat(columns >> 1)}</Line>;
  const verdict = winner
    ? `The winner is ${winner}, after ${count(outcome.turns, 'turn')}`
    : 'The turn limit is reached: nobody wins';
  return (
    <Area columns={columns} rows={rows} justify="space-evenly" align="center">
      {flag}
      {lettering && <Lines lines={lettering} tone={tone} />}
      <Column>
        <Line tone={tone} bold>
          {centredIn(verdict, columns)}
        </Line>
        <Line tone="muted">{centredIn(story, columns)}</Line>
      </Column>
      <Grid {...figures} width={columns - 2} />
      {flag}
    </Area>
  );
}
