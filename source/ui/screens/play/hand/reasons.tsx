import type { ReactNode } from 'react';
import { range, sum } from '../../../../engine/lists.ts';
import { listed, sentence } from '../../../../engine/text.ts';
import { type Size, widthOf, wrap } from '../../../../presentation/fit.ts';
import type { HandCard } from '../../../boards/board.ts';
import { Line, Span } from '../../../components/text.tsx';
import { pure } from '../../../graphics/drawing.tsx';

type Notes = Pick<HandCard<unknown>, 'whyNot' | 'warning'>;

interface Reason {
  readonly text: string;
  readonly warns: boolean;
}

/** Openings of a reason that read well with the cards as their subject, for one card and for several. */
const VERBS: Readonly<Record<string, readonly [one: string, several: string]>> = {
  'you need ': ['needs ', 'need '],
  'it is ': ['is ', 'are '],
  'it would ': ['would ', 'would '],
};

/** A reason that is about you and holds for more cards than this is said without them. */
const MOST_NAMED: number = 3;

function said(note: string, digits: readonly number[], warns: boolean): string {
  const several = digits.length > 1;
  const cards = `${several ? 'cards' : 'card'} ${listed(digits, 'and')}`;
  if (warns) return sentence(`beware of ${cards}: ${note}`);
  if (digits.length > MOST_NAMED && note.startsWith('you ')) return sentence(note);
  const opening = Object.keys(VERBS).find((each) => note.startsWith(each));
  return sentence(
    opening ? `${cards} ${note.replace(opening, VERBS[opening][Number(several)])}` : `${cards}: ${note}`,
  );
}

/** One sentence for each reason. The selected card's comes first, then warnings, then those about the most cards. */
function reasonsOf(cards: readonly Notes[], selected?: number): Reason[] {
  const notes = cards.map(({ warning, whyNot }) => warning ?? whyNot);
  return [...new Set(notes.flatMap((note) => note ?? []))]
    .map((note) => {
      const digits = notes.flatMap((each, place) => (each === note ? [place + 1] : []));
      const warns = cards.some(({ warning }) => warning === note);
      return {
        text: said(note, digits, warns),
        warns,
        chosen: note === notes[selected ?? -1],
        many: digits.length,
      };
    })
    .sort(
      (a, b) => Number(b.chosen) - Number(a.chosen) || Number(b.warns) - Number(a.warns) || b.many - a.many,
    );
}

interface ReasonsProps extends Size {
  readonly cards: readonly Notes[];
  readonly selected?: number;
}

export function firstReason({ cards, selected }: Omit<ReasonsProps, keyof Size>): string | undefined {
  return reasonsOf(cards, selected).at(0)?.text;
}

/** Sentences are whole or left out, but for the first, which takes the rows that it needs. */
export const Reasons = pure(({ cards, selected, columns, rows }: ReasonsProps): ReactNode => {
  const lines = range(rows).map((): Reason[] => []);
  const roomIn = (line: readonly Reason[]): number =>
    columns - 1 - sum(line.map(({ text }) => widthOf(text) + 1));
  for (const [index, { text, warns }] of reasonsOf(cards, selected).entries())
    for (const part of index === 0 ? wrap(text, columns - 1, rows) : [text])
      lines.find((line) => widthOf(part) <= roomIn(line))?.push({ text: part, warns });
  return lines.map((line, row) => (
    <Line key={row}>
      {line.length > 0 &&
        line.map(({ text, warns }) => <Span key={text} tone={warns ? 'warn' : 'muted'}>{` ${text}`}</Span>)}
    </Line>
  ));
});
