import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp, sum } from '../../../../engine/lists.ts';
import { count, grouped } from '../../../../engine/text.ts';
import { percent } from '../../../../lab/formats.ts';
import { type Size, shorten, widest } from '../../../../presentation/fit.ts';
import { Bar } from '../../../components/bar.tsx';
import { Area, Line, Lines } from '../../../components/text.tsx';
import { useSize } from '../../../context/screen.ts';
import { badge, type Canvas } from '../../../graphics/canvas.ts';
import { Drawing } from '../../../graphics/drawing.tsx';
import { seatPaints } from '../../../theme/paints.ts';
import { seatTone, useTheme } from '../../../theme/theme.ts';
import { Blackboard, blackboardRows } from './blackboard.tsx';
import { drawBlock, type Scale, scaleFor, setAt } from './large-text.ts';

export interface PollProps {
  readonly text: string;
  readonly answers: readonly string[];
  /** The votes for each answer, once they are revealed. */
  readonly counts?: readonly number[];
  /** How many have answered, and how many could. Without it, the screen does not change as votes come in. */
  readonly turnout?: { readonly answered: number; readonly asked: number };
  /** The viewer's own answer. */
  readonly chosen?: number;
}

/** Where the answers lie: each has `pitch` rows, of which it fills `height`. */
interface Rows {
  readonly top: number;
  readonly pitch: number;
  readonly height: number;
}

const LARGE_ROWS: number = 3;

const STACKED_ROWS: number = 5;

function rowsFor(answers: number, room: number, hasBars: boolean): Rows {
  const pitch = clamp(Math.floor(room / answers), 1, STACKED_ROWS + 2);
  const height = hasBars && pitch > STACKED_ROWS ? STACKED_ROWS : pitch >= LARGE_ROWS ? LARGE_ROWS : 1;
  return { top: (room - (answers - 1) * pitch - height + 1) >> 1, pitch, height };
}

/** The digit that gives an answer, in its colour. It gives the column after it. */
function drawDigit(canvas: Canvas, answer: number, chosen: boolean): number {
  const { body } = seatPaints(answer);
  const [digit, middle] = [String(answer + 1), canvas.rows >> 1];
  if (chosen) canvas.text(0, middle, '▶', { bold: true });
  if (!canvas.theme.solid || canvas.rows < LARGE_ROWS)
    return canvas.text(2, middle, ` ${digit} `, badge(canvas, body, 'black')) + 1;
  drawBlock(canvas, 2, 0, setAt(digit, 1), { color: seatTone(answer) });
  return 8;
}

function drawBar(canvas: Canvas, answer: number, share: number): void {
  const { columns, rows, theme } = canvas;
  const length = share > 0 ? Math.max(1, Math.round(share * columns)) : 0;
  if (theme.solid && rows > 1) {
    // Like large letters, it leaves the last of three rows half empty.
    const height = Math.min(2 * rows, 5);
    canvas.pixels(0, 0, columns, height, 'track');
    canvas.pixels(0, 0, length, height, seatPaints(answer).body);
    return;
  }
  canvas.text(0, rows >> 1, '·'.repeat(Math.max(0, columns)), { color: 'frame' });
  canvas.text(0, rows >> 1, '▆'.repeat(length), { color: seatTone(answer) });
}

function drawMiddled(canvas: Canvas, x: number, text: string, scale: Scale, answer?: number): void {
  const block = setAt(text, scale);
  const color = answer === undefined ? 'plain' : seatTone(answer);
  drawBlock(canvas, x, (canvas.rows - block.rows) >> 1, block, { color, bold: true });
}

function drawAnswers(canvas: Canvas, { answers, counts, chosen }: PollProps): void {
  const { top, pitch, height } = rowsFor(answers.length, canvas.rows, counts !== undefined);
  const tallest = Math.min(height, LARGE_ROWS);
  const room = canvas.columns - (height > 1 ? 9 : 7);
  // With rows enough, a bar lies under its answer and not beside it.
  const isBeside = counts !== undefined && height < STACKED_ROWS;
  const scale = scaleFor(canvas.theme, answers, {
    columns: counts ? room - (isBeside ? 56 : 28) : room,
    rows: tallest,
  });
  const labels = answers.map((answer) =>
    scale ? answer : shorten(answer, counts ? Math.floor(room * 0.4) : room),
  );
  const labelWidth = Math.max(...labels.map((label) => setAt(label, scale).columns));
  const total = sum(counts ?? []) || 1;
  const shares = (counts ?? []).map((votes) => percent(votes / total, 0));
  const figureScale = scaleFor(canvas.theme, shares, { columns: canvas.columns / 4, rows: tallest });
  const figureWidth = Math.max(0, ...shares.map((share) => setAt(share, figureScale).columns));
  const votes = (counts ?? []).map((each) => count(each, 'vote'));
  labels.forEach((label, answer) => {
    const whole = canvas.part({ y: top + answer * pitch, rows: height });
    const row = whole.part({ rows: tallest });
    const left = drawDigit(row, answer, answer === chosen);
    drawMiddled(row, left, label, scale);
    if (!counts) return;
    const [x, end] = [left + labelWidth + 2, canvas.columns - widest(votes) - figureWidth - 5];
    const bar = isBeside
      ? { x, columns: end - x }
      : { x: left, y: tallest, columns: canvas.columns - left - 1 };
    drawBar(whole.part(bar), answer, counts[answer] / total);
    drawMiddled(row, end + 2, shares[answer], figureScale, answer);
    row.before(canvas.columns - 1, tallest >> 1, votes[answer], { color: 'muted' });
  });
}

/** How many have answered: a large figure, over a bar that fills. */
function Turnout({ answered, asked, columns, rows }: Size & NonNullable<PollProps['turnout']>): ReactNode {
  const scale = scaleFor(useTheme(), [String(asked)], { columns, rows: rows - 4 });
  const tone = asked > 0 && answered >= asked ? 'good' : 'accent';
  return (
    <Area columns={columns} rows={rows} justify="center" align="center">
      {scale === 2 && <Line />}
      <Lines lines={setAt(String(answered), scale).lines} tone={tone} bold />
      {scale === 2 && <Line />}
      <Line bold>of {grouped(asked)} have answered</Line>
      <Bar share={answered / Math.max(1, asked)} width={columns - 2} tone={tone} />
    </Area>
  );
}

/** A question on a blackboard, over its answers: with the count of votes so far, or with their bars. */
export function Poll(poll: PollProps): ReactNode {
  const { columns, rows } = useSize();
  const { text, answers, counts, turnout } = poll;
  const spare = rows - answers.length * LARGE_ROWS;
  const most =
    spare >= 5
      ? Math.min(spare, counts ? Math.max(5, rows >> 2) : rows >> 1)
      : Math.min(rows - answers.length, rows >> 1);
  const above = blackboardRows(useTheme(), text, { columns, rows: most });
  const side = turnout && !counts ? Math.max(24, Math.floor(columns / 4)) : 0;
  return (
    <>
      <Blackboard text={text} columns={columns} rows={above} />
      <Box>
        <Drawing columns={columns - side} rows={rows - above} draw={(canvas) => drawAnswers(canvas, poll)} />
        {turnout && side > 0 && <Turnout {...turnout} columns={side - 1} rows={rows - above} />}
      </Box>
    </>
  );
}
