import { tell } from '../../../games/pig/index.ts';
import type { PigKinds } from '../../../games/pig/rules.ts';
import { Bar } from '../../components/bar.tsx';
import { Column, Line } from '../../components/text.tsx';
import { seatTone } from '../../theme/theme.ts';
import type { Board } from '../board.ts';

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
