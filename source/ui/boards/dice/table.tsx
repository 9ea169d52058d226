import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../../engine/lists.ts';
import { DICE, type Figures } from '../../../games/dice/dice.ts';
import { writeDice } from '../../../games/dice/notation.ts';
import { type DiceKinds, GOAL } from '../../../games/dice/rules.ts';
import { announce } from '../../../games/dice/words.ts';
import { spelt } from '../../ascii.ts';
import { useScreenContext, useSize } from '../../context.ts';
import { centredIn, firstFitting, leftIn, rightIn, widest } from '../../fit.ts';
import { seatTone } from '../../theme.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Stack } from '../../widgets/stack.tsx';
import { Column, Line, Span } from '../../widgets/text.tsx';
import { type BoardProps, between, within } from '../board.ts';
import { DIE_SIZES, DiceRow } from './dice-row.tsx';
import { diceAt, SORTED } from './tumble.ts';

const WORD_ROWS: number = 2;
/** The row of labels, and one above each part. */
const GAPS: number = 5;
/** The marker, the score and the latest roll, with the spaces around them. */
const BESIDE_BAR: number = 22;

function arithmetic(
  { sum, average, median, min, max, averageOfHighAndLow, points }: Figures,
  width: number,
  ascii: boolean,
): string {
  const terms = [
    `average ${sum}/${DICE} → ${average}`,
    `median ${median}`,
    `high and low ${min + max}/2 → ${averageOfHighAndLow}`,
  ].map((term) => spelt(term, ascii));
  return firstFitting(width, `${terms.join('   +   ')}   =   ${points}`, `${terms.join(' + ')} = ${points}`);
}

export function DiceTable({ view, before, events, names, progress, log }: BoardProps<DiceKinds>): ReactNode {
  const { columns, rows } = useSize();
  const { ascii } = useScreenContext().settings;
  const rolled = events.at(0);
  const sorted = progress >= SORTED;
  const spare = rows - WORD_ROWS - names.length;
  const size =
    DIE_SIZES.find((each) => each.rows + 8 <= spare && DICE * (each.columns + 1) <= columns) ??
    DIE_SIZES[DIE_SIZES.length - 1];
  const airy = spare - size.rows >= names.length + 10;
  const barRows = airy ? 2 * names.length - 1 : names.length;
  const logRows = rows - size.rows - WORD_ROWS - barRows - GAPS;
  const nameWidth = widest(names);
  const dice = rolled
    ? diceAt(rolled.dice, rolled.turn, progress)
    : range(DICE).map((place) => ({ face: 0, place }));
  const [said, sum] = rolled
    ? [
        sorted ? announce(rolled, names) : `${names[rolled.seat]} rolls`,
        sorted ? arithmetic(rolled.figures, columns, ascii) : '',
      ]
    : [`The first to ${GOAL} points wins.`, 'points = average + median + average of high and low'];
  const labelled = spare > size.rows;
  const row = (
    <DiceRow
      dice={dice}
      size={size}
      width={columns}
      labels={labelled ? (rolled && sorted ? 'shown' : 'waiting') : undefined}
    />
  );
  const words = (
    <Column>
      <Line tone={rolled && seatTone(rolled.seat)} bold>
        {centredIn(said, columns)}
      </Line>
      <Line>{centredIn(sum, columns)}</Line>
    </Column>
  );
  const bars = (
    <Box flexDirection="column" rowGap={airy ? 1 : 0}>
      {names.map((name, seat) => {
        const score = Math.round(
          between(before.scores[seat], view.scores[seat], within(progress, SORTED, 1)),
        );
        return (
          <Line key={seat}>
            <Span
              tone={seatTone(seat)}
              bold
            >{` ${(progress < 1 ? before : view).seat === seat ? '▶' : ' '} ${leftIn(name, nameWidth)}  `}</Span>
            <Bar share={score / GOAL} width={columns - nameWidth - BESIDE_BAR} tone={seatTone(seat)} />
            <Span bold>{rightIn(String(score), 4)}</Span>
            <Span tone="muted">{`   ${writeDice((sorted ? view : before).latest[seat])}`}</Span>
          </Line>
        );
      })}
    </Box>
  );
  return (
    <Stack
      widestGap={4}
      parts={[
        [size.rows + (labelled ? 1 : 0), row],
        [WORD_ROWS, words],
        [barRows, bars],
        log && logRows >= 2 && [logRows, log({ columns, rows: logRows })],
      ]}
    />
  );
}
