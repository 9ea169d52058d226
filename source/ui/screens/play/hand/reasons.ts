import { listed, sentence } from '../../../../engine/text.ts';
import type { HandCard } from '../../../boards/board.ts';

export interface Reason {
  readonly text: string;
  readonly warns: boolean;
}

/** Openings of a reason that read well with the cards as their subject, for one card and for several. */
const VERBS: Readonly<Record<string, readonly [one: string, several: string]>> = {
  'you need ': ['needs ', 'need '],
  'it is ': ['is ', 'are '],
  'it would ': ['would ', 'would '],
};

function said(note: string, digits: readonly number[], warns: boolean): string {
  const several = digits.length > 1;
  const cards = `${several ? 'cards' : 'card'} ${listed(digits, 'and')}`;
  if (warns) return sentence(`beware of ${cards}: ${note}`);
  const opening = Object.keys(VERBS).find((each) => note.startsWith(each));
  return sentence(
    opening ? `${cards} ${note.replace(opening, VERBS[opening][Number(several)])}` : `${cards}: ${note}`,
  );
}

/** One sentence for each reason. The selected card's comes first, then warnings, then those about the most cards. */
export function reasonsOf(cards: readonly HandCard<unknown>[], selected?: number): Reason[] {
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
