import type { DiceKinds } from '../../../games/dice/rules.ts';
import { seatTone } from '../../theme.ts';
import type { Board } from '../board.ts';
import { DiceTable } from './table.tsx';

export const diceBoard: Board<DiceKinds> = {
  Component: DiceTable,

  summary: ({ view, events, names }, all) => {
    const rows = names.map((label, seat) => {
      const rolls = all.filter((rolled) => rolled.seat === seat).map((rolled) => rolled.figures.points);
      const score = view.scores[seat];
      return {
        label,
        tone: seatTone(seat),
        bold: seat === events[0].seat,
        cells: [score, rolls.length, (score / rolls.length).toFixed(1), Math.max(...rolls)],
      };
    });
    const heads = ['points', 'rolls', 'average', 'best'].map((text) => ({ text }));
    return { heads, rows: rows.toSorted((a, b) => Number(b.cells[0]) - Number(a.cells[0])) };
  },
};
