import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../../../engine/lists.ts';
import type { RollFigures, Scoring } from '../../../games/dice/dice.ts';
import { Badge, Lines, Span } from '../../components/text.tsx';
import { drawn, lettered } from '../../graphics/art/font.ts';
import { pure } from '../../graphics/drawing.tsx';
import { spelt } from '../../theme/ascii.ts';
import { seatPaints } from '../../theme/paints.ts';
import { seatTone, type Tone, useTheme } from '../../theme/theme.ts';

interface Term {
  readonly working: string;
  readonly value: number;
  /** Like the pips of the dice that it comes from. */
  readonly tone: Tone;
}

/** Wordings, the fullest first. */
export const FORMULAS: Readonly<Record<Scoring, readonly string[]>> = {
  exercise: ['points = average + median + average of high and low', 'average + median + avg of high and low'],
  sum: ['points = the sum of the dice'],
};

function termsOf(figures: RollFigures, scoring: Scoring): Term[] {
  const { sorted, sum: total, average, median, min, max, averageOfHighAndLow } = figures;
  if (scoring === 'sum') return sorted.map((value) => ({ working: '', value, tone: 'accent' }));
  const half = sorted.length / 2;
  const middleTwo = Number.isInteger(half) ? `${sorted[half - 1] + sorted[half]}/2 → ` : '';
  return [
    { working: `average ${total}/${sorted.length} → `, value: average, tone: 'accent' },
    { working: `median ${middleTwo}`, value: median, tone: 'bad' },
    { working: `high and low ${min + max}/2 → `, value: averageOfHighAndLow, tone: 'key' },
  ];
}

/** Ever shorter forms of a term's working. The last two leave only its name. */
const FORMS: readonly ((working: string) => string)[] = [
  (working) => working,
  (working) => working.replace(' and ', ', ').replace(/(?<=\d) (\S+) $/, '$1'),
  (working) => working.replace(' and ', ', ').replace(/\d.*/, ''),
  (working) => working.replace(' and ', ', ').replace(/\d.*/, '').replace('average', 'avg'),
];

export interface SumProps {
  readonly figures: RollFigures;
  readonly scoring: Scoring;
  readonly seat: number;
  /** Whether each figure also stands above in large. */
  readonly large: boolean;
  readonly columns: number;
}

/** The wording and spacing that fit, and the column at which they leave the total. */
export function fitSum(
  { figures, scoring, large, columns }: SumProps,
  ascii: boolean,
): { readonly terms: Term[]; readonly gap: number; readonly totalAt: number } {
  const widthOf = (text: string, value: number): number =>
    Math.max(text.length, large ? lettered(String(value))[0].length : 0);
  const total = widthOf(` ${figures.points} `, figures.points);
  const widthOfAll = (all: readonly Term[]): number =>
    sum(all.map(({ working, value }) => widthOf(working + value, value) + ' + '.length)) + total;
  const full = termsOf(figures, scoring).map((term) => ({ ...term, working: spelt(term.working, ascii) }));
  const forms = FORMS.map((form) => full.map((term) => ({ ...term, working: form(term.working) })));
  const terms = forms.find((form) => widthOfAll(form) <= columns) ?? forms[forms.length - 1];
  const gap = widthOfAll(terms) + 4 * terms.length <= columns ? 2 : 0;
  return { terms, gap, totalAt: ((columns + widthOfAll(terms)) >> 1) + gap * terms.length - total };
}

export function Points({ points, seat }: { readonly points: number; readonly seat: number }): ReactNode {
  return <Badge on={seatPaints(seat).body}>{` ${points} `}</Badge>;
}

/** How a roll's points come about. */
export const Sum = pure((props: SumProps): ReactNode => {
  const { figures, seat, large } = props;
  const { terms, gap } = fitSum(props, useTheme().isAscii);
  const part = (key: string, figure: number | string, tone: Tone, words: ReactNode): ReactNode =>
    large ? (
      <Box key={key} flexDirection="column" alignItems="center">
        <Lines lines={drawn(lettered(String(figure)))} tone={tone} />
        <Span>{words}</Span>
      </Box>
    ) : (
      <Span key={key}>{words}</Span>
    );
  return (
    <Box gap={gap}>
      {terms.flatMap(({ working, value, tone }, index) => {
        const sign = index < terms.length - 1 ? '+' : '=';
        const figure = (
          <Span key="figure" tone={tone} bold>
            {value}
          </Span>
        );
        return [
          part(`${index}`, value, tone, [working, figure]),
          part(`${index} sign`, sign, 'frame', <Span tone="muted">{` ${sign} `}</Span>),
        ];
      })}
      {part('total', figures.points, seatTone(seat), <Points points={figures.points} seat={seat} />)}
    </Box>
  );
});
