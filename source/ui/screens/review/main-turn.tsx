import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { type Match, type Turn, traitsOf } from '../../../engine/match.ts';
import { firstFitting, isNarrow, rightIn, widest } from '../../../presentation/fit.ts';
import type { Review, ReviewedTurn } from '../../../review/review.ts';
import { costOf, describeSwing, moveLabel } from '../../../review/words.ts';
import { Area, Column, Line, Paragraph, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import type { Tone } from '../../theme/theme.ts';
import { type Course, Graph, kindOf, MARKS } from './graph.ts';
import { Position } from './position.tsx';

const CAPTION_ROWS: number = 3;
/** The board keeps these rows before the graph gets any. */
const BOARD_ROWS: number = 12;

/** A mistake is shown as it stood before the move, and any other turn as it ended. */
export function shownAt(turn: Turn, { mistake }: ReviewedTurn): Turn {
  return (mistake && turn.previous) || turn;
}

interface MainTurnProps {
  readonly match: Match;
  readonly review: Review;
  readonly turn: Turn;
  readonly names: readonly string[];
  readonly course: Course;
  /** Whose chance is told. */
  readonly side: number;
}

function Mistake({ match, review, turn, names }: MainTurnProps): ReactNode {
  const judged = review.turns[turn.number - 1];
  const { seat, best, margin = 0 } = judged;
  const [cost, giveOrTake] = costOf(judged);
  const lines: [label: string, text: string, tone: Tone, note?: string][] = [
    [`${names[seat]} chose to`, moveLabel(match, turn, turn.steps[0]), MARKS.mistake.tone],
    ['That mistake cost', `${cost} of chance`, 'plain', giveOrTake],
    ['It was better to', moveLabel(match, turn, best), 'good'],
  ];
  const width = widest(lines.map(([label]) => label));
  const { columns } = useSize();
  if (isNarrow({ columns })) {
    const [chose, , better] = lines.map(([label, text], line) =>
      firstFitting(columns - 2, `${label} ${text}`, `${line === 0 ? names[seat] : 'Better'}: ${text}`),
    );
    const lost = `That cost ${cost} of chance`;
    return (
      <Column>
        <Line tone={MARKS.mistake.tone} bold>
          {chose}
        </Line>
        <Line>
          {firstFitting(columns - 2, margin > 0 ? lost + giveOrTake : lost, lost, `That cost ${cost}`)}
        </Line>
        <Line tone="good" bold>
          {better}
        </Line>
      </Column>
    );
  }
  return (
    <Column>
      {lines.map(([label, text, tone, note]) => (
        <Line key={label}>
          {`${rightIn(label, width)} `}
          <Span tone={tone} bold>
            {text}
          </Span>
          {margin > 0 && <Span tone="muted">{note}</Span>}
        </Line>
      ))}
    </Column>
  );
}

/** One turn that mattered: where it lies on the graph, the board, and what happened. */
export function MainTurn(props: MainTurnProps): ReactNode {
  const { match, review, turn, names, course, side } = props;
  const { columns, rows } = useSize();
  const judged = review.turns[turn.number - 1];
  const { seat, mistake } = judged;
  const wordRows = CAPTION_ROWS + Number(isNarrow({ columns }) && !mistake);
  const captionRows = wordRows + Number(rows > wordRows + BOARD_ROWS);
  const spare = rows - captionRows - BOARD_ROWS;
  const { glyph, tone, name } = MARKS[kindOf(judged)];
  const heading = ` ${glyph} Turn ${turn.number}: a ${name} `;
  // An even number of rows, and one for the marks.
  const graphRows = spare < 3 ? 0 : clamp(spare >> 2, Math.min(2, (spare - 1) >> 1), 4) * 2 + 1;
  const viewer = mistake && traitsOf(match).secrets ? seat : null;
  return (
    <>
      {graphRows > 0 && (
        <Graph {...course} side={side} cursor={turn.number} columns={columns - 1} rows={graphRows} />
      )}
      <Area columns={columns} rows={rows - graphRows - captionRows}>
        <Position match={match} turn={shownAt(turn, judged)} viewer={viewer} names={names} />
      </Area>
      {captionRows > wordRows && (
        <Line tone="frame">
          ─
          <Span tone={tone} bold>
            {heading}
          </Span>
          {'─'.repeat(columns - heading.length - 1)}
        </Line>
      )}
      <Box paddingX={1} height={wordRows} flexShrink={0}>
        {mistake ? (
          <Mistake {...props} />
        ) : (
          <Paragraph
            text={describeSwing(match, review, turn, names, side)}
            width={columns - 2}
            rows={wordRows}
            bold
          />
        )}
      </Box>
    </>
  );
}
