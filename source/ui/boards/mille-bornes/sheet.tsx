import { Box } from 'ink';
import type { ReactNode } from 'react';
import { WINNING_TOTAL } from '../../../games/mille-bornes/score.ts';
import type { Scored } from '../../../games/mille-bornes/state.ts';
import { useSize } from '../../context.ts';
import { leftIn, rightIn, shorten, widest } from '../../fit.ts';
import { seatTone } from '../../theme.ts';
import { useBanner } from '../../widgets/banner.tsx';
import { Bar } from '../../widgets/bar.tsx';
import { type Figures, Grid } from '../../widgets/grid.tsx';
import { Panel } from '../../widgets/panel.tsx';
import { Stack } from '../../widgets/stack.tsx';
import { Line, Span } from '../../widgets/text.tsx';
import { sheetRows, sideHeads } from '../figures.ts';

export function figuresOf({ hand, sheet, totals }: Scored, teams: readonly string[], label: string): Figures {
  const total = { label, cells: totals, bold: true, tone: 'accent' } as const;
  return { heads: sideHeads(teams), rows: [...sheetRows(sheet, `Hand ${hand}`), total] };
}

interface SheetProps {
  readonly scored: Scored;
  readonly teams: readonly string[];
  /** How the hand ended. */
  readonly story: string;
}

export function Sheet({ scored, teams, story }: SheetProps): ReactNode {
  const { columns, rows } = useSize();
  const figures = figuresOf(scored, teams, 'Game so far');
  const width = Math.min(columns, 76);
  const panelRows = figures.rows.length + 3;
  const spare = rows - panelRows - 1;
  const nameWidth = widest(teams);
  const height = panelRows + (spare > teams.length + 4 ? 2 : 0);
  const sheet = (
    <Panel
      title={`Score sheet, hand ${scored.hand}`}
      titleTone="accent"
      columns={width}
      rows={height}
      justify="center"
    >
      <Box justifyContent="center">
        <Grid {...figures} width={width - 4} />
      </Box>
    </Panel>
  );
  const bars = scored.totals.map((total, side) => (
    <Line key={side}>
      <Span tone={seatTone(side)} bold>{`${leftIn(teams[side], nameWidth)} `}</Span>
      <Bar share={total / WINNING_TOTAL} width={width - nameWidth - 15} tone={seatTone(side)} />
      {rightIn(`${total} of ${WINNING_TOTAL}`, 14)}
    </Line>
  ));
  const ending = <Line>{shorten(story, columns)}</Line>;
  const banner = useBanner(`HAND ${scored.hand}`, 'accent', { columns, rows: spare - teams.length - 6 });
  return (
    <Stack
      centred
      widestGap={2}
      parts={[
        banner,
        spare >= 0 && [1, ending],
        [height, sheet],
        spare >= teams.length && [teams.length, bars],
      ]}
    />
  );
}
