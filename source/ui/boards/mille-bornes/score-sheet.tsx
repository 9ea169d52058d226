import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { WINNING_TOTAL } from '../../../games/mille-bornes/score.ts';
import type { Scored } from '../../../games/mille-bornes/state.ts';
import { rightIn, spaces, widest } from '../../../presentation/fit.ts';
import { Bar } from '../../components/bar.tsx';
import type { Figures } from '../../components/grid.tsx';
import { Badge, Span } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import { sheetRows, sideHeads } from '../figures.ts';
import { Outline, useBackground } from './slot.tsx';

const LABEL_COLUMNS: number = 22;
const SIDE_COLUMNS = { least: 16, most: 28 } as const;

export function figuresOf({ hand, sheet, totals }: Scored, teams: readonly string[], label: string): Figures {
  const total = { label, cells: totals, bold: true, tone: 'accent' } as const;
  return { heads: sideHeads(teams), rows: [...sheetRows(sheet, `Hand ${hand}`), total] };
}

/** A head, the lines, two totals, the way to the winning total, and an edge. */
export function sheetRowsFor(scored: Scored): number {
  return figuresOf(scored, [], '').rows.length + 3;
}

/** Only a winning total fills it. */
function Progress({ total, side, width }: Readonly<Record<'total' | 'side' | 'width', number>>): ReactNode {
  const filled = Math.min(width, Math.floor((width * total) / WINNING_TOTAL));
  if (!useTheme().solid) return <Bar share={filled / width} width={width} tone={seatTone(side)} />;
  return (
    <Span on="charcoal">
      <Span on={seatPaints(side).body}>{spaces(filled)}</Span>
      {spaces(width - filled)}
    </Span>
  );
}

function Row({
  on,
  label,
  children,
}: {
  readonly on: Paint;
  readonly label: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Box gap={1} paddingLeft={1} backgroundColor={useBackground(on)}>
      <Box width={LABEL_COLUMNS - 1}>{label}</Box>
      {children}
    </Box>
  );
}

interface ScoreSheetProps {
  readonly scored: Scored;
  readonly teams: readonly string[];
  /** The most that it may take. */
  readonly columns: number;
}

/** A hand's points, on paper. */
export const ScoreSheet = pure(({ scored, teams, columns: most }: ScoreSheetProps): ReactNode => {
  const { solid } = useTheme();
  const { rows } = figuresOf(scored, teams, 'Game so far');
  const wanted = clamp(widest(teams) + 3, SIDE_COLUMNS.least, SIDE_COLUMNS.most);
  const columns = Math.min(most, LABEL_COLUMNS + teams.length * wanted + 2);
  const width = Math.floor((columns - LABEL_COLUMNS - 2) / teams.length) - 1;
  const cell = (text: string | number): string => `${rightIn(String(text), width - 1)} `;
  const tone = solid ? 'black' : 'plain';
  return (
    <Box flexDirection="column" width={columns} height={sheetRowsFor(scored)}>
      {!solid && <Outline columns={columns} rows={sheetRowsFor(scored)} tone="frame" />}
      <Row
        on="darkRed"
        label={<Span tone={solid ? 'white' : 'accent'} bold>{` Score sheet, hand ${scored.hand} `}</Span>}
      >
        {teams.map((team, side) => (
          <Badge key={side} on={seatPaints(side).body} tone="black">
            {cell(team)}
          </Badge>
        ))}
      </Row>
      {rows.map(({ label, cells, bold }, row) => (
        <Row
          key={row}
          on={row === rows.length - 1 ? 'yellow' : bold ? 'ivory' : 'cream'}
          label={<Span tone={tone} bold={bold}>{` ${label}`}</Span>}
        >
          <Span tone={tone} bold={bold}>
            {cells.map(cell).join(' ')}
          </Span>
        </Row>
      ))}
      <Row on="cream" label={<Span tone={tone}>{` On the way to ${WINNING_TOTAL}`}</Span>}>
        {scored.totals.map((total, side) => (
          <Progress key={side} total={total} side={side} width={width} />
        ))}
      </Row>
      {solid && <Span tone="cream">{'▀'.repeat(columns)}</Span>}
    </Box>
  );
});
