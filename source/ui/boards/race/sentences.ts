import type { Played, RaceKinds } from '../../../games/race/rules.ts';
import { headline, remark, tell } from '../../../games/race/words.ts';
import { wrap } from '../../../presentation/fit.ts';
import type { Size } from '../../../presentation/size.ts';
import type { TextStyle } from '../../graphics/canvas.ts';
import { seatTone } from '../../theme/theme.ts';
import type { TurnView } from '../board.ts';

export interface StyledLine extends TextStyle {
  readonly text: string;
}

function sentencesOf({ view, names }: TurnView<RaceKinds>, played?: Played): StyledLine[] {
  if (!played) {
    return [
      { text: `The first car over ${view.course.goal} miles wins.`, bold: true },
      { text: 'Both cars are in park until they get a roll card.', color: 'muted' },
    ];
  }
  const remarks = view.cars.map((car, seat) => remark(car, view.course, names[seat]));
  return [
    { text: headline(played, names), color: seatTone(played.seat), bold: true },
    { text: tell(played, names), color: played.after === played.before ? 'muted' : 'plain' },
    { text: remarks.filter(Boolean).join(' '), color: 'warn' },
  ];
}

/** What there is to say of the latest turn, as far as it fits. */
export function linesFor(
  { columns, rows }: Size,
  turnView: TurnView<RaceKinds>,
  played?: Played,
): StyledLine[] {
  const lines: StyledLine[] = [];
  for (const { text, ...style } of sentencesOf(turnView, played)) {
    if (text && lines.length < rows)
      lines.push(...wrap(text, columns, rows - lines.length).map((line) => ({ text: line, ...style })));
  }
  return lines;
}
