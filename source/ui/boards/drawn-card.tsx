import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../fit.ts';
import type { Size } from '../size.ts';
import type { Tone } from '../theme.ts';
import { Card, type CardSize, type Face, heightOf } from '../widgets/card.tsx';
import { Area, Lines } from '../widgets/text.tsx';
import { within } from './board.ts';

/** The point in an animation at which the card is face up, and the one at which its effect is complete. */
export const SHOWN: number = 0.25;
const SETTLED: number = 0.85;
const JOLTS: readonly number[] = [1, 0, 1, 0];

const CARD_SIZES: readonly CardSize[] = [
  { columns: 38, picture: 10, name: 2 },
  { columns: 20, picture: 5, name: 2 },
  { columns: 16, picture: 3, name: 2 },
];

export function cardSize({ columns, rows }: Size): CardSize | undefined {
  return CARD_SIZES.find((each) => heightOf(each) <= rows && each.columns * 2.5 <= columns);
}

/** How far the card's effect has got. */
export function effectAt(progress: number): number {
  return within(progress, SHOWN, SETTLED);
}

/** By how many columns a hit has thrown something, at this point. */
export function joltAt(progress: number): number {
  return progress < SHOWN ? 0 : (JOLTS[Math.floor(within(progress, SHOWN, 0.6) * JOLTS.length)] ?? 0);
}

export interface Saying {
  readonly text: string | undefined;
  readonly tone?: Tone;
  readonly bold?: boolean;
}

/** As many of the sayings as fit, with gaps between them if there is room. */
function Sayings({ sayings, columns, rows }: Size & { readonly sayings: readonly Saying[] }): ReactNode {
  let left = rows;
  const said = sayings.flatMap(({ text, ...style }) => {
    const lines = text && left > 0 ? wrap(text, columns, left) : [];
    left -= lines.length;
    return lines.length > 0 ? [{ lines, ...style }] : [];
  });
  return (
    <Box flexDirection="column" minHeight={rows} rowGap={left >= said.length - 1 && rows > 4 ? 1 : 0}>
      {said.map((saying, index) => (
        <Lines key={index} {...saying} />
      ))}
    </Box>
  );
}

interface DrawnCardProps extends Size {
  readonly face?: Face;
  readonly progress: number;
  readonly sayings: readonly Saying[];
}

/** The latest card, turning over, with words beside it. In too few rows there are only the words. */
export function DrawnCard({ face, progress, sayings, columns, rows }: DrawnCardProps): ReactNode {
  const size = cardSize({ columns, rows });
  const margin = size ? Math.max(1, (columns - size.columns - 64) >> 1) : 1;
  const beside = size ? margin + size.columns + 3 : margin;
  const top = size ? (rows - 4) >> 1 : 0;
  const words = { columns: columns - beside - 1, rows: rows - Math.max(0, top - 1) };
  return (
    <Box minHeight={rows} paddingLeft={margin} columnGap={3} alignItems="flex-end">
      {size && <Card face={face} size={size} turned={Math.round(within(progress, 0, SHOWN) * 4) / 4} />}
      <Area {...words}>{progress >= SHOWN && <Sayings sayings={sayings} {...words} />}</Area>
    </Box>
  );
}

/** The rows of the largest card that fits in so many, or 0. */
export function cardRows({ columns, rows }: Size): number {
  const size = cardSize({ columns, rows });
  return size ? heightOf(size) : 0;
}
