import { round } from '../../../engine/text.ts';
import { type Played, type RaceKinds, whyNot, winnerOf } from '../../../games/race/rules.ts';
import { sheetOf } from '../../../games/race/score.ts';
import { warning } from '../../../games/race/words.ts';
import type { GridRow } from '../../components/grid.tsx';
import { type Board, sheetRows, sideHeads } from '../board.ts';
import { drawTwoCars } from '../cover.ts';
import { playedIn } from './animation-state.ts';
import { RaceBoard } from './board.tsx';
import { faceOf } from './cards.tsx';
import { USUAL_ROWS } from './layout.ts';

export const raceBoard: Board<RaceKinds> = {
  Component: RaceBoard,
  drawPicture: drawTwoCars,

  summary: ({ view, names }, all) => {
    const cards = playedIn(all);
    const counted = (label: string, counts: (played: Played) => boolean): GridRow => ({
      label,
      cells: names.map((_, seat) => cards.filter((played) => played.seat === seat && counts(played)).length),
    });
    const rows = [
      { label: 'Miles', cells: view.cars.map((car) => round(car.miles)), bold: true },
      counted('Cards', () => true),
      counted('Drives', ({ card, before, after }) => card.drive !== undefined && after !== before),
      counted('Hits on the opponent', ({ seat, owner, before, after }) => owner !== seat && after !== before),
      counted('Cards that did nothing', ({ before, after }) => after === before),
    ];
    const [miles, ...bonuses] = sheetOf(view, winnerOf(view));
    return {
      heads: sideHeads(names),
      rows: view.course.score
        ? sheetRows([{ ...miles, label: 'Points for miles' }, ...bonuses], 'Score')
        : rows,
    };
  },

  hand: {
    tableRows: () => USUAL_ROWS,
    cards: (view) =>
      view.hand.map((card) => {
        const reason = whyNot(view, view.viewer ?? view.seat, card);
        return {
          face: faceOf(card),
          plays: reason ? [] : [{ move: { action: 'play', card } }],
          discard: { action: 'discard', card },
          whyNot: reason,
          warning: reason ? undefined : warning(view, card),
        };
      }),
  },
};
