import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { GRAPH_CELLS, graphLabels, starsFor } from '../../../games/race/car.ts';
import { useSize } from '../../context.ts';
import { leftIn, rightIn, spaces, widest } from '../../fit.ts';
import { seatTone } from '../../theme.ts';
import { Line, Span } from '../../widgets/text.tsx';

const FIGURE: number = 9;

interface GraphProps {
  readonly miles: readonly number[];
  readonly names: readonly string[];
  readonly goal: number;
}

/** The exercise's distance graph, for both cars under one line of labels. */
export function Graph({ miles, names, goal }: GraphProps): ReactNode {
  const { columns } = useSize();
  const labels = graphLabels(goal);
  const figure = columns >= 72 ? FIGURE : 0;
  const nameWidth = clamp(widest(names), 1, columns - Math.max(labels.length, GRAPH_CELLS + figure) - 2);
  return (
    <Box flexDirection="column" alignSelf="center">
      <Line tone="muted">{spaces(nameWidth + 1) + labels}</Line>
      {miles.map((each, seat) => (
        <Line key={seat}>
          <Span tone={seatTone(seat)} bold>
            {`${leftIn(names[seat], nameWidth)} ${'*'.repeat(starsFor(each, goal))}`}
          </Span>
          <Span tone="frame">{'-'.repeat(GRAPH_CELLS - starsFor(each, goal))}</Span>
          {figure > 0 && (
            <Span tone={each < 0 ? 'warn' : 'plain'}>{rightIn(String(round(each, 1)), figure)}</Span>
          )}
        </Line>
      ))}
    </Box>
  );
}
