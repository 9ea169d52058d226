import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Kinds, Result as Outcome } from '../../../engine/game.ts';
import { clamp, sum } from '../../../engine/lists.ts';
import { eventsOf, type Match, NO_WINNER, type Turn, turnsUpTo } from '../../../engine/match.ts';
import { sideNames } from '../../../engine/players.ts';
import { count, listed } from '../../../engine/text.ts';
import { firstFitting, isNarrow, type Size, widest, wrap } from '../../../presentation/fit.ts';
import type { TurnView } from '../../boards/board.ts';
import { boardOf } from '../../boards/index.ts';
import { type Figures, Grid, gridWidths } from '../../components/grid.tsx';
import { Area } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { Verdict, WinnerBanner } from './winner-banner.tsx';

const LEAST_BOARD_ROWS: number = 9;
const LEAST_BANNER_COLUMNS: number = 22;
const MOST_NOTE_ROWS: number = 3;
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
  const tie = winners.length > 1 && `The winners are a tie of ${winners.length}`;
  const name = who.toUpperCase();
  return {
    verdict: firstFitting(width, `${said}, after ${count(turns, 'turn')}`, said, ...(tie ? [tie] : [])),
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

/** The rows of each part, and the columns of the banner. */
interface ResultLayout {
  readonly figures: Figures;
  readonly note: readonly string[];
  readonly boardRows: number;
  readonly gap: number;
  readonly banner: Size;
}

/** The figures stand beside the banner. */
function sideBySide({ columns, rows }: Size, all: Figures, inOrder: readonly string[]): ResultLayout {
  const most = rows - LEAST_BOARD_ROWS - 1;
  const figures = figuresIn(all, most);
  const bannerColumns = Math.max(columns - sum(gridWidths(figures)) - 3, LEAST_BANNER_COLUMNS);
  const note = orderOfPlay(inOrder, bannerColumns - 2, most);
  const wanted = Math.max(
    clamp(Math.floor(rows / 4), TITLE_ROWS.least, TITLE_ROWS.most) + note.length,
    figures.rows.length + 1,
  );
  const height = Math.min(wanted, most);
  const gap = most - height > 3 ? 1 : 0;
  return {
    figures,
    note,
    gap,
    boardRows: rows - height - gap - 1,
    banner: { columns: bannerColumns, rows: height },
  };
}

/** The figures stand under the banner, and the final position shows only if there are rows left for it. */
function stacked({ columns, rows }: Size, all: Figures, inOrder: readonly string[]): ResultLayout {
  const note = orderOfPlay(inOrder, columns - 2, MOST_NOTE_ROWS);
  const figures = figuresIn(all, rows - note.length - 1);
  const free = rows - figures.rows.length - note.length - 2;
  const hasBoard = free >= LEAST_BOARD_ROWS + TITLE_ROWS.least;
  const title = hasBoard ? clamp(free >> 2, TITLE_ROWS.least, TITLE_ROWS.most) : free;
  return { figures, note, gap: 0, boardRows: free - title, banner: { columns, rows: title + note.length } };
}

/** The end of a game: the final position, and under it the winner, the order of play and the figures. */
export function Result({ match, turn, outcome, turnView, children }: ResultProps): ReactNode {
  const { columns, rows } = useSize();
  const all = useMemo(() => turnsUpTo(turn).flatMap((each) => eventsOf(match, each, null)), [match, turn]);
  const { names } = turnView;
  const { verdict, titles } = wordsFor(outcome, names, columns - 8);
  const side = outcome.winners.at(0);

  const inOrder = [...names.slice(match.first), ...names.slice(0, match.first)];
  const narrow = isNarrow({ columns });
  const summary = boardOf(match.game).summary(turnView, all);
  const { figures, note, boardRows, gap, banner } = (narrow ? stacked : sideBySide)(
    { columns, rows },
    summary,
    inOrder,
  );
  return (
    <>
      {boardRows > 0 && (
        <Area columns={columns} rows={boardRows}>
          {children}
        </Area>
      )}
      <Box marginTop={gap}>
        <Verdict text={verdict} side={side} columns={columns} />
      </Box>
      <Box flexDirection={narrow ? 'column' : 'row'} alignItems={narrow ? 'center' : undefined}>
        <WinnerBanner titles={titles} note={note} side={side} {...banner} />
        <Box
          paddingLeft={narrow ? 0 : 2}
          paddingTop={narrow ? 0 : (banner.rows - figures.rows.length - 1) >> 1}
        >
          <Grid {...figures} width={narrow ? columns - 1 : columns - banner.columns - 3} />
        </Box>
      </Box>
    </>
  );
}
