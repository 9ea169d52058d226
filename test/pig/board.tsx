import type { Board } from '../../source/ui/boards/board.ts';
import { Bar } from '../../source/ui/components/bar.tsx';
import { Column, Line } from '../../source/ui/components/text.tsx';
import { seatTone } from '../../source/ui/theme/theme.ts';
import { tell } from './game.ts';
import type { PigKinds } from './rules.ts';

export const pigBoard: Board<PigKinds> = {
  Component: ({ view, events, names }) => (
    <Column>
      {view.scores.map((score, seat) => (
        <Line key={seat}>
          <Bar share={score / view.goal} width={30} tone={seatTone(seat)} /> {names[seat]} {score}
        </Line>
      ))}
      <Line>{events.map((event) => tell(event, names))}</Line>
    </Column>
  ),
  summary: ({ view, names }) => ({
    heads: names.map((text) => ({ text })),
    rows: [{ label: 'Score', cells: view.scores }],
  }),
};
