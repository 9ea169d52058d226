import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../../../engine/lists.ts';
import { count } from '../../../../engine/text.ts';
import { percent } from '../../../../lab/formats.ts';
import { rightIn, widest, wrap } from '../../../../presentation/fit.ts';
import { Bar } from '../../../components/bar.tsx';
import { type Part, Stack } from '../../../components/stack.tsx';
import { Badge, Column, Line, Lines, Span } from '../../../components/text.tsx';
import { useSize } from '../../../context/screen.ts';
import { seatPaints } from '../../../theme/paints.ts';
import { seatTone, useTheme } from '../../../theme/theme.ts';
import { Blackboard, blackboardRows, plainBlackboardRows } from './blackboard.tsx';
import type { PollProps } from './poll.tsx';

/** The pointer, the digit, and a gap after each. */
const INDENT: number = 6;
const SHARE_WIDTH: number = 5;

interface AnswerProps {
  readonly answer: number;
  readonly lines: readonly string[];
  readonly poll: PollProps;
  readonly width: number;
}

function Votes({
  answer,
  counts,
  width,
}: Pick<AnswerProps, 'answer' | 'width'> & { readonly counts: readonly number[] }): ReactNode {
  const share = counts[answer] / (sum(counts) || 1);
  const votes = counts.map((each) => ` ${count(each, 'vote')}`);
  const tone = seatTone(answer);
  return (
    <Line>
      <Bar
        share={share}
        width={width - SHARE_WIDTH - widest(votes)}
        tone={tone}
        paints={[seatPaints(answer).body, 'track']}
      />
      <Span tone={tone} bold>
        {rightIn(percent(share, 0), SHARE_WIDTH)}
      </Span>
      <Span tone="muted">{rightIn(votes[answer], widest(votes))}</Span>
    </Line>
  );
}

function Answer({ answer, lines, poll: { counts, chosen }, width }: AnswerProps): ReactNode {
  return (
    <Box width={INDENT + width + 1} gap={1}>
      <Span bold>{answer === chosen ? '▶' : ' '}</Span>
      <Badge on={seatPaints(answer).body}>{` ${answer + 1} `}</Badge>
      <Column>
        <Lines lines={lines} bold />
        {counts && <Votes answer={answer} counts={counts} width={width} />}
      </Column>
    </Box>
  );
}

/** On a phone the answers wrap, each over its bar. A question too long for a blackboard is plain text. */
export function NarrowPoll(poll: PollProps): ReactNode {
  const { columns, rows } = useSize();
  const theme = useTheme();
  const { text, answers, counts } = poll;
  const width = columns - INDENT - 1;
  const barRows = counts ? 1 : 0;
  const question = wrap(text, columns - 2, rows - answers.length * (1 + barRows));
  const wrapped = (most?: number): string[][] => answers.map((answer) => wrap(answer, width, most));
  const rowsOf = (all: readonly string[][]): number => all.flat().length + all.length * barRows;
  const room = rows - question.length;
  const labels = rowsOf(wrapped()) <= room ? wrapped() : wrapped(Math.floor(room / answers.length) - barRows);
  const spare = rows - rowsOf(labels);
  const least = plainBlackboardRows(text, columns);
  const board = blackboardRows(theme, text, { columns, rows: Math.max(least, spare - answers.length) });
  const top: Part =
    least <= spare
      ? [board, <Blackboard key="question" text={text} columns={columns} rows={board} />]
      : [question.length, <Lines key="question" lines={question} tone="accent" bold />];
  const parts = labels.map(
    (lines, answer): Part => [
      lines.length + barRows,
      <Answer key={answer} answer={answer} lines={lines} poll={poll} width={width} />,
    ],
  );
  // Gaps between only some answers would group them.
  return <Stack widestGap={spare - top[0] >= answers.length ? 1 : 0} parts={[top, ...parts]} />;
}
