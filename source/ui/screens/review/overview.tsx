import { Box } from 'ink';
import type { ReactNode } from 'react';
import { firstFitting, isNarrow, wrap } from '../../../presentation/fit.ts';
import { percent } from '../../../review/words.ts';
import { Line, Lines, Span } from '../../components/text.tsx';
import { Working } from '../../components/working.tsx';
import { useSize } from '../../context/screen.ts';
import { type Course, Graph, MARKS } from './graph.ts';
import { HandScores, type ScoredHand } from './hands.tsx';

const WIDEST: number = 140;
const LEAST_GRAPH: number = 6;
const TALLEST_GRAPH: number = 22;
/** With fewer rows, the parts have no gaps between them. */
const ROOMY: number = 20;
/** Kept for the sentence, so that the graph stays put when it comes. */
const SENTENCE_ROWS = { usual: 2, narrow: 4 } as const;
const LEGEND_COLUMNS: number = 24;
const CAPTION: string = 'The chance to win, turn by turn';

export const ROUGH: string = 'These figures are rough, and getting sharper.';

export function overviewColumns(columns: number): number {
  return Math.min(columns - 2, WIDEST);
}

interface OverviewProps {
  /** Absent while the figures are rough. */
  readonly sentence?: string;
  readonly course: Course;
  readonly side: number;
  readonly hands: readonly ScoredHand[];
  readonly unit: string;
  readonly firstHand: number;
}

/** The whole game at a glance: the sentence, the graph and the scores. */
export function Overview({ sentence, course, side, hands, unit, firstHand }: OverviewProps): ReactNode {
  const size = useSize();
  const columns = overviewColumns(size.columns);
  const { teams, marks } = course;
  const gap = size.rows >= ROOMY ? 1 : 0;
  const narrow = isNarrow(size);
  const keptRows = narrow ? SENTENCE_ROWS.narrow : SENTENCE_ROWS.usual;
  const said = sentence ? wrap(sentence, columns, keptRows + 1) : [];
  const saidRows = Math.max(keptRows, said.length);
  const dealt = percent(course.chances[0][side]);
  const caption =
    sentence && course.isDealt
      ? firstFitting(
          columns - (narrow ? 0 : LEGEND_COLUMNS),
          `${CAPTION}. The deal left ${teams[side]} at ${dealt}.`,
          `The chance to win. The deal left ${teams[side]} at ${dealt}.`,
          `The chance to win: ${dealt} once dealt`,
          CAPTION,
        )
      : CAPTION;
  const spare = size.rows - saidRows - 3 * gap - (narrow ? 2 : 1);
  const scored = hands.length > 0 && spare - teams.length - 1 >= LEAST_GRAPH;
  const scoreRows = scored ? teams.length + 1 : 0;
  const rows = Math.min(TALLEST_GRAPH, spare - scoreRows);
  const legend = Object.entries(MARKS).filter(([each]) => marks.some(({ kind }) => kind === each));
  return (
    <Box flexDirection="column" alignItems="center" paddingTop={(spare - scoreRows - rows) >> 1}>
      <Box marginY={gap} height={saidRows}>
        {sentence ? (
          <Lines lines={said} bold />
        ) : (
          <Line tone="muted">
            <Working />
            {firstFitting(columns - 2, ROUGH, 'Rough figures, getting sharper.')}
          </Line>
        )}
      </Box>
      <Box width={columns} flexDirection={narrow ? 'column' : 'row'} justifyContent="space-between">
        <Line tone="muted">{caption}</Line>
        <Line>
          {legend.length > 0 &&
            legend.map(([kind, { glyph, tone, name }]) => (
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
          <HandScores hands={hands} teams={teams} unit={unit} first={firstHand} columns={columns} />
        </Box>
      )}
    </Box>
  );
}
