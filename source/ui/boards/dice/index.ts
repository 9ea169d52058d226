import { sum } from '../../../engine/lists.ts';
import { type DiceKinds, leadersOf } from '../../../games/dice/rules.ts';
import { seatTone } from '../../theme/theme.ts';
import type { Board } from '../board.ts';
import { DiceBoard } from './board.tsx';
import { drawPicture } from './dice-row.tsx';

export const diceBoard: Board<DiceKinds> = {
  Component: DiceBoard,
  drawPicture,

  summary: ({ view, names }, all) => {
    const rows = names.map((label, seat) => {
      const rolls = all.filter((rolled) => rolled.seat === seat).map((rolled) => rolled.figures.points);
      const figures =
        rolls.length > 0 ? [(sum(rolls) / rolls.length).toFixed(1), Math.max(...rolls)] : ['-', '-'];
      return {
        label,
        tone: seatTone(seat),
        bold: leadersOf(view).includes(seat),
        cells: [view.scores[seat], rolls.length, ...figures],
      };
    });
    const heads = ['points', 'rolls', 'average', 'best'].map((text) => ({ text }));
    return { heads, rows: rows.toSorted((a, b) => Number(b.cells[0]) - Number(a.cells[0])) };
  },
};
