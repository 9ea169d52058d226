import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../../engine/lists.ts';
import { type Match, nextAfter, type Turn } from '../../../engine/match.ts';
import { capitalised } from '../../../engine/text.ts';
import { leftIn, widest } from '../../../presentation/fit.ts';
import { Grid } from '../../components/grid.tsx';
import { At, Span } from '../../components/text.tsx';
import { seatTone } from '../../theme/theme.ts';

const HEADING: string = 'Hand';
const CELL: number = 6;

export interface ScoredHand {
  /** The turn that ended it. */
  readonly end: number;
  /** By side. */
  readonly points: readonly number[];
}

/** The hands that were played out. A game without score sheets is one hand. */
export function handsIn(match: Match, turns: readonly Turn[]): ScoredHand[] {
  const { standing, rules } = match.game;
  const ends = turns.flatMap((turn) => {
    const next = nextAfter(match, turn);
    const isSheet = next.kind === 'chance' && next.pause === 'sheet';
    const totals =
      next.kind === 'result' ? next.scores : isSheet && standing?.(rules.view(turn.state, null)).figures;
    return totals ? [{ end: turn.number, totals }] : [];
  });
  return ends.map(({ end, totals }, hand) => ({
    end,
    points: totals.map((total, side) => total - (ends[hand - 1]?.totals[side] ?? 0)),
  }));
}

/** How many hands fit side by side, with the names and the totals. */
export function handsAcross(teams: readonly string[], columns: number): number {
  return Math.floor((columns - widest([HEADING, ...teams])) / CELL) - 1;
}

interface HandScoresProps {
  readonly hands: readonly ScoredHand[];
  readonly teams: readonly string[];
  /** What the scores count: "miles". */
  readonly unit: string;
  /** The first hand to show. */
  readonly first: number;
  readonly columns: number;
}

export function HandScores({ hands, teams, unit, first, columns }: HandScoresProps): ReactNode {
  const several = hands.length > 1;
  const shown = several ? hands.slice(first, first + handsAcross(teams, columns)) : [];
  const heads = [
    ...shown.map((_, place) => ({ text: `${first + place + 1}` })),
    { text: several ? 'Total' : capitalised(unit) },
  ];
  const rows = teams.map((team, side) => ({
    label: leftIn(team, widest([HEADING, ...teams])),
    tone: seatTone(side),
    cells: [...shown.map(({ points }) => points[side]), sum(hands.map(({ points }) => points[side]))],
  }));
  return (
    <Box>
      <Grid heads={heads} rows={rows} width={columns} />
      <At>{several && <Span tone="muted">{HEADING}</Span>}</At>
    </Box>
  );
}
