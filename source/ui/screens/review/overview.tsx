import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../../../presentation/fit.ts';
import { Line, Lines, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { type Course, Graph, MARKS } from './graph.ts';
import { HandScores, type ScoredHand } from './hands.tsx';

const WIDEST: number = 140;
const LEAST_GRAPH: number = 6;
const TALLEST_GRAPH: number = 22;
/** With fewer rows, the parts have no gaps between them. */
const ROOMY: number = 20;

export function overviewColumns(columns: number): number {
  return Math.min(columns - 2, WIDEST);
}

interface OverviewProps {
  readonly sentence: string;
  readonly course: Course;
  readonly side: number;
  readonly hands: readonly ScoredHand[];
  readonly firstHand: number;
}

/** The whole game at a glance: the sentence, the graph and the scores. */
export function Overview({ sentence, course, side, hands, firstHand }: OverviewProps): ReactNode {
  const size = useSize();
  const columns = overviewColumns(size.columns);
  const { teams, marks } = course;
  const gap = size.rows >= ROOMY ? 1 : 0;
  const said = wrap(sentence, columns, 2);
  const spare = size.rows - said.length - 3 * gap - 1;
  const scored = hands.length > 0 && spare - teams.length - 1 >= LEAST_GRAPH;
  const scoreRows = scored ? teams.length + 1 : 0;
  const rows = Math.min(TALLEST_GRAPH, spare - scoreRows);
  const legend = Object.entries(MARKS).filter(([each]) => marks.some(({ kind }) => kind === each));
  return (
    <Box flexDirection="column" alignItems="center" paddingTop={(spare - scoreRows - rows) >> 1}>
      <Box marginY={gap}>
        <Lines lines={said} bold />
      </Box>
      <Box width={columns} justifyContent="space-between">
        <Line tone="muted">The chance to win, turn by turn</Line>
        <Line>
          {legend.map(([kind, { glyph, tone, name }]) => (
            <Span key={kind} tone="muted">
              <Span tone={tone}>{`  ${glyph} `}</Span>
              {name}
            </Span>
          ))}
        </Line>
      </Box>
      <Graph {...course} side={side} columns={columns} rows={rows} />
      {scored && (
        <Box marginTop={gap}>
          <HandScores hands={hands} teams={teams} first={firstHand} columns={columns} />
        </Box>
      )}
    </Box>
  );
}
