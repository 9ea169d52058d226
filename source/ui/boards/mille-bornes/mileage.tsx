import type { ReactNode } from 'react';
import { MOST_200S, type Side } from '../../../games/mille-bornes/side.ts';
import { useSize } from '../../context.ts';
import { leftIn, rightIn, widest } from '../../fit.ts';
import { seatTone } from '../../theme.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Line, Span } from '../../widgets/text.tsx';

/** The miles and the 200s, with the spaces around them. */
const BESIDE_BAR: number = 24;

interface MileageProps {
  readonly sides: readonly Side[];
  /** On their way to the sides' own. */
  readonly miles: readonly number[];
  readonly trip: number;
  readonly teams: readonly string[];
}

export function Mileage({ sides, miles, trip, teams }: MileageProps): ReactNode {
  const { columns } = useSize();
  const used = columns >= 80 ? ' used' : '';
  const nameWidth = Math.min(widest(teams), Math.floor(columns / 3));
  return sides.map(({ twoHundreds }, side) => (
    <Line key={side}>
      <Span tone={seatTone(side)} bold>{` ${leftIn(teams[side], nameWidth)} `}</Span>
      <Bar
        share={miles[side] / trip}
        width={columns - nameWidth - BESIDE_BAR - used.length}
        tone={seatTone(side)}
      />
      <Span bold>{rightIn(String(miles[side]), 5)}</Span>
      <Span tone="muted">{`${leftIn(`/${trip}`, 8)}200s${used} ${twoHundreds}/${MOST_200S}`}</Span>
    </Line>
  ));
}
