import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Played, RaceKinds } from '../../../games/race/rules.ts';
import { headline, remark, tell } from '../../../games/race/words.ts';
import { type Size, wrap } from '../../../presentation/fit.ts';
import { Line, type Style } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { seatTone } from '../../theme/theme.ts';
import type { TurnView } from '../board.ts';

type Position = Pick<TurnView<RaceKinds>, 'view' | 'names'>;

interface StyledLine extends Style {
  readonly text: string;
}

function sentencesOf({ view, names }: Position, played?: Played): StyledLine[] {
  if (!played) {
    return [
      { text: `The first car over ${view.course.goal} miles wins.`, bold: true },
      { text: 'Both cars are in park until they get a roll card.', tone: 'muted' },
    ];
  }
  const remarks = view.cars.map((car, seat) => remark(car, view.course, names[seat]));
  return [
    { text: headline(played, names), tone: seatTone(played.seat), bold: true },
    { text: tell(played, names), tone: played.after === played.before ? 'muted' : 'plain' },
    { text: remarks.filter(Boolean).join(' '), tone: 'warn' },
  ];
}

/** What there is to say of the latest turn, as far as it fits. */
export function linesFor({ columns, rows }: Size, position: Position, played?: Played): StyledLine[] {
  const lines: StyledLine[] = [];
  for (const { text, ...style } of sentencesOf(position, played)) {
    const left = rows - lines.length;
    if (!text || left < 1) continue;
    // A sentence that would be cut stops after its first clause, if that is enough.
    const clause = text.replace(/(: | and (?:burns|runs) |\. ).*/, '.');
    const said = lines.length > 0 && [text, clause].find((each) => wrap(each, columns).length <= left);
    lines.push(...wrap(said || text, columns, left).map((line) => ({ text: line, ...style })));
  }
  return lines;
}

export const Sentences = pure(
  ({ lines, columns }: { readonly lines: readonly StyledLine[]; readonly columns: number }): ReactNode => (
    <Box flexDirection="column" width={columns}>
      {lines.map(({ text, ...style }, row) => (
        <Line key={row} {...style}>
          {text}
        </Line>
      ))}
    </Box>
  ),
);
