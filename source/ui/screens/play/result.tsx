import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Kinds, Result as Outcome } from '../../../engine/game.ts';
import { clamp, sum } from '../../../engine/lists.ts';
import { eventsOf, type Match, NO_WINNER, type Turn, turnsUpTo } from '../../../engine/match.ts';
import { sideNames } from '../../../engine/players.ts';
import { count, listed } from '../../../engine/text.ts';
import { firstFitting, widest, wrap } from '../../../presentation/fit.ts';
import type { TurnView } from '../../boards/board.ts';
import { boardOf } from '../../boards/index.ts';
import { type Figures, Grid, gridWidths } from '../../components/grid.tsx';
import { Area } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { Verdict, WinnerBanner } from './winner-banner.tsx';

const LEAST_BOARD_ROWS: number = 9;
const LEAST_BANNER_COLUMNS: number = 22;
const TITLE_ROWS = { least: 4, most: 9 } as const;

interface ResultProps {
  readonly match: Match;
  readonly turn: Turn;
  readonly outcome: Outcome;
  readonly turnView: TurnView<Kinds>;
  /** The board, which gets the rows that are left. */
  readonly children: ReactNode;
}

function wordsFor(
  { winners, scores, turns }: Outcome,
  names: readonly string[],
  width: number,
): { readonly verdict: string; readonly titles: readonly string[] } {
  if (winners.length === 0) return { verdict: NO_WINNER, titles: ['TIME!'] };
  const sides = sideNames(names, scores.length);
  const who = listed(
    winners.map((side) => sides[side]),
    'and',
  );
  const several = winners.length > 1 || sides.length < names.length;
  const said = `${several ? 'The winners are' : 'The winner is'} ${who}`;
  const name = who.toUpperCase();
  return {
    verdict: firstFitting(width, `${said}, after ${count(turns, 'turn')}`, said),
    titles: several
      ? [`${name} WIN!`, ...(winners.length > 1 ? ['A TIE!'] : [])]
      : [`${name} WINS!`, `${name}!`, name],
  };
}

/** All the figures if they fit, or else as many of the bold rows as do. */
function figuresIn(figures: Figures, rows: number): Figures {
  return figures.rows.length < rows
    ? figures
    : { ...figures, rows: figures.rows.filter((row) => row.bold).slice(0, rows - 1) };
}

/** The names get a line of their own, if that keeps them together. */
function orderOfPlay(names: readonly string[], width: number, most: number): string[] {
  const parts = ['Order of play:', names.join(', ')];
  const wrapped = wrap(parts.join(' '), width, most);
  return wrapped.length > 1 && widest(parts) <= width ? parts : wrapped;
}

/** The end of a game: the final position, and under it the winner, the order of play and the figures. */
export function Result({ match, turn, outcome, turnView, children }: ResultProps): ReactNode {
  const { columns, rows } = useSize();
  const all = useMemo(() => turnsUpTo(turn).flatMap((each) => eventsOf(match, each, null)), [match, turn]);
  const { names } = turnView;
  const { verdict, titles } = wordsFor(outcome, names, columns - 8);
  const side = outcome.winners.at(0);

  const most = rows - LEAST_BOARD_ROWS - 1;
  const figures = figuresIn(boardOf(match.game).summary(turnView, all), most);
  const gridColumns = Math.min(sum(gridWidths(figures)) + 3, columns - LEAST_BANNER_COLUMNS);
  const bannerColumns = columns - gridColumns;
  const inOrder = [...names.slice(match.first), ...names.slice(0, match.first)];
  const note = orderOfPlay(inOrder, bannerColumns - 2, most);
  const wanted = Math.max(
    clamp(Math.floor(rows / 4), TITLE_ROWS.least, TITLE_ROWS.most) + note.length,
    figures.rows.length + 1,
  );
  const height = Math.min(wanted, most);
  const gap = most - height > 3 ? 1 : 0;
  return (
    <>
      <Area columns={columns} rows={rows - height - gap - 1}>
        {children}
      </Area>
      <Box marginTop={gap}>
        <Verdict text={verdict} side={side} columns={columns} />
      </Box>
      <Box>
        <WinnerBanner titles={titles} note={note} side={side} columns={bannerColumns} rows={height} />
        <Box paddingLeft={2} paddingTop={(height - figures.rows.length - 1) >> 1}>
          <Grid {...figures} width={gridColumns - 3} />
        </Box>
      </Box>
    </>
  );
}
